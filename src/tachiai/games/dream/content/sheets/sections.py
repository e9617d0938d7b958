"""Telling which part of a text sheet each line belongs to (dream-17)."""

import re

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.core.names import plain, spellings
from tachiai.files.limits import add_problem
from tachiai.games.dream.content.characters import FACTIONS
from tachiai.games.dream.content.sheets import lines
from tachiai.games.dream.content.sheets.belongings import belongings_in
from tachiai.games.dream.content.sheets.block_names import (
    PARTICLE,
    above_blocks,
    block_name,
    is_another_field,
    starts_a_block,
)
from tachiai.games.dream.content.sheets.headers import header_of, with_values_beside
from tachiai.games.dream.content.sheets.lines import (
    BELONGINGS,
    CONTINUED,
    NUMBERS,
    PROSE,
    SKILLS,
    LabelledLine,
    labelled,
    loosely_labelled,
)
from tachiai.games.dream.content.sheets.quote_marks import unquoted_lines
from tachiai.games.dream.content.sheets.rule_text import has_a_label
from tachiai.games.dream.content.sheets.shared_lines import parts_of
from tachiai.games.dream.content.sheets.skill_data import SkillData, skill_data_in
from tachiai.games.dream.content.sheets.skill_names import SkillNames
from tachiai.games.dream.content.values import Faction
from tachiai.text import Message
from tachiai.text.spelling import narrow

ABOVE_SKILLS = ("name", "faction", "hp", "speed")
LONGEST_MARK = 8
# What follows a number may be a remark, but nothing that could make it another number.
NUMBER = re.compile(
    r"\+?([0-9]{1,3})(?:\.0| ?/ ?\1)?(?![0-9])\s*+(?:点|個|つ|points?)?\s*(?![\s点]*+[-+*/.,→]?\s*[0-9])"
)


class SheetSection(Struct):
    """A labelled line, with the unlabelled ones that carry it on."""

    number: int
    line: LabelledLine
    text: str


def faction_named(text: str) -> Faction | None:
    wanted = plain(text).strip("「」『』【】")
    return next((key for key, name in FACTIONS.items() if wanted in (key, *spellings(name))), None)


