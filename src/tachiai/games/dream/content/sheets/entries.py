"""Reading the secret art and the skills of a text sheet: each is a listed skill, or the sheet's own (dream-17)."""

from collections.abc import Iterator

from tachiai.core.errors import ContentError
from tachiai.core.names import plain
from tachiai.games.dream.content.characters import Entry
from tachiai.games.dream.content.sheets import lines
from tachiai.games.dream.content.sheets.own_skills import own_skill
from tachiai.games.dream.content.sheets.sections import Sections, SheetSection
from tachiai.games.dream.content.sheets.skill_data import SkillData, plays_alike, skill_with_data
from tachiai.games.dream.content.sheets.skill_lines import agrees_with, is_own_melee
from tachiai.games.dream.content.sheets.skill_names import copies_of
from tachiai.games.dream.content.skills import MELEE
from tachiai.text import Message

UNFILLED = ("奥義効果", "スキル名", "スキル効果")


class Entries:
    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self.names = sections.names
        self._unused_data = list(sections.skill_data)
        self._last_data: dict[str, SkillData] = {}

    def of(self, section: SheetSection) -> Iterator[Entry]:
        for name, typed in self._named(section):
            if lines.is_slot(name) and not typed:
                continue
            copies, text = copies_of(typed) if section.line.field == "skill" else (1, typed)
            entry = self._with_data(section, name, text) or self._as_typed(section, name, text)
            if entry != MELEE.id:
                yield from [entry] * copies

    def warn_of_unused_data(self) -> None:
        for data in self._unused_data:
            message = Message(
                "The sheet has no skill called {skill}, so its data is left out."
                " If you renamed the skill, rename its line of data too.",
                skill=data.title,
            )
            self.sections.warn(data.number, message)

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
            name = title or lines.LABELS["art"]["ja"]
            self.sections.warn(section.number, Message("This skill has no name, so it is called {name}.", name=name))
        return [(name, rest)]

    def _data_for(self, name: str) -> SkillData | None:
        """Skills of one name take their lines of data in order, and further copies share the last."""
        if data := next((each for each in self._unused_data if plain(each.title) == plain(name)), None):
            self._unused_data.remove(data)
            self._last_data[plain(name)] = data
        return self._last_data.get(plain(name))

    def _with_data(self, section: SheetSection, name: str, text: str) -> Entry | None:
        if (data := self._data_for(name)) is None:
            return None
        try:
            read = skill_with_data(data, name, text, is_an_art=section.line.field == "art")
        except ContentError as error:
            message = Message("The data of {skill} is left out. {reason}", skill=name, reason=error.message)
            self.sections.warn(data.number, message)
            return None
        for message in read.doubts:
            self.sections.warn(section.number, message)
        called = self.names.all_called(name)
        if same := next((each for each in called if plays_alike(each, read.skill)), None):
            return same.id
        if called and called[0].id != MELEE.id:
            message = Message(
                "{skill} is played as its data has it. To play the list's, delete its line of data.", skill=name
            )
            self.sections.warn(data.number, message)
        return read.skill

    def _as_typed(self, section: SheetSection, name: str, text: str) -> Entry:
        agreeing = (each for each in self.names.all_called(name) if agrees_with(each, text))
        listed = next(agreeing, None) or self.names.find(name)
        if listed is None or is_own_melee(listed, text):
            read = own_skill(name, text, art=section.line.field == "art", base=listed)
            for message in read.doubts:
                self.sections.warn(section.number, message)
            return read.skill
        if not agrees_with(listed, text):
            message = Message("{skill} is played as the list has it. What follows it is kept as a note.", skill=name)
            self.sections.warn(section.number, message)
            self.sections.notes.append(f"※{name}：{'　'.join(text.splitlines())}")
        return listed.id
