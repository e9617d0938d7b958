"""A room as its templates read it. It is made from one viewer's view alone, so it cannot hold a secret."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import msgspec

from tachiai.core.events import MASTER, Data
from tachiai.games.dream.narration import words as game_words
from tachiai.games.dream.rules.referee.room_reader import numbered
from tachiai.games.dream.rules.view.figures import FigureView, SkillView
from tachiai.games.dream.rules.view.room import RoomView
from tachiai.games.dream.web import words
from tachiai.games.dream.web.prompts import Prompt
from tachiai.games.dream.web.skill_picker import SkillPicker
from tachiai.games.dream.web.timeline import timeline_of
from tachiai.text import Message, Name


@dataclass(frozen=True)
class RoomDisplay:
    view: RoomView

    words = words
    game_words = game_words
    prompt = Prompt
    timeline = staticmethod(timeline_of)

    @classmethod
    def of(cls, view: RoomView | Data, events: list[Data]) -> "RoomDisplay":
        """From the game's own view, or from a past one as data."""
        return cls(msgspec.convert(view, RoomView))

    @cached_property
    def cast(self) -> dict[str, FigureView]:
        return {figure.id: figure for figure in self.view.characters}

    @property
    def own(self) -> list[FigureView]:
        """Those whom the viewer plays."""
        return [figure for figure in self.view.characters if figure.seat == self.view.viewer]

    @property
    def in_turn_order(self) -> list[FigureView]:
        order = self.view.battle.order if self.view.battle else ()
        return [self.cast[each] for each in dict.fromkeys((*order, *self.cast)) if each in self.cast]

    @property
    def draft(self) -> SkillPicker:
        return SkillPicker(self.view.library.skills)

    @property
    def lists_key(self) -> str:
        """Changes with anything that the builder's lists show."""
        return sha256(msgspec.json.encode((self.view.library.skills, self.view.options.skill_count))).hexdigest()[:8]

    def name(self, character: str | None) -> Name:
        """Of a character in the room, or of someone absent whom a bond names."""
        if character in self.cast:
            return self.cast[character].name
        bonds = (bond for figure in self.view.characters if figure.sheet for bond in figure.sheet.bonds)
        return next((bond.name for bond in bonds if bond.partner == character), character or "")

    def names(self, characters: tuple[str, ...]) -> list[Name]:
        return [self.name(each) for each in characters]

    def player(self, seat: str) -> object:
        """People know one another by their characters. The GM is named as in mid-sentence."""
        if seat == MASTER:
            return Message("dream::the GM")
        return self.name(self.view.seats.get(seat)) or game_words.seat_name(seat)

    def runs(self, figure: FigureView) -> bool:
        return self.view.viewer in (figure.seat, MASTER)

    def anchor(self, figure: FigureView) -> str:
        """For the IDs of elements, which cannot hold every letter that a name can."""
        return figure.id.encode().hex()

    def held(self, character: str, skill: str) -> SkillView | None:
        sheet = self.cast[character].sheet
        return next((each for each in sheet.skills if each.skill.id == skill), None) if sheet else None

    def text_of(self, character: str, skill: str) -> object:
        held = self.held(character, skill)
        return words.gist(held.skill) if held else ""

    @property
    def kinds_of_npc(self) -> list[tuple[str, Name]]:
        """Those that can be brought in. Two that were built with one name are numbered."""
        return [(sheet.id, numbered(sheet.name, sheet.id)) for sheet in self.view.library.npcs]