class Sections:
    def __init__(self, text: str, names: SkillNames) -> None:
        self.names = names
        self.found: list[SheetSection] = []
        self.heading: list[str] = []
        self.notes: list[str] = []
        self.problems: list[Problem] = []
        self.skill_data: list[SkillData] = []
        self._open: SheetSection | None = None
        numbered = unquoted_lines(text)
        typed = zip(numbered, with_values_beside([line for _, line in numbered]), strict=True)
        parts = [(number, part) for (number, _), line in typed for part in parts_of(line)]
        self._above_blocks = {parts[place] for place in above_blocks([part for _, part in parts])}
        self._labelled = {line.field for _, part in parts if (line := labelled(part)) and line.field != "skill"}
        for number, part in parts:
            self._take(number, part)

    def warn(self, number: int, message: Message) -> None:
        add_problem(self.problems, Problem(message, line=number, severity="warning"))

    def _take(self, number: int, text: str) -> None:
        if data := skill_data_in(number, text):
            self.skill_data.append(data)
            self._open = None
            return
        line = self._block_name(number, text) or self._line(text)
        if lines.is_rule(text):
            self._open = None
        elif text and self._fills_the_last(number, text, line):
            last = self.found[-1]
            last.text = line.value if line else text
            last.line = replace(last.line, title=line.title if line else "")
        elif line:
            self.found.append(section := SheetSection(number, line, line.value))
            self._open = section if line.field in CONTINUED else None
        elif self._open and (self._is_in(PROSE) or (text and not lines.is_remark(text))):
            self._open.text += f"\n{text}"
        elif text:
            self._open = None
            (self.notes if self.found else self.heading).append(text)
        if not line and not labelled(text) and (meant := lines.label_meant(text)):
            self.warn(number, Message("This line is kept as text; did you mean {meant}?", meant=meant))

    def _is_in(self, fields: tuple[str, ...]) -> bool:
        return self._open is not None and self._open.line.field in fields

    def _block_name(self, number: int, text: str) -> LabelledLine | None:
        """A skill's name above or before its block, where it needs no 【】."""
        named, line = block_name(text), labelled(text) or loosely_labelled(text)
        if (
            named is None
            or has_a_label(text)
            or not ((number, text) in self._above_blocks or starts_a_block(named.rest))
        ):
            return None
        if line and not named.is_an_art and (line.field != "skill" or lines.is_slot(line.title)):
            return None
        if line is None and self._is_in(SKILLS) and self._open and self._awaits_its_block(self._open, text):
            return None
        return LabelledLine("art" if named.is_an_art else "skill", named.rest, named.name)

    def _awaits_its_block(self, section: SheetSection, text: str) -> bool:
        """Whether a line is more of the skill above, such as `■属性：氷`, or the name that its slot lacks."""
        name, said = section.line.title, section.text.strip()
        if lines.is_slot(name):
            name, said = self.names.split(said)
        return is_another_field(text) or not (said or self.names.find(name))

    def _line(self, text: str) -> LabelledLine | None:
        """The labelled line that a text is, or None for what is only text, however it starts."""
        line = labelled(text)
        if line and line.field in NUMBERS:
            return None if self._is_a_sentence(line) else line
        if line and line.field != "skill":
            return line
        if (loose := loosely_labelled(text)) and self._counts(loose):
            if loose.field != "skill":
                self._labelled.add(loose.field)
            return loose
        if line:
            return line if self._is_a_skill(line, text) else None
        return self._unlabelled_skill(text)

    def _is_a_sentence(self, line: LabelledLine) -> bool:
        """Whether a number's line is prose, such as `HP3点を回復する。` under a skill when HP has been given."""
        is_given = any(section.line.field == line.field for section in self.found)
        return self._open is not None and is_given and not NUMBER.fullmatch(narrow(line.value))

    def _counts(self, loose: LabelledLine) -> bool:
        if loose.field in BELONGINGS:
            return not self._is_in(PROSE) or not loose.value or bool(belongings_in(loose.field, loose.value))
        if loose.field in self._labelled:
            return False
        if loose.field in NUMBERS:
            return not loose.value or bool(NUMBER.match(narrow(loose.value)))
        if loose.field == "skill" and loose.value and self._is_in(PROSE):
            return bool(header_of(loose.value).keys or self.names.find(self.names.split(loose.value)[0]))
        return loose.field in SKILLS or not header_of(loose.value).keys

    def _is_a_skill(self, line: LabelledLine, text: str) -> bool:
        """Whether 【】 starts a skill. People also use it for titles, in prose, and to mention another skill."""
        if self._is_in(SKILLS) and has_a_label(text):
            return False
        is_named = self.names.find(line.title) or any(each.line.title == line.title for each in self.found)
        if is_named and self._open and PARTICLE.match(text, text.index("】") + 1):
            return False
        if header_of(line.value).keys or self.names.find(line.title):
            return True
        if lines.is_slot(line.title) and self.names.find(self.names.split(line.value)[0]):
            return True
        return bool(self.found) and not self._is_in(PROSE) and not lines.is_remark(text)

    def _unlabelled_skill(self, text: str) -> LabelledLine | None:
        is_above_skills = self.found and self.found[-1].line.field in ABOVE_SKILLS and not self.notes
        is_among_skills = self._is_in(SKILLS) or is_above_skills
        if not text or not is_among_skills or (named := self.names.on_its_own(text)) is None:
            return None
        name, rest = named
        if self._open and not self.names.find(name) and self._lacks_numbers(self._open):
            return None
        return LabelledLine("skill", rest, name)

    def _lacks_numbers(self, section: SheetSection) -> bool:
        """Whether a skill has no numbers yet. Then `射撃　間合2　威力4` beneath it is its own, and no new skill."""
        name, text = section.line.title, section.text.strip()
        if lines.is_slot(name):
            name, text = self.names.split(text)
        return bool(name) and not self.names.find(name) and not header_of(text).keys

    def _fills_the_last(self, number: int, text: str, line: LabelledLine | None) -> bool:
        """Whether a line is the value of the blank label above it."""
        last = self.found[-1] if self.found else None
        if last is None or last.text.strip() or last.line.title:
            return False
        field = last.line.field
        if line:
            listed = self.names.find(line.title)
            is_an_art = listed.art if listed else not lines.is_slot(line.title)
            return field == "art" and self._open is last and line.field == "skill" and is_an_art
        if field in NUMBERS:
            return bool(NUMBER.fullmatch(narrow(text)))
        if field == "boost":
            return number == last.number + 1 and len(text) <= LONGEST_MARK and lines.boost_used(text) is not None
        return bool(faction_named(text)) if field == "faction" else field == "name" and not lines.is_remark(text)
