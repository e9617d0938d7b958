"""A room as its templates read it. It is made from one viewer's view alone, so it cannot hold a secret."""

from dataclasses import dataclass, field
from functools import cached_property

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.events import MASTER, Data
from tachiai.games.dream.content.skills import Mode, Skill
from tachiai.games.dream.rules.state import HeldSkill
from tachiai.games.dream.rules.view.figures import FigureView, SkillView
from tachiai.games.dream.rules.view.room import RoomView, SceneView
from tachiai.games.dream.web.cast import Cast, Piece, piece_of
from tachiai.text import Name
from tachiai.web.game_pages import LivePage


class Stage(Struct, frozen=True):
    """The scene, and who stands where in it."""

    title: Name | None
    scene: SceneView | None
    round: int | None
    """None outside a battle."""
    deepest: int
    pieces: tuple[Piece, ...]


class Turn(Struct, frozen=True):
    piece: Piece
    mark: str
    """In a battle: that it is acting, that it has acted, or its place in the order."""


class NamedSkill(Struct, frozen=True):
    """A skill that the GM is to decide about."""

    held: HeldSkill
    holder: Name
    skill: Skill
    mode: Mode | None
    summoned: dict[str, Name]


class Rivalry(Struct, frozen=True):
    rivals: tuple[NamedSkill, ...]
    winner: HeldSkill | None


@dataclass(frozen=True)
class RoomDisplay:
    """Its parts are what the page's regions are handed, so each holds no more than its region shows."""

    view: RoomView
    players: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, view: RoomView | Data, events: list[Data]) -> "RoomDisplay":
        """From the game's own view, or from a past one as data."""
        return cls(msgspec.convert(view, RoomView))

    def with_players(self, page: LivePage) -> "RoomDisplay":
        occupants = page.caller.table.state.occupants
        return RoomDisplay(self.view, {seat: occupant.name for seat, occupant in occupants.items()})

    @cached_property
    def cast(self) -> Cast:
        return Cast.of(self.view, self.players)

    @cached_property
    def figures(self) -> dict[str, FigureView]:
        return {figure.id: figure for figure in self.view.characters}

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        return {key: piece_of(self.cast.by_id[key], figure, self.view) for key, figure in self.figures.items()}

    @cached_property
    def own(self) -> list[str]:
        """Those whom the viewer plays."""
        return [figure.id for figure in self.view.characters if figure.seat == self.view.viewer]

    @cached_property
    def stage(self) -> Stage:
        view = self.view
        # Without the GM's notes, it is the same for everyone.
        scene = replace(view.scene, notes=None) if view.scene else None
        number = (view.battle.round or 1) if view.battle else None
        present = tuple(piece for piece in self.pieces.values() if not piece.away)
        return Stage(view.title, scene, number, view.options.deepest, present)

    @cached_property
    def turns(self) -> list[Turn]:
        if (battle := self.view.battle) is None:
            return [Turn(piece, "") for piece in self.pieces.values()]
        order = [each for each in dict.fromkeys((*battle.order, *self.pieces)) if each in self.pieces]
        order.sort(key=lambda each: self.pieces[each].away)
        marks = {each: f"{place}." for place, each in enumerate(order, 1)} | dict.fromkeys(battle.acted, "✓")
        marks |= {each: "–" for each in order if self.pieces[each].away}
        return [Turn(self.pieces[each], "▶" if each == battle.actor else marks[each]) for each in order]

    @cached_property
    def palettes(self) -> list[tuple[str, str]]:
        """Those that the viewer may use, each after its character."""
        run = (figure for figure in self.view.characters if self.view.viewer in (figure.seat, MASTER))
        return [(figure.id, figure.sheet.palette) for figure in run if figure.sheet and figure.sheet.palette]

    @cached_property
    def readiable(self) -> list[NamedSkill]:
        return [self._named(held) for held in self.view.readiable]

    @cached_property
    def rivalries(self) -> list[Rivalry]:
        return [Rivalry(tuple(map(self._named, each.rivals)), each.winner) for each in self.view.contests]

    def name(self, character: str | None) -> Name:
        """Of a character in the room, or of someone absent whom a bond names."""
        if character in self.figures:
            return self.figures[character].name
        bonds = (bond for figure in self.view.characters if figure.sheet for bond in figure.sheet.bonds)
        return next((bond.name for bond in bonds if bond.partner == character), character or "")

    def held(self, character: str, skill: str) -> SkillView | None:
        sheet = self.figures[character].sheet
        return next((each for each in sheet.skills if each.skill.id == skill), None) if sheet else None

    def _named(self, held: HeldSkill) -> NamedSkill:
        seen = self.held(held.character, held.skill)
        assert seen, "only the GM is told of these, and the GM reads every sheet"
        return NamedSkill(held, self.name(held.character), seen.skill, seen.mode, seen.summoned)
