"""Reading a text sheet as people paste it (dream-17)."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import conform
from tachiai.files.limits import MAX_TEXT, add_problem
from tachiai.games.dream.content.characters import FACTIONS, Entry, Sheet
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets import lines
from tachiai.games.dream.content.sheets.bonds import bonds_in, is_a_sentence, may_be_two
from tachiai.games.dream.content.sheets.lines import LABELS, NUMBERS, Field, labelled, loosely_labelled
from tachiai.games.dream.content.sheets.quote_marks import unquoted_lines
from tachiai.games.dream.content.sheets.sections import NUMBER, Sections, SheetSection, faction_named
from tachiai.games.dream.content.sheets.skill_lines import agrees_with, is_own_melee, own_skill, unused_numbers
from tachiai.games.dream.content.sheets.skill_names import SkillNames, copies_of
from tachiai.games.dream.content.skills import MELEE, Skill
from tachiai.text import Message
from tachiai.text.spelling import narrow, quotable

UNFILLED = ("奥義効果", "スキル名", "スキル効果")


class ReadSheet(Struct, frozen=True):
    sheet: Sheet
    warnings: tuple[Problem, ...]


def looks_like_a_sheet(text: str) -> bool:
    typed = [line for _, line in unquoted_lines(text[:MAX_TEXT])]
    fields = {line.field for line in map(labelled, typed) if line}
    loose = {line.field for line in map(loosely_labelled, typed) if line}
    return bool(fields & {"name", "hp", "speed"}) or ("name" in loose and len(fields | loose) > 1)


def read_sheet(text: str, skills: Mapping[str, Skill]) -> ReadSheet:
    """Read a text sheet, given the listed `skills`. Raises ContentError with every problem, each with its line."""
    if len(text) > MAX_TEXT:
        message = Message("This text is too long. The limit is {limit} characters.", limit=MAX_TEXT)
        raise ContentError([Problem(message)])
    return Reader(text, skills).read()


class Reader:
    def __init__(self, text: str, skills: Mapping[str, Skill]) -> None:
        self.skills = skills
        self.names = SkillNames(skills)
        self.sections = Sections(text, self.names)
        self.notes = self.sections.notes
        self.problems = self.sections.problems

    def read(self) -> ReadSheet:
        fields: dict[str, Any] = {"skills": []}
        first: dict[Field, int] = {}
        for section in self.sections.found:
            field = section.line.field
            if field == "skill":
                fields["skills"] += self._entries(section)
            elif field in first:
                given = {"label": LABELS[field], "first": first[field], "second": section.number}
                message = Message("{label} is given twice, on line {first} and on line {second}. Keep one.", **given)
                add_problem(self.problems, Problem(message, line=section.number))
            else:
                first[field] = section.number
                if (value := self._value(section)) is not None:
                    fields[field] = value
        if "name" not in fields:
            self.problems.append(Problem(Message("The sheet needs a name, on a line such as 人物名：朝霧.")))
        problems = sorted(self.problems, key=lambda problem: problem.line or 0)
        if any(problem.severity == "error" for problem in problems):
            raise ContentError(problems)
        fields |= {"heading": "\n".join(self.sections.heading), "notes": "\n".join(self.notes)}
        try:
            sheet = loaded_sheet(conform(msgspec.to_builtins(fields), Sheet), self.skills, ())
        except ContentError as error:
            numbers = {str(field): number for field, number in first.items()}
            raise ContentError([replace(each, line=numbers.get(each.field)) for each in error.problems]) from None
        return ReadSheet(sheet, tuple(problems))

    def _warn(self, section: SheetSection, message: Message) -> None:
        add_problem(self.problems, Problem(message, line=section.number, severity="warning"))

    def _value(self, section: SheetSection) -> object:
        field, text = section.line.field, section.text.strip()
        if field == "art":
            return next(self._entries(section), None)
        if not text:
            return None
        if field in NUMBERS:
            return self._number(section, text)
        if field == "faction":
            return self._faction(section, text)
        if field == "boost" and lines.boost_used(text) is None:
            message = Message(
                "It is not clear whether {words} means that the Kizuna Boost is used, so it counts as used. "
                "Write 未使用 if it is not.",
                words=quotable(text),
            )
            self._warn(section, message)
        return self._bonds(section, text) if field == "bonds" else text

    def _entries(self, section: SheetSection) -> Iterator[Entry]:
        for name, typed in self._named(section):
            if lines.is_slot(name) and not typed:
                continue
            copies, text = copies_of(typed) if section.line.field == "skill" else (1, typed)
            if (entry := self._entry(section, name, text)) != MELEE.id:
                yield from [entry] * copies

    def _named(self, section: SheetSection) -> list[tuple[str, str]]:
        """The name and text of each skill in a section. A slot's label is no name."""
        title, text, is_art = section.line.title, section.text.strip(), section.line.field == "art"
        if not lines.is_slot(title):
            text = "" if text in UNFILLED else text
            others = self.names.listed_in(text) if text.lstrip("、,／/ 　").startswith("【") and not is_art else []
            return [(title, ""), *others] if others else [(title, text)]
        if text in UNFILLED or lines.is_nothing(text):
            return []
        if not is_art and (listed := self.names.listed_in(text)):
            return listed
        name, rest = self.names.split(text)
        if not name:
            name = title or LABELS["art"]["ja"]
            self._warn(section, Message("This skill has no name, so it is called {name}.", name=name))
        return [(name, rest)]

    def _entry(self, section: SheetSection, name: str, text: str) -> Entry:
        listed = self.names.find(name)
        if listed is None or is_own_melee(listed, text):
            skill = own_skill(name, text, art=section.line.field == "art", base=listed)
            for message in unused_numbers(skill, text):
                self._warn(section, message)
            return skill
        if not agrees_with(listed, text):
            message = Message("{skill} is played as the list has it. What follows it is kept as a note.", skill=name)
            self._warn(section, message)
            self.notes.append(f"※{name}：{'　'.join(text.splitlines())}")
        return listed.id

    def _bonds(self, section: SheetSection, text: str) -> list[str]:
        bonds = []
        for index, line in enumerate(text.split("\n")):
            if index and is_a_sentence(line):
                self._warn(section, Message("{words} is kept as a note, and is no bond.", words=quotable(line)))
                self.notes.append(line)
            else:
                bonds += bonds_in(line)
        for bond in filter(may_be_two, bonds):
            self._warn(section, Message("{bond} is read as one bond. If it is two, put 、 between.", bond=bond))
        return bonds

    def _number(self, section: SheetSection, text: str) -> int | None:
        found = NUMBER.match(narrow(text))
        if found is None:
            message = Message("This must be one whole number, not {found}.", found=quotable(text))
            add_problem(self.problems, Problem(message, line=section.number))
            return None
        self.notes += filter(None, [text[found.end() :].strip()])
        return int(found[1])

    def _faction(self, section: SheetSection, text: str) -> str | None:
        if faction := faction_named(text):
            return faction
        if not lines.is_nothing(text):
            message = Message("The factions are {names}, so this is kept as a note.", names=list(FACTIONS.values()))
            self._warn(section, message)
            self.notes.append(f"{LABELS['faction']['ja']}：{text}")
        return None
