"""The master's sheet: a row for each ruling that play needs before the players are next asked (base-15)."""

from typing import Literal

from msgspec import Struct

from tachiai.games.mecha.content.hand_steps import HandStep
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.need import Need, Trial
from tachiai.games.mecha.rules.orders import Order, Ruling

RowKind = Trial | Literal["location", "damage"]
STEP_OF: dict[RowKind, HandStep] = {
    "spot": "spotting",
    "hit": "hitting",
    "jam": "hitting",
    "evade": "defending",
    "block": "defending",
    "parry": "defending",
    "location": "location",
    "damage": "damage",
    "explode": "explosions",
    "collide": "collisions",
    "brace": "collisions",
    "faint": "fainting",
    "wake": "fainting",
}


class Fact(Struct, frozen=True, omit_defaults=True):
    """Something that the owner of a rulebook needs to know in order to rule."""

    name: str
    value: int | str = ""
    """Empty for a fact that is true by being there, such as "two_handed"."""
    of: str | None = None
    """The machine that it is about."""


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a row comes out. What does not apply to the row is None, and so is what waits for real dice."""

    number: int | None = None
    roll: int | None = None
    passed: bool | None = None
    rounds: int | None = None
    jams: bool | None = None
    place: str | None = None
    """The part, spot, shield or held weapon that a hit finds, or the spot that a blast strikes."""
    lands: str | None = None
    """Where the amendments then send that hit. None, beside a `place`, if it passes through."""
    damage: int | None = None
    lpp: int | None = None
    power: int | None = None
    destruction: int | None = None


class Row(Struct, frozen=True, omit_defaults=True, kw_only=True):
    key: str
    """What an order calls it. It says who and what for, so it stays the same when the sheet comes back."""
    kind: RowKind
    turn: int
    phase: str
    group: str
    """What the rows of one shot, blow or impact have in common."""
    machine: str
    """Who is tested or, for a location and for damage, who is hit. For a building's damage, the attacker."""
    hex: Hex
    other: str | None = None
    other_hex: Hex | None = None
    thing: str | None = None
    """The word "building", or the other's remote weapon, if the row is about that."""
    facts: tuple[Fact, ...]
    dice: str = ""
    need: Need | None = None
    """A test's number, by our tables."""
    amended: int = 0
    """The amendments' share of that number, which is added to a `book_number`."""
    takes: tuple[str, ...]
    """The keys that a ruling on it may have."""
    places: tuple[str, ...] = ()
    """What its `place` may be."""
    most_rounds: int = 0
    ours: Outcome
    outcome: Outcome
    """How it comes out with the master's `entry`."""
    entry: Ruling | None = None
    mark: Literal["new", "changed"] | None = None
    """How it differs from the sheet that the master last answered."""

    @property
    def step(self) -> HandStep:
        return STEP_OF[self.kind]

    def asks_the_same_as(self, other: "Row") -> bool:
        """Whether an entry that was made for one of the two serves for the other."""
        mine, its = (
            (row.machine, row.facts, row.amended, row.takes, row.places, row.most_rounds) for row in (self, other)
        )
        return mine == its


class Standing(Struct, frozen=True):
    """Where a machine is."""

    hex: Hex
    facing: int
    altitude: int


class Played(Struct, frozen=True):
    """The start of a phase that is already in the log, because players have thrown real dice in it."""

    rolls: tuple[int, ...]
    events: int
    rows: tuple[Row, ...]


class SheetView(Struct, frozen=True):
    """The sheet as the master reads it."""

    id: str
    """A digest of its rows. An order that names it is refused on any other sheet."""
    rows: tuple[Row, ...]
    dropped: tuple[Row, ...]
    """The last sheet's rows whose entries were set aside, because the row has gone or its facts have changed."""
    standings: dict[str, Standing]
    """Where the machines are once these rows are applied."""


class Sheet(SheetView, frozen=True):
    answers: Order | None = None
    """What the players have answered in the phase that it holds up."""
    played: Played | None = None
    stale: bool = False
    """The battle has been changed under it, so it is worked out again before anyone reads it."""

    def as_read(self) -> SheetView:
        return SheetView(self.id, self.rows, self.dropped, self.standings)
