"""Reading a text sheet as people paste it (dream-17)."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.core.names import plain
from tachiai.files import conform
from tachiai.files.limits import MAX_TEXT, add_problem
from tachiai.games.dream.content.characters import FACTIONS, Sheet
from tachiai.games.dream.content.counters import Item
from tachiai.games.dream.content.loader import loaded_sheet
from tachiai.games.dream.content.sheets import lines
from tachiai.games.dream.content.sheets.belongings import belongings_in, written_belonging
from tachiai.games.dream.content.sheets.bonds import bonds_in, is_a_sentence, may_be_two
from tachiai.games.dream.content.sheets.entries import Entries
from tachiai.games.dream.content.sheets.inventory import Inventory, kept_as_a_note
from tachiai.games.dream.content.sheets.lines import BELONGINGS, LABELS, NUMBERS, Field, labelled, loosely_labelled
from tachiai.games.dream.content.sheets.quote_marks import unquoted_lines
from tachiai.games.dream.content.sheets.sections import NUMBER, Sections, SheetSection, faction_named
from tachiai.games.dream.content.sheets.skill_names import SkillNames
from tachiai.games.dream.content.skills import Skill
from tachiai.text import Message
from tachiai.text.spelling import narrow, quotable

HOW_TO_WRITE: dict[Field, Message] = {
    "counters": Message("Write each counter with its number, as {example}.", example="気力 3/5、侵蝕 0"),
    "items": Message("Write items as {example}.", example="薬×2、ロープ"),
}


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
        self.sections = Sections(text, SkillNames(skills))
        self.entries = Entries(self.sections)
        self.inventory = Inventory()
        self.clovers_as_items = 0
        self.notes = self.sections.notes
        self.problems = self.sections.problems

    def read(self) -> ReadSheet:
        fields: dict[str, Any] = {"skills": []}
        first: dict[Field, int] = {}
        for section in self.sections.found:
            field = section.line.field
            if field == "skill":
                fields["skills"] += self.entries.of(section)
            elif field in BELONGINGS:
                self._take_belongings(section)
            elif field in first:
                given = {"label": LABELS[field], "first": first[field], "second": section.number}
                message = Message("{label} is given twice, on line {first} and on line {second}. Keep one.", **given)
                add_problem(self.problems, Problem(message, line=section.number))
            else:
                first[field] = section.number
                if (value := self._value(section)) is not None:
                    fields[field] = value
        self.entries.warn_of_unused_data()
        fields |= {"counters": self.inventory.counters, "items": self.inventory.items}
        if self.clovers_as_items:
            fields["clovers"] = max(fields.get("clovers", 0), self.clovers_as_items)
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
        self.sections.warn(section.number, message)

    def _value(self, section: SheetSection) -> object:
        field, text = section.line.field, section.text.strip()
        if field == "art":
            return next(self.entries.of(section), None)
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

    def _take_belongings(self, section: SheetSection) -> None:
        field = section.line.field
        for index, line in enumerate(section.text.split("\n")):
            held = belongings_in(field, line)
            if held is None:
                self._note(section, line if index else f"{LABELS[field]['ja']}：{line}", HOW_TO_WRITE[field])
            for each in held or ():
                if isinstance(each, Item) and lines.LOOSE_FIELDS.get(plain(each.name)) == "clovers":
                    self.clovers_as_items += each.count
                elif fault := self.inventory.add(each):
                    self._note(section, written_belonging(each), fault)

    def _note(self, section: SheetSection, words: str, reason: Message) -> None:
        """The mark keeps it from being read as a line of the sheet again."""
        self.notes.append(f"※{words}")
        self._warn(section, kept_as_a_note(quotable(words), reason))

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
