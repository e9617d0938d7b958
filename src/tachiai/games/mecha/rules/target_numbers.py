"""The numbers of every test but those to hit. Rulings, previews and bots all take them from here."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.modifiers import Modified
from tachiai.games.mecha.content.tables import TerrainRow, TestTable
from tachiai.games.mecha.content.unit import SHIELD, Shield
from tachiai.games.mecha.content.values import Side, Stance, clamped
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dice import chance_of
from tachiai.games.mecha.rules.events import Modifier, Need
from tachiai.games.mecha.rules.house.circumstances import Attack, Circumstances
from tachiai.games.mecha.rules.house.modifiers import applying, modified, with_added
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
    table, side = field.tables.spot, field.side_facing(machine, enemy)
    plain = need(
        table,
        table.by_range.at(field.range(machine, enemy)),
        points(field, machine.plan.points.spot),
        size(field, enemy, "base-6"),
        ("tracked", table.tracked if enemy.id in machine.spotted else 0, "base-6"),
        _direction(field, machine, enemy),
        ("terrain", shelter(field, enemy).spot, "base-13"),
        dazzle(field, machine),
        _cameras(field, machine, side),
    )
    return modified(field, "spot", plain, Circumstances(machine, enemy, side)) if "spot" in field.modifiers else plain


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


def _against(
    field: Battlefield, test: Modified, plain: Need, machine: Machine, side: Side, attack: Attack | None
) -> Need:
    """A defence with its house modifiers. With no `attack`, those that depend on it are left out."""
    if test not in field.modifiers:
        return plain
    return modified(field, test, plain, Circumstances(machine, attack.attacker if attack else None, side, attack))


def to_evade(field: Battlefield, machine: Machine, side: Side, attack: Attack | None = None) -> Need:
    table = field.tables.evade
    plain = need(
        table,
        table.number,
        ("agility", field.unit(machine).agility, "base-8"),
        ("evasion", clamped(table.thrust, machine.plan.evasion), "base-8"),
        ("side", table.sides.on(side), "base-8"),
        *_alertness(field, machine, side),
    )
    return _against(field, "evade", plain, machine, side, attack)


def to_block(field: Battlefield, machine: Machine, shield: Shield, side: Side, attack: Attack | None = None) -> Need:
    table, shield_side = field.tables.block, field.hardware(machine).parts[shield.arm].side
    flank = table.shield_side if side == shield_side else table.other_side
    angle = {"front": table.front, "rear": table.rear}.get(side, flank)
    plain = need(table, shield.block, ("side", angle, "base-8"), *_alertness(field, machine, side))
    return _against(field, "block", plain, machine, side, attack)


def to_parry(
    field: Battlefield,
    machine: Machine,
    side: Side,
    stance: Stance,
    method: str,
    limb: str,
    bonus: bool,
    attack: Attack | None = None,
) -> Need:
    table, hardware = field.tables.parry, field.hardware(machine)
    shield = hardware.unit.shield
    plain = need(
        table,
        shield.block if shield and method == SHIELD else hardware.methods[method].parry,
        ("stance", field.tables.melee.stances[stance].parry.get(hardware.parts[limb].kind, 0), "base-8"),
        ("side", table.sides.on(side), "base-8"),
        ("planned_parry", table.planned if bonus else 0, "mecha-19-1b"),
        *_alertness(field, machine, side),
    )
    return _against(field, "parry", plain, machine, side, attack)


def to_collide(field: Battlefield, one: Machine, other: Machine, ramming: bool) -> Need:
    """Neither machine is the one that rolls, so a house modifier that looks at a machine is tried on each."""
    table = field.tables.collide
    plain = need(
        table,
        table.number,
        size(field, one, "base-10"),
        size(field, other, "base-10"),
        ("ram", table.ram if ramming else 0, "base-10"),
        ("allies", table.allies if field.side(one.id) == field.side(other.id) else 0, "base-10"),
    )
    if not (modifiers := field.modifiers.get("collide")):
        return plain
    for_one = applying(field, modifiers, Circumstances(one, other))
    for_other = applying(field, [each for each in modifiers if each.is_personal], Circumstances(other, one))
    return with_added(field, table, plain, (*for_one, *for_other))


def to_meet(field: Battlefield, machine: Machine, base: int, *terms: Term) -> Need:
    """To collide with an asteroid or a remote weapon, which stands still."""
    plain = need(field.tables.collide, base, size(field, machine, "base-10"), *terms)
    given = Circumstances(machine, closing=machine.inertia)
    return modified(field, "collide", plain, given) if "collide" in field.modifiers else plain


def to_brace(field: Battlefield, machine: Machine, closing: Vector, other: Machine | None, prepared: Term) -> Need:
    table = field.tables.brace
    defence = points(field, machine.plan.points.defence)
    plain = need(table, table.number, size(field, machine, "base-10"), defence, prepared)
    if "brace" not in field.modifiers:
        return plain
    given = Circumstances(machine, other, field.side_toward(machine, closing), closing=closing)
    return modified(field, "brace", plain, given)


def alone(field: Battlefield, test: Modified, machine: Machine, base: int, *terms: Term) -> Need:
    """The number of a test that has no other machine: exploding, fainting or waking."""
    plain = need(getattr(field.tables, test), base, *terms)
    return modified(field, test, plain, Circumstances(machine)) if test in field.modifiers else plain
