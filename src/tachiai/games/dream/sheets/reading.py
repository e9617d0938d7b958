"""Reading a text sheet as people paste it (dream-17)."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.files import conform
from tachiai.core.files.decoding import with_plain_line_endings
from tachiai.core.files.limits import MAX_TEXT, add_problem
from tachiai.core.files.spelling import narrow, quotable
from tachiai.games.dream.content.characters import FACTIONS, Entry, Sheet
from tachiai.games.dream.content.library import find
from tachiai.games.dream.content.loading import loaded_sheet
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.games.dream.content.values import plain, spellings
from tachiai.games.dream.sheets.lines import LABELS, NUMBERS, Field, Line, is_rule, label_meant, labelled
from tachiai.games.dream.sheets.skill_lines import entry_for, header_of
from tachiai.text import Message

PROSE = ("persona", "dream_form")
CONTINUED = (*PROSE, "art", "skill", "bonds")
PLACEHOLDER = re.compile(r"(?:スキル|skill)?[0-9]?|奥義名称")
# What follows a number may be a remark, but nothing that could make it another number.
NUMBER = re.compile(r"\+?([0-9]{1,3})(?:\.0)?(?![0-9])\s*(?:点|個|つ|points?)?\s*(?![\s点]*[-+*/.,→]?\s*[0-9])")
BOND = re.compile(r"(?:[(（][^)）\n]*[)）]|[^、,，\n])+")


class ReadSheet(Struct, frozen=True):
    sheet: Sheet
    warnings: tuple[Problem, ...]


class Section(Struct):
    """A labelled line, with the unlabelled ones that carry it on."""

    number: int
    line: Line
    text: str


def looks_like_a_sheet(text: str) -> bool:
    found = (labelled(line) for line in text[:MAX_TEXT].splitlines())
    return any(line and line.field in ("name", "hp", "speed") for line in found)


def read_sheet(text: str, skills: Mapping[str, Skill]) -> ReadSheet:
    """`skills` are the listed ones. Raises ContentError with every problem, each with its line."""
    if len(text) > MAX_TEXT:
        raise ContentError(
            [Problem(Message("This text is too long. The limit is {limit} characters.", limit=MAX_TEXT))]
        )
    reader = Reader(skills)
    for number, line in enumerate(with_plain_line_endings(text).lstrip("\ufeff").split("\n"), 1):
        for part in _parts(line.strip()):
            reader.take(number, part)
    return reader.finish()


def _parts(text: str) -> Iterator[str]:
    """People put the short lines together: `HP16点　速度点3点`."""
    while (line := labelled(text)) and line.field in NUMBERS and (found := NUMBER.match(narrow(line.value))):
        rest = line.value[found.end() :].lstrip("、,／/ 　")
        if not labelled(rest):
            break
        yield text[: len(text) - len(line.value) + found.end()]
        text = rest
    yield text


class Reader:
    def __init__(self, skills: Mapping[str, Skill]) -> None:
        self.skills = skills
        self.sections: list[Section] = []
        self.open: Section | None = None
        self.heading: list[str] = []
        self.notes: list[str] = []
        self.problems: list[Problem] = []

    def take(self, number: int, text: str) -> None:
        line = labelled(text)
        if is_rule(text):
            self.open = None
        elif line and not self._is_prose(line):
            self.sections.append(section := Section(number, line, line.value))
            self.open = section if line.field in CONTINUED else None
        elif self.open and (text or self.open.line.field in PROSE):
            self.open.text += f"\n{text}"
        elif text:
            (self.notes if self.sections else self.heading).append(text)
        if not line and (meant := label_meant(text)):
            message = Message("This line is kept as text; did you mean {meant}?", meant=meant)
            add_problem(self.problems, Problem(message, line=number, severity="warning"))

    def _is_prose(self, line: Line) -> bool:
        """People also put titles in 【】 above a sheet, and in what they write of a character."""
        if line.field in NUMBERS:
            return self._is_sentence(line)
        among_prose = not self.sections or (self.open is not None and self.open.line.field in PROSE)
        is_skill = header_of(line.value)[0] or find(self.skills, line.title)
        return line.field == "skill" and among_prose and not is_skill

    def _is_sentence(self, line: Line) -> bool:
        """Such as `HP3点を回復する。` under a skill, on a sheet whose HP has been given."""
        is_given = any(section.line.field == line.field for section in self.sections)
        return self.open is not None and is_given and not NUMBER.fullmatch(narrow(line.value))

    def finish(self) -> ReadSheet:
        fields: dict[str, Any] = {}
        first: dict[Field, int] = {}
        for section in self.sections:
            field = section.line.field
            if field != "skill" and field in first:
                self._twice(field, first[field], section.number)
                continue
            first[field] = section.number
            if (value := self._value(section)) is not None:
                fields |= {"skills": [*fields.get("skills", ()), value]} if field == "skill" else {field: value}
        if "name" not in fields:
            self.problems.append(Problem(Message("The sheet needs a name, on a line such as 人物名：朝霧.")))
        problems = sorted(self.problems, key=lambda problem: problem.line or 0)
        if any(problem.severity == "error" for problem in problems):
            raise ContentError(problems)
        fields |= {"heading": "\n".join(self.heading), "notes": "\n".join(self.notes)}
        try:
            sheet = loaded_sheet(conform(msgspec.to_builtins(fields), Sheet), self.skills, ())
        except ContentError as error:
            lines = {str(field): number for field, number in first.items()}
            raise ContentError([replace(each, line=lines.get(each.field)) for each in error.problems]) from None
        return ReadSheet(sheet, tuple(problems))

    def _twice(self, field: Field, first: int, second: int) -> None:
        message = Message(
            "{label} is given twice, on line {first} and on line {second}. Keep one.",
            label=LABELS[field],
            first=first,
            second=second,
        )
        add_problem(self.problems, Problem(message, line=second))

    def _value(self, section: Section) -> object:
        field, text = section.line.field, section.text.strip()
        if field in ("art", "skill"):
            return self._entry(section.line.title, text, field == "art")
        if not text:
            return None
        if field in NUMBERS:
            return self._number(section.number, text)
        if field == "faction":
            return self._faction(section.number, text)
        return [bond.strip() for bond in BOND.findall(text) if bond.strip()] if field == "bonds" else text

    def _entry(self, title: str, text: str, art: bool) -> Entry | None:
        if art and not title:
            title, _, text = text.partition("　" if "　" in text else " ")
        if PLACEHOLDER.fullmatch(plain(title)) and text in ("", "奥義効果"):
            return None
        entry = entry_for(title, text.strip(), self.skills, art)
        return None if entry == MELEE.id else entry

    def _number(self, number: int, text: str) -> int | None:
        found = NUMBER.match(narrow(text))
        if found is None:
            message = Message("This must be one whole number, not {found}.", found=quotable(text))
            add_problem(self.problems, Problem(message, line=number))
            return None
        self.notes += filter(None, [text[found.end() :].strip()])
        return int(found[1])

    def _faction(self, number: int, text: str) -> str | None:
        for faction, name in FACTIONS.items():
            if plain(text).strip("「」") in (faction, *spellings(name)):
                return faction
        message = Message("The factions are {names}, so this is kept as a note.", names=list(FACTIONS.values()))
        add_problem(self.problems, Problem(message, line=number, severity="warning"))
        self.notes.append(f"{LABELS['faction']['ja']}：{text}")
        return None
