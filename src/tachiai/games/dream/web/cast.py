"""The room's characters as small values. A region that is handed only these is drawn again only when they change."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from tachiai.core.events import MASTER
from tachiai.games.dream.content.counters import Counter
from tachiai.games.dream.content.skills import Condition
from tachiai.games.dream.content.values import Side
from tachiai.games.dream.narration.words import seat_name
from tachiai.games.dream.rules.view.figures import FigureView, SheetView
from tachiai.games.dream.rules.view.room import RoomView
from tachiai.text import Message, Name

COUNTERS_BESIDE_HP = 4


def anchor(character: str) -> str:
    """For the IDs of elements, which cannot hold every letter that a name can."""
    return character.encode().hex()


class Character(Struct, frozen=True):
    """What a character is known by. Play does not change it."""

    id: str
    name: Name
    seat: str
    side: Side
    picture: str | None


@dataclass(frozen=True)
class Cast:
    """Who is in the room. It is the same for every viewer."""

    characters: tuple[Character, ...]
    seats: dict[str, str | None]
    """Each player's character."""
    players: dict[str, str]
    """By seat, the names of the people, where the page knows them."""

    @classmethod
    def of(cls, view: RoomView, players: dict[str, str]) -> "Cast":
        characters = (Character(each.id, each.name, each.seat, each.side, each.picture) for each in view.characters)
        return cls(tuple(characters), view.seats, players)

    @cached_property
    def by_id(self) -> dict[str, Character]:
        return {character.id: character for character in self.characters}

    @property
    def played(self) -> dict[str, Name]:
        """By seat, the name of each player's character."""
        return {seat: self.name(character) for seat, character in self.seats.items() if character}

    def name(self, character: str | None) -> Name:
        return self.by_id[character].name if character in self.by_id else character or ""

    def names(self, characters: tuple[str, ...]) -> list[Name]:
        return [self.name(each) for each in characters]

    def players_in(self, seats: tuple[str, ...]) -> list[object]:
        return [self.player(seat) for seat in seats]

    def player(self, seat: str) -> object:
        """People know one another by their characters. The GM is named as in mid-sentence."""
        if seat == MASTER:
            return Message("dream::the GM")
        return self.name(self.seats.get(seat)) or self.players.get(seat) or seat_name(seat)


class Vitals(Struct, frozen=True):
    hp: int
    max_hp: int
    speed: int
    clovers: int
    secret_clovers: int
    counters: tuple[Counter, ...]
    """The first few, for which there is room beside HP."""


class Piece(Struct, frozen=True, kw_only=True):
    """A character as it stands on the table."""

    character: Character
    expression: str | None
    """The picture that it shows in place of its usual one."""
    depth: int
    out: bool
    away: bool
    checked: bool
    hidden: bool
    fate: bool | None
    conditions: tuple[Condition, ...]
    vitals: Vitals | None
    """None for a sheet that the viewer may not read."""
    is_acting: bool
    prevails: bool


def _vitals_of(sheet: SheetView) -> Vitals:
    counters = sheet.counters[:COUNTERS_BESIDE_HP]
    return Vitals(sheet.hp, sheet.max_hp, sheet.speed, sheet.clovers, sheet.secret_clovers, counters)


def piece_of(character: Character, figure: FigureView, view: RoomView) -> Piece:
    sheet = figure.sheet
    return Piece(
        character=character,
        expression=figure.expression,
        depth=figure.depth,
        out=figure.out,
        away=figure.away,
        checked=figure.checked,
        hidden=figure.hidden,
        fate=figure.fate,
        conditions=figure.conditions,
        vitals=_vitals_of(sheet) if sheet else None,
        is_acting=view.battle is not None and view.battle.actor == figure.id,
        prevails=figure.id in view.prevailing,
    )
