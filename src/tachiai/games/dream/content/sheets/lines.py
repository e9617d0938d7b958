"""The template's labels, and the many ways in which people type its lines."""

import re
from typing import Literal

from msgspec import Struct

from tachiai.core.names import plain
from tachiai.text import Language
from tachiai.text.spelling import closest, narrow

Field = Literal[
    "name",
    "faction",
    "hp",
    "speed",
    "art",
    "skill",
    "persona",
    "dream_form",
    "bonds",
    "boost",
    "clovers",
    "counters",
    "items",
]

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
    "counters": {"ja": "カウンター", "en": "Counters"},
    "items": {"ja": "アイテム", "en": "Items"},
}
OTHER_LABELS: dict[str, Field] = {"名前": "name", "所属派閥": "faction", "所属": "faction", "速度": "speed"}
FIELDS = {plain(label): field for field, labels in LABELS.items() for label in labels.values()} | OTHER_LABELS
EVERYDAY_LABELS: dict[Field, tuple[str, ...]] = {
    "name": ("pc名", "キャラ名", "キャラクター名", "氏名"),
    "hp": ("最大hp", "体力"),
    "persona": ("人物設定", "人物像"),
    "dream_form": ("夢の姿", "夢界での姿", "夢現領域の姿"),
    "bonds": ("キズナ", "絆"),
    "boost": ("絆ブースト", "ブースト"),
    "clovers": ("クローバー", "四つ葉"),
    "counters": ("ステータス", "リソース"),
    "items": ("持ち物", "所持品"),
}
LOOSE_FIELDS = FIELDS | {label: field for field, labels in EVERYDAY_LABELS.items() for label in labels}
NUMBERS = ("hp", "speed", "clovers")
BELONGINGS = ("counters", "items")
PROSE = ("persona", "dream_form")
SKILLS = ("art", "skill")
CONTINUED = (*PROSE, *SKILLS, *BELONGINGS, "bonds")
"""The fields that unlabelled lines may carry on."""

BULLET = r"(?:[\s・･*#■●◆◇○◎★☆▼▶①-⑳-]|\(?[0-9][.)](?![0-9])){0,8}+"
LABELLED = re.compile(BULLET + r"([^:=\t【「]{1,24})[:=\t]")
NUMBERED = re.compile(BULLET + r"([^0-9:=【「]{1,24})(?=[0-9])")
ART = re.compile(BULLET + r'(?:奥義|secret ?art)[\s:]*+[「｢『【《"“]([^」｣』】》"”]*)[」｣』】》"”]', re.IGNORECASE)
SKILL = re.compile(BULLET + r"【([^】]*)】")
BRACKETED = re.compile(BULLET + r"[【\[《〈<]([^】\]》〉>:]{1,24})(?::([^】\]》〉>]{0,80}))?[】\]》〉>][\s:]*")
SPACED = re.compile(BULLET + r"([^\s:=■●◆…]{1,24})(?:[\s:=■●◆…]+|\Z)")
SLOT = re.compile(r"(?:取得|習得|所持)?(?:スキル|skills?)(?:枠|一覧)?[0-9]?|[0-9]|奥義名称|")
REMARK = re.compile(
    BULLET + r"[【\[]?(?:備考|メモ|設定|経歴|背景|外見|性格|年齢|性別|身長|職業|持ち物|所持品|アイテム|その他|pl名?"
    r"|プレイヤー名?|notes?|age|player)\s?(?:[】\]:]|\Z)",
    re.IGNORECASE,
)
RULE = re.compile(r"\s*(?:[-=_*ー─━~]{3,}|```\w*)\s*")
NOTHING = re.compile(r"\(?(?:|[-ー]+|(?:特に|まだ)?(?:なし|ナシ|無し?|ない)|未定|未取得|未設定|no|none|n/a)\)?。?")

EMPTY_BOX = re.compile(r"[□☐]|\[\]|\(\)")
TICK = re.compile(r"[✓✔✅☑☒■●]|\A[レx]\Z|\[[xレ]\]")
USED = re.compile(r"(?<!未)済|不可|使った|使えない|チェックあり|\A(?:使用|チェック|used|checked|spent)(?:\Z|\()")
UNUSED = re.compile(
    r"未(?:使用|チェック|発動|宣言|消費)|(?<!不)可(?:能|\Z|\()|使える|使えます|使って(?:い)?ない|チェック(?:なし|無)"
    r"|\A(?:未|まだ|ok|unused|unchecked|notused|available|ready)(?:\Z|\()"
)


class LabelledLine(Struct, frozen=True):
    field: Field
    value: str
    """What follows the label, or the name of a skill, as typed."""
    title: str = ""


def labelled(line: str) -> LabelledLine | None:
    """A line with one of the template's labels. It is matched in half width, which keeps each character's place."""
    narrowed = narrow(line)
    for field, pattern in (("art", ART), ("skill", SKILL)):
        if found := pattern.match(narrowed):
            title = line[found.start(1) : found.end(1)].strip()
            return LabelledLine("art" if field == "art" else "skill", line[found.end() :].strip(), title)
    if (found := LABELLED.match(narrowed)) and (known := FIELDS.get(plain(found[1]))):
        return LabelledLine(known, line[found.end() :].strip())
    if (found := NUMBERED.match(narrowed)) and (known := FIELDS.get(plain(found[1]))) and known in NUMBERS:
        return LabelledLine(known, line[found.end() :].strip())
    return None


def loosely_labelled(line: str) -> LabelledLine | None:
    """A line such as `【HP】16`, `人物名　朝霧` or `PC名：朝霧`, which counts only if the template's own is missing."""
    narrowed = narrow(line)
    found = BRACKETED.match(narrowed) or SPACED.match(narrowed)
    if found is None:
        return None
    label, value = plain(found[1]), line[found.end() :].strip()
    inside = line[found.start(2) : found.end(2)].strip() if found.lastindex == 2 else ""
    # A bare number or the English word starts too many sentences.
    if is_slot(label) and (inside or not label.isdigit()) and (inside or not label.isascii() or not value):
        return LabelledLine("skill", value, inside or line[found.start(1) : found.end(1)].strip())
    if (field := LOOSE_FIELDS.get(label)) is None:
        return None
    return LabelledLine(field, value, inside) if field == "art" else LabelledLine(field, f"{inside} {value}".strip())


def label_meant(line: str) -> str | None:
    found = LABELLED.match(narrow(line)) or NUMBERED.match(narrow(line))
    return closest(plain(found[1]), FIELDS) if found else None


def is_rule(line: str) -> bool:
    return bool(RULE.fullmatch(narrow(line)))


def is_remark(line: str) -> bool:
    """Whether a line is one such as `年齢：27`, for which the template has no place."""
    return bool(REMARK.match(narrow(line)))


def is_slot(title: str) -> bool:
    """Whether a title is only the template's numbered place for a skill, which people leave in."""
    return bool(SLOT.fullmatch(plain(title)))


def is_nothing(text: str) -> bool:
    return bool(NOTHING.fullmatch(plain(text)))


def boost_used(boost: str) -> bool | None:
    """Whether the Kizuna Boost line says that it is used, or None if that is not clear (dream-12)."""
    text = plain(boost)
    is_ticked = bool(TICK.search(text))
    if is_nothing(text) or (EMPTY_BOX.search(text) and not is_ticked):
        return False
    used, unused = is_ticked or bool(USED.search(text)), bool(UNUSED.search(text))
    return None if used == unused else used


def is_marked(boost: str) -> bool:
    """Whether the Kizuna Boost line is checked. Anything counts but a way of saying that it is not (dream-12)."""
    return boost_used(boost) is not False
