"""The base game's tables. `data/tables.toml` has the values, and says what each one means."""

from bisect import bisect_left
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha.content.modifiers import HouseModifier, RollTable
from tachiai.games.mecha.content.values import Actions, BySide, Count, Id, Positive, Signed, Stance, Terrain, clamped

Dice = Annotated[str, Meta(pattern=r"^([1-9][Dd]([2-9]|1[0-9]|20)|[Dd]66)\Z", examples=["2D6", "1D10", "D66"])]
Hours = tuple[Annotated[int, Meta(ge=1, le=12)], ...]
Row = Annotated[tuple[Signed, ...], Meta(min_length=1)]
Counts = Annotated[tuple[Count, ...], Meta(min_length=1)]
ArmRow = Annotated[tuple[Literal["shield", "arm", "weapon"], ...], Meta(min_length=1)]


class Bands(Struct, frozen=True):
    """A value for each band of numbers. Past the last bound, the last value applies."""

    upto: Row
    values: Row

    def at(self, number: int) -> int:
        return clamped(self.values, bisect_left(self.upto, number))


class TestTable(Struct, frozen=True):
    """What every test's table has: its dice, the roll up to which it always passes, and from which it never does."""

    dice: Dice
    always: int
    never: int


class SpotTable(TestTable, frozen=True):
    by_range: Bands
    tracked: Signed
    per_action: Positive
    limit: Positive
    toward: Signed
    away: Signed
    toward_unamended: Signed


class FireTable(TestTable, frozen=True):
    ranges: Counts
    aim: Row
    two_handed: Signed
    simultaneous: Signed
    concentrated: Row
    unspotted: Signed
    by_speed: Bands
    extra_hit: Positive
    jam: int


class StanceRow(Struct, frozen=True):
    hit: Signed
    part: Signed
    parry: dict[Id, Signed]


class Reach(Struct, frozen=True):
    range: Count
    arc: Id


class MeleeTable(TestTable, frozen=True):
    stances: dict[Stance, StanceRow]
    limbs: dict[Id, Signed]
    reaches: dict[Id, Reach]


class EvadeTable(TestTable, frozen=True):
    number: Signed
    thrust: Row
    sides: BySide[Signed]


class BlockTable(TestTable, frozen=True):
    front: Signed
    shield_side: Signed
    other_side: Signed
    rear: Signed


class ParryTable(TestTable, frozen=True):
    sides: BySide[Signed]
    planned: Signed
    bare_limb: Signed


class CollideTable(TestTable, frozen=True):
    number: Signed
    asteroid: Signed
    ram: Signed
    allies: Signed


class BraceTable(TestTable, frozen=True):
    number: Signed
    prepared: Signed
    power: Bands
    destruction: Count
    asteroid_size: Signed


class Tangle(Struct, frozen=True):
    dice: Dice
    larger_from: int


class Location(Struct, frozen=True):
    part_dice: Dice
    spot_dice: Dice
    arm_dice: Dice
    arm_with_shield: ArmRow
    arm_with_weapon: ArmRow
    arm_with_both: ArmRow


class Damage(Struct, frozen=True):
    dice: Dice
    margins: Row
    rolls: Row
    cells: Annotated[tuple[Counts, ...], Meta(min_length=1)]

    def cell(self, margin: int, roll: int) -> int:
        return clamped(clamped(self.cells, bisect_left(self.margins, margin)), bisect_left(self.rolls, roll))


class ExplodeTable(TestTable, frozen=True):
    power: Count
    destruction: Count


class FaintTable(TestTable, frozen=True):
    number: Signed
    lpp: Bands


class WakeTable(TestTable, frozen=True):
    number: Signed


class Effect(Struct, frozen=True, omit_defaults=True):
    fatal: bool = False
    actions: Count = 0
    hit: Signed = 0
    front: Signed = 0
    elsewhere: Signed = 0
    hit_while_damaged: Signed = 0


class Incom(Struct, frozen=True):
    range: Positive
    hit: tuple[Count, ...] = ()
    power: tuple[Positive, ...] = ()


class Remotes(Struct, frozen=True):
    range: Positive
    pp: Count
    active: Positive
    move: Positive
    shift: Annotated[int, Meta(ge=0, le=9)]
    size: Signed
    hand_pp: Count
    incom: Incom


class Special(Struct, frozen=True):
    transform: Count
    dock: Count
    barrier: Count
    dazzle: Signed
    dazzle_range: Positive
    dazzle_arc: Id


class TerrainRow(Struct, frozen=True):
    cost: Positive
    hit: Signed = 0
    spot: Signed = 0


class Buildings(Struct, frozen=True):
    size: Signed
    armour: Count
    dcp: Positive


class Ground(Struct, frozen=True):
    walk: Count
    turn: Count
    sidestep: Count
    swim: Positive
    hexes_per_thrust: Positive
    climb: Count
    hover: Count
    ceiling: Annotated[int, Meta(ge=1, le=20)]
    manoeuvres: Positive
    fall: Count
    terrain: dict[Terrain, TerrainRow]
    buildings: Buildings


class Tables(Struct, frozen=True):
    format: Literal["mecha-rules/1"]
    actions: Actions
    points: Row
    arcs: dict[Id, Hours]
    sides: BySide[Hours]
    spot: SpotTable
    fire: FireTable
    melee: MeleeTable
    evade: EvadeTable
    block: BlockTable
    parry: ParryTable
    collide: CollideTable
    brace: BraceTable
    tangle: Tangle
    location: Location
    damage: Damage
    explode: ExplodeTable
    faint: FaintTable
    wake: WakeTable
    effects: dict[Id, Effect]
    remote: Remotes
    special: Special
    ground: Ground
    modifiers: Annotated[tuple[HouseModifier, ...], Meta(max_length=500)] = ()
    roll_tables: Annotated[tuple[RollTable, ...], Meta(max_length=50)] = ()
    note: str = ""
    """The owner's remark, which no rule reads."""
