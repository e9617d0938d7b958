"""The line at the foot of a text sheet that holds what a skill's own line cannot, such as its effects (dream-17).

It has the keys of a skills file, and ends in a checksum of the skill's line, by which an edit to that line is noticed.
"""

import re
from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.history import as_data
from tachiai.core.names import plain
from tachiai.files import conform, read_document
from tachiai.files.toml_writer import pairs
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets.headers import header_of
from tachiai.games.dream.content.sheets.own_skills import ReadSkill, own_skill
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.games.dream.content.values import key_of
from tachiai.text import LANGUAGES, Language, Message, Name, render
from tachiai.text.spelling import narrow

LABEL: dict[Language, str] = {"ja": "※データ", "en": "※Data"}
DATA_LINE = re.compile(r"※\s?(?:データ|data)\s?【([^】]{1,80})】(?=\s*(?:[a-z_]+\s*=|#))", re.IGNORECASE)
# Its checksum marks it just as well, should posting have changed the label.
WITH_ANY_LABEL = re.compile(r"[^【]{1,12}【([^】]{1,80})】(?=\s*[a-z_]+\s*=.*#[0-9a-f]{8}\Z)")
CHECKSUM = re.compile(r"#([0-9a-f]{4})([0-9a-f]{4})\Z")
STATED_ON_ITS_LINE = ("timing", "min_range", "range", "power", "style")


class SkillData(Struct, frozen=True):
    number: int
    title: str
    typed: str


def skill_data_in(number: int, line: str) -> SkillData | None:
    found = DATA_LINE.match(narrow(line)) or WITH_ANY_LABEL.match(narrow(line))
    return SkillData(number, line[found.start(1) : found.end(1)], line[found.end() :]) if found else None


def data_line(skill: Skill, title: str, text: str, language: Language) -> str:
    """The data of a skill that is shown under this title, with this text."""
    prose = header_of(text).prose
    shown = {"id": key_of(skill.name), "name": title, "text": prose}
    if _wording(skill.text) == _wording(prose):
        shown["text"] = as_data(skill.text)
    data = {key: value for key, value in as_data(skill).items() if value != shown.get(key)}
    if prose and not skill.text:
        data["text"] = ""
    return f"{LABEL[language]}【{title}】{', '.join(pairs(data))} #{_checksum(text)}{_checksum(prose)}"


def skill_with_data(data: SkillData, title: str, text: str, is_an_art: bool) -> ReadSkill:
    """The skill as it was exported, with whatever has been edited on its line since. Raises ContentError."""
    checksum = CHECKSUM.search(narrow(data.typed))
    if checksum is None:
        raise ContentError([Problem(Message("Its end is missing."))])
    prose = header_of(text).prose
    fields: dict[str, Any] = read_document(f"skill = {{ {data.typed[: checksum.start()]} }}".encode(), "").data["skill"]
    exported = conform({"name": title, "text": prose} | fields, Skill)
    if checksum[1] == _checksum(text):
        return ReadSkill(_checked(exported))
    shown = own_skill(title, text, is_an_art, MELEE if exported.id == MELEE.id else None).skill
    skill = _with_numbers_of(shown, exported, text)
    if checksum[2] == _checksum(prose):
        message = Message(
            "{skill} has been edited. It has the numbers on its line, and its data's effects.", skill=title
        )
        return ReadSkill(_checked(skill), (message,))
    message = Message(
        "The text of {skill} has been edited, but its effects are still its data's, so the GM is asked as well."
        " To play it by the text alone, delete its line of data.",
        skill=title,
    )
    return ReadSkill(_checked(replace(skill, text=prose, ruling=True)), (message,))


def _with_numbers_of(shown: Skill, exported: Skill, text: str) -> Skill:
    numbers = {key: getattr(shown, key) for key in STATED_ON_ITS_LINE}
    # A line has no way to say these.
    if "power" in header_of(text).unusable:
        numbers |= {"power": exported.power, "style": exported.style}
    if shown.range is None and exported.range is None:
        numbers["min_range"] = exported.min_range
    trigger = (exported.trigger or shown.trigger) if shown.timing == "support" else ()
    return replace(exported, **numbers, trigger=trigger, check=shown.check)


def _checked(skill: Skill) -> Skill:
    [entry] = loaded_sheet(Sheet(name="?", skills=(skill,)), {}, ()).skills
    assert isinstance(entry, Skill)
    return entry


def plays_alike(one: Skill, other: Skill) -> bool:
    """Whether two skills differ at most in what places them in a list, and in the layout of their text."""

    def essence(skill: Skill) -> tuple[object, ...]:
        bare = replace(skill, id="", name="", text="", faction=None, check=skill.has_check)
        return bare, _wording(skill.name), _wording(skill.text)

    return essence(one) == essence(other)


def _wording(text: Name) -> list[list[str]]:
    """In each language, its lines, without the blank ones and the indents that a sheet does not keep."""
    return [[line.strip() for line in render(text, each).split("\n") if line.strip()] for each in LANGUAGES]


def _checksum(text: str) -> str:
    """Spacing and width do not count, since posting changes them."""
    return f"{crc32(plain(text).encode(errors='replace')) & 0xFFFF:04x}"
