"""A battle's map, machines and goals, and the whole of a match's content."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.amendments import Edition
from tachiai.games.mecha.content.kinds import Direction, Directions, Id, Positive, WrittenHex
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Pilot, Unit
from tachiai.text import Name

MOST_MACHINES = 200
OptionalId = Annotated[str, Meta(pattern=r"^[\w＿－-]*\Z", max_length=40, examples=["blue", "side-2"])]


class Board(Struct, frozen=True):
    columns: Positive = hexes.COLUMNS
    rows: Positive = hexes.ROWS
    boxed: bool = False
    asteroids: tuple[WrittenHex, ...] = ()

    def has(self, place: str) -> bool:
        """Whether this is a whole hex of the map (match-1, match-2)."""
        if len(place) != 4 or not (place.isascii() and place.isdecimal()):
            return False
        column, row = hexes.coordinates(place)
        partial = self.boxed and (column == self.columns or (row == 1 and column % 2 == 0))
        return 1 <= column <= self.columns and 1 <= row <= self.rows and not partial


class Entrant(Struct, frozen=True):
    id: Id
    unit: Id
    facing: Direction
    at: WrittenHex = ""
    enter: WrittenHex = ""
    inertia: Directions = ""
    pilot: Id = "regular"
    seat: OptionalId = ""
    """By default, the machine's id."""
    side: OptionalId = ""
    """By default, the seat."""
    name: Name = ""


class Goal(Struct, frozen=True):
    side: Id
    kind: Literal["destroy", "reach", "survive"]
    machines: Annotated[tuple[Id, ...], Meta(min_length=1)]
    hexes: tuple[WrittenHex, ...] = ()


class Scenario(Struct, frozen=True):
    machines: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MOST_MACHINES)]
    format: Literal["mecha-scenario/1"] = "mecha-scenario/1"
    name: Name = ""
    about: Name = ""
    edition: Edition = "2006-01-04"
    off: tuple[Id, ...] = ()
    limit: Annotated[int, Meta(ge=1, le=999)] = 30
    fixed_inertia: bool = False
    """Whether the machines' inertias are binding. If not, players may choose others (match-5)."""
    map: Board = Board()
    goals: tuple[Goal, ...] = ()
    hints: tuple[Name, ...] = ()
    """One for each of the first turns."""


class Setup(Struct, frozen=True):
    scenario: Scenario
    units: dict[str, Unit]
    pilots: dict[str, Pilot]
    tables: Tables
    uploaded: tuple[str, ...] = ()
    """The units that did not ship with the game. Only those who play may read them."""
    house_rules: bool = False
