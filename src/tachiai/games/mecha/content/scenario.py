"""A battle's map, machines and goals, and the whole of a match's content."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.games.mecha.content.amendments import Edition
from tachiai.games.mecha.content.board import Board as Board
from tachiai.games.mecha.content.hand_steps import HandStep
from tachiai.games.mecha.content.tables import Tables
from tachiai.games.mecha.content.unit import Ids, Pilot, Unit
from tachiai.games.mecha.content.values import Count, Direction, Directions, Id, WrittenHex
from tachiai.text import Name

MOST_MACHINES = 200
OptionalId = Annotated[str, Meta(pattern=r"^[\w＿－-]*\Z", max_length=40, examples=["blue", "side-2"])]


class Entrant(Struct, frozen=True):
    id: Id
    unit: Id
    facing: Direction
    at: WrittenHex = ""
    enter: WrittenHex = ""
    inertia: Directions = ""
    pilot: Id = "regular"
    seat: OptionalId = ""
    """The seat that plays it. By default, the machine's id."""
    side: OptionalId = ""
    """The side that it is on. By default, its seat."""
    name: Name = ""
    form: Literal["ms", "ma"] = "ms"
    altitude: Count = 0
    without: Ids = ()
    """Weapons that it does not carry."""


class Goal(Struct, frozen=True):
    side: Id
    kind: Literal["destroy", "reach", "survive", "demolish", "protect"]
    machines: tuple[Id, ...] = ()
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
    """A hint for each of the first turns."""
    teaches_melee: bool = False
    """Whether the plan that the page suggests always closes in for melee, and it has hints after `hints`."""
    mail: bool = False
    remotes: bool | None = None
    """Whether remote weapons are allowed. By default they are, except by mail (match-4)."""
    guided: bool = False
    """Whether the two players choose their units, the field and their hexes as the match starts (field-1)."""
    home: OptionalId = ""
    """The machine whose player is home. By default, they roll for it."""
    by_hand: tuple[HandStep, ...] = ()
    """The steps that the master rules, in place of the referee (base-15)."""

    @property
    def allows_remotes(self) -> bool:
        return (not self.mail or "match-4" in self.off) if self.remotes is None else self.remotes

    @property
    def board(self) -> Board:
        """The map, with the partial hexes that the regulations in force give it (match-1, match-2)."""
        is_usual = (self.map.columns, self.map.rows) == (Board().columns, Board().rows)
        boxed = self.map.boxed or (is_usual and "match-1" in self.off)
        return replace(self.map, boxed=boxed and "match-2" not in self.off)

    def as_played(self) -> "Scenario":
        """The scenario without whatever rests on a regulation that is switched off (mecha-0)."""
        played = replace(self, map=self.board, goals=() if "match-9" in self.off else self.goals)
        if "match-3" in self.off:
            deployed = (replace(each, at=each.at or each.enter, enter="") for each in played.machines)
            played = replace(played, machines=tuple(deployed))
        if "match-5" in self.off:
            at_rest = (replace(each, inertia="") for each in played.machines)
            played = replace(played, machines=tuple(at_rest), fixed_inertia=True)
        return played


class Setup(Struct, frozen=True):
    scenario: Scenario
    units: dict[str, Unit]
    pilots: dict[str, Pilot]
    tables: Tables
    uploaded: tuple[str, ...] = ()
    """The units that did not ship with the game. Only those who play may read them."""
    house_rules: bool = False
