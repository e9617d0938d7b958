"""The modifiers and the tables to roll on that a rules file adds to the base game (base-16)."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha.content.unit import FormName, Note
from tachiai.games.mecha.content.values import Count, Id, Side, Signed, Stance, clamped
from tachiai.text import Name

Modified = Literal[
    "spot",
    "fire",
    "melee",
    "evade",
    "block",
    "parry",
    "collide",
    "brace",
    "explode",
    "faint",
    "wake",
    "part",
    "power",
    "damage",
]
"""A test or, for a shot or a blow that lands, its roll for the part, its power or its roll for damage."""
Surroundings = Literal["space", "air", "roof", "open", "road", "forest", "town", "city", "sea", "rubble"]
WeaponKind = Literal["gun", "beam", "solid", "missile", "remote", "melee", "claw", "ram", "held", "mounted"]
Measure = Literal["range", "relative_speed", "own_speed", "other_speed", "own_ability", "other_ability"]
Occasion = Literal["turn", "hit", "spot_destroyed", "machine_destroyed", "jam", "collision", "explosion", "fainting"]

Called = Annotated[str, Meta(max_length=80)]
"""The id of something, or its name in either language."""
AnyCalled = Annotated[tuple[Called, ...], Meta(max_length=40)]
Numbers = Annotated[tuple[Signed, ...], Meta(max_length=40)]
TableDice = Annotated[
    str, Meta(pattern=r"^([1-9][Dd]([2-9]|1[0-9]|20)|1[Dd]100|[Dd]66)\Z", examples=["2D6", "1D100", "D66"])
]


class Span(Struct, frozen=True, omit_defaults=True):
    """The numbers from `min` to `max`. An end that is not given is open."""

    min: Count | None = None
    max: Count | None = None

    def holds(self, number: int) -> bool:
        return (self.min is None or self.min <= number) and (self.max is None or number <= self.max)


class Party(Struct, frozen=True, omit_defaults=True):
    """Conditions on one machine."""

    speed: Span | None = None
    form: Annotated[tuple[FormName, ...], Meta(max_length=20)] = ()
    terrain: Annotated[tuple[Surroundings, ...], Meta(max_length=20)] = ()
    unit: AnyCalled = ()
    pilot: AnyCalled = ()
    ability: Called = ""


class HouseModifier(Struct, frozen=True, omit_defaults=True):
    """It applies when all its conditions hold. A list holds when any of its entries does."""

    name: Name
    tests: Annotated[tuple[Modified, ...], Meta(min_length=1, max_length=20)]

    # Its amount: `value`, `value` for each point of `per`, the band that `by` falls in, or a `roll` on a table.
    value: Signed | None = None
    per: Measure | None = None
    by: Measure | None = None
    upto: Numbers = ()
    values: Numbers = ()
    roll: Called = ""

    side: Annotated[tuple[Side, ...], Meta(max_length=20)] = ()
    range: Span | None = None
    relative_speed: Span | None = None
    weapon: AnyCalled = ()
    """The attacker's weapon or melee method, whichever machine rolls."""
    weapon_kind: Annotated[tuple[WeaponKind, ...], Meta(max_length=20)] = ()
    stance: Annotated[tuple[Stance, ...], Meta(max_length=20)] = ()
    own: Party | None = None
    """The machine that rolls."""
    other: Party | None = None
    note: Note = ""

    @property
    def measure(self) -> Measure | None:
        return self.per or self.by

    @property
    def parties(self) -> dict[str, Party]:
        return {key: party for key, party in (("own", self.own), ("other", self.other)) if party}

    @property
    def reads_speed(self) -> bool:
        of_a_party = any(party.speed for party in self.parties.values())
        return of_a_party or bool(self.relative_speed) or (self.measure or "").endswith("speed")

    @property
    def is_personal(self) -> bool:
        """Whether it matters which of two machines is `own`."""
        return bool(self.own or self.other) or self.measure in ("own_speed", "other_speed")

    def amount_at(self, measured: int) -> int:
        return clamped(self.values, bisect_left(self.upto, measured)) if self.by else (self.value or 0) * measured


class RollRow(Struct, frozen=True, omit_defaults=True):
    upto: Annotated[int, Meta(ge=-99, le=999)]
    """The highest roll that gives this row."""
    text: Name = ""
    value: Signed | None = None


class RollTable(Struct, frozen=True, omit_defaults=True):
    id: Id
    dice: TableDice
    rows: Annotated[tuple[RollRow, ...], Meta(min_length=1, max_length=100)]
    name: Name = ""
    after: Annotated[tuple[Occasion, ...], Meta(max_length=20)] = ()
    """When the referee rolls on it, apart from the modifiers that name it."""
    note: Note = ""

    @property
    def title(self) -> Name:
        return self.name or self.id

    def row_at(self, roll: int) -> RollRow:
        """Past the last bound, the last row applies."""
        return clamped(self.rows, bisect_left(self.rows, roll, key=lambda row: row.upto))


def by_test(modifiers: Iterable[HouseModifier]) -> dict[Modified, list[HouseModifier]]:
    index: dict[Modified, list[HouseModifier]] = {}
    for modifier in modifiers:
        for test in dict.fromkeys(modifier.tests):
            index.setdefault(test, []).append(modifier)
    return index


def by_occasion(tables: Iterable[RollTable]) -> dict[Occasion, list[RollTable]]:
    index: dict[Occasion, list[RollTable]] = {}
    for table in tables:
        for occasion in dict.fromkeys(table.after):
            index.setdefault(occasion, []).append(table)
    return index
