"""The numbers for spotting and defending. Rulings, previews and bots all take them from here."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.tables import TerrainRow, TestTable
from tachiai.games.mecha.content.unit import SHIELD, Shield
from tachiai.games.mecha.content.values import Side, Stance, clamped
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Modifier, Need
from tachiai.games.mecha.rules.state import Machine

Term = tuple[str, int, str]
"""A modifier's name, value and rule."""
WEDGE = (11, 12, 1)
NO_SHELTER = TerrainRow(cost=1)


def need(table: TestTable, base: int, *terms: Term) -> Need:
    modifiers = tuple(Modifier(*term) for term in terms if term[1])
    number = base + sum(modifier.value for modifier in modifiers)
    return Need(number, base, modifiers, chance_of(table, number))


def points(field: Battlefield, spent: int) -> Term:
    return "pp", clamped(field.tables.points, spent), "base-5"


def size(field: Battlefield, machine: Machine, rule: str) -> Term:
    return "size", field.unit(machine).size, rule


def dazzle(field: Battlefield, machine: Machine) -> Term:
    return "dazzled", field.tables.special.dazzle if machine.dazzled else 0, "base-14"


def shelter(field: Battlefield, machine: Machine) -> TerrainRow:
    """The terrain's modifiers for a machine. There are none in space, in the air or on a roof."""
    if not field.on_ground or machine.altitude:
        return NO_SHELTER
    return field.tables.ground.terrain[field.land.terrain(machine.hex)]


def _cameras(field: Battlefield, machine: Machine, side: Side) -> Term:
    condition = field.condition(machine)
    return "cameras", condition.front if side == "front" else condition.elsewhere, "base-11"


def to_spot(field: Battlefield, machine: Machine, enemy: Machine) -> Need:
    table = field.tables.spot
    return need(
        table,
        table.by_range.at(field.range(machine, enemy)),
        points(field, machine.plan.points.spot),
        size(field, enemy, "base-6"),
        ("tracked", table.tracked if enemy.id in machine.spotted else 0, "base-6"),
        _direction(field, machine, enemy),
        ("terrain", shelter(field, enemy).spot, "base-13"),
        dazzle(field, machine),
        _cameras(field, machine, field.side_facing(machine, enemy)),
    )


def _direction(field: Battlefield, machine: Machine, enemy: Machine) -> Term:
    table, planned = field.tables.spot, machine.plan.spot_direction
    if planned is None:
        return "direction", 0, "base-6"
    toward = hexes.hour_of(hexes.offset(machine.hex, enemy.hex), planned) in WEDGE
    if field.has("mecha-11-6-4"):
        return "direction", table.toward if toward else table.away, "mecha-11-6-4"
    return "direction", table.toward_unamended if toward else 0, "base-6"


def _alertness(field: Battlefield, machine: Machine, side: Side) -> tuple[Term, ...]:
    return points(field, machine.plan.points.defence), _cameras(field, machine, side), dazzle(field, machine)


def to_evade(field: Battlefield, machine: Machine, side: Side) -> Need:
    table = field.tables.evade
    return need(
        table,
        table.number,
        ("agility", field.unit(machine).agility, "base-8"),
        ("evasion", clamped(table.thrust, machine.plan.evasion), "base-8"),
        ("side", table.sides.on(side), "base-8"),
        *_alertness(field, machine, side),
    )


def to_block(field: Battlefield, machine: Machine, shield: Shield, side: Side) -> Need:
    table, shield_side = field.tables.block, field.hardware(machine).parts[shield.arm].side
    flank = table.shield_side if side == shield_side else table.other_side
    angle = {"front": table.front, "rear": table.rear}.get(side, flank)
    return need(table, shield.block, ("side", angle, "base-8"), *_alertness(field, machine, side))


def to_parry(
    field: Battlefield, machine: Machine, side: Side, stance: Stance, method: str, limb: str, bonus: bool
) -> Need:
    table, hardware = field.tables.parry, field.hardware(machine)
    shield = hardware.unit.shield
    return need(
        table,
        shield.block if shield and method == SHIELD else hardware.methods[method].parry,
        ("stance", field.tables.melee.stances[stance].parry.get(hardware.parts[limb].kind, 0), "base-8"),
        ("side", table.sides.on(side), "base-8"),
        ("planned_parry", table.planned if bonus else 0, "mecha-19-1b"),
        *_alertness(field, machine, side),
    )
