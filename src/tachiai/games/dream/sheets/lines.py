"""The template's labels, and the many ways in which people type its lines."""

import re
from typing import Literal

from msgspec import Struct

from tachiai.core.files import closest
from tachiai.core.files.spelling import narrow
from tachiai.games.dream.content.values import plain
from tachiai.text import Language

Field = Literal["name", "faction", "hp", "speed", "art", "skill", "persona", "dream_form", "bonds", "boost", "clovers"]

LABELS: dict[Field, dict[Language, str]] = {
    "name": {"ja": "人物名", "en": "Name"},
    "faction": {"ja": "派閥", "en": "Faction"},
    "hp": {"ja": "HP", "en": "HP"},
    "speed": {"ja": "速度点", "en": "Speed"},
    "art": {"ja": "奥義", "en": "Secret art"},
    "persona": {"ja": "人物", "en": "Persona"},
    "dream_form": {"ja": "夢界の姿", "en": "Dream form"},
    "bonds": {"ja": "感情", "en": "Bonds"},
    "boost": {"ja": "キズナブースト", "en": "Kizuna Boost"},
    "clovers": {"ja": "四つ葉のクローバー", "en": "Clovers"},
}
OTHER_LABELS: dict[str, Field] = {"名前": "name", "所属派閥": "faction", "所属": "faction", "速度": "speed"}
FIELDS = {plain(label): field for field, labels in LABELS.items() for label in labels.values()} | OTHER_LABELS
NUMBERS = ("hp", "speed", "clovers")

BULLET = r"[\s・*■●◆-]{0,8}"
LABELLED = re.compile(BULLET + r"([^:=\t【「]{1,24})[:=\t]")
NUMBERED = re.compile(BULLET + r"([^0-9:=【「]{1,24})(?=[0-9])")
ART = re.compile(BULLET + r'(?:奥義|secret ?art)[\s:]*[「｢『【"“]([^」｣』】"”]*)[」｣』】"”]', re.IGNORECASE)
SKILL = re.compile(BULLET + r"【([^】]*)】")
RULE = re.compile(r"\s*(?:[-=_*ー─━~]{3,}|```\w*)\s*")
UNMARKED = re.compile(r"|[-□☐ー]|\[\]|なし|無し?|未|未使用|no|none|unused")


class Line(Struct, frozen=True):
    field: Field
    value: str
    """What follows the label, or the name of a skill, as typed."""
    title: str = ""


def labelled(line: str) -> Line | None:
    """Narrowing keeps each character's place, so what is found in the narrow line is cut from the typed one."""
    narrowed = narrow(line)
    for field, pattern in (("art", ART), ("skill", SKILL)):
        if found := pattern.match(narrowed):
            title = line[found.start(1) : found.end(1)].strip()
            return Line("art" if field == "art" else "skill", line[found.end() :].strip(), title)
    if (found := LABELLED.match(narrowed)) and (known := FIELDS.get(plain(found[1]))):
        return Line(known, line[found.end() :].strip())
    if (found := NUMBERED.match(narrowed)) and (known := FIELDS.get(plain(found[1]))) and known in NUMBERS:
        return Line(known, line[found.end() :].strip())
    return None


def label_meant(line: str) -> str | None:
    found = LABELLED.match(narrow(line)) or NUMBERED.match(narrow(line))
    return closest(plain(found[1]), FIELDS) if found else None


def is_rule(line: str) -> bool:
    return bool(RULE.fullmatch(narrow(line)))


def is_marked(boost: str) -> bool:
    """Anything on the Kizuna Boost line is a check, except a way of saying that there is none (dream-12)."""
    return not UNMARKED.fullmatch(plain(boost))
