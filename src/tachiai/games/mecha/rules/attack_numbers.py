"""Whether an attack reaches, and the number that it needs (base-7, base-9)."""

from bisect import bisect_left
from collections.abc import Iterable

from msgspec import Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.content.values import clamped
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Need
from tachiai.games.mecha.rules.house.circumstances import Attack
from tachiai.games.mecha.rules.house.modifiers import added_to, in_an_attack, modified
from tachiai.games.mecha.rules.orders import Fire, Melee, Shot
from tachiai.games.mecha.rules.remotes.control import muzzle
from tachiai.games.mecha.rules.state import Drone, Machine, Place, hex_of
from tachiai.games.mecha.rules.target_numbers import Term, dazzle, need, points, shelter, size

UNAMENDED_VOLLEY = 2


class Solution(Struct, frozen=True):
    """A firing solution: a weapon's hit number and power against one place, and whether only one of a pair bears."""

    hit: int
    power: int
    half_a_pair: bool


def at_hexes(field: Battlefield, fire: Fire | None) -> bool:
    return fire is not None and bool(fire.concentrated) and field.has("mecha-14-3-8b")


def is_dazzling(field: Battlefield, machine: Machine) -> bool:
    """Whether its fire plan is for a dazzle beam. Before the move, it may be for a weapon of a form yet to come."""
    fire = machine.plan.fire
    weapon = field.hardware(machine).weapons.get(fire.weapon) if fire else None
    return weapon is not None and weapon.dazzle


def volley(field: Battlefield, machine: Machine, weapon: Weapon) -> int:
    """How many rounds simultaneous fire sends (mecha-14-3-9a)."""
    if weapon.mounts == 1 and not field.has("mecha-14-3-9a"):
        return UNAMENDED_VOLLEY
    return len(field.hardware(machine).loaded_mounts(machine, weapon))


def rounds_of(field: Battlefield, machine: Machine, fire: Fire, shot: Shot) -> int:
    if fire.concentrated:
        return shot.missiles or 1
    return volley(field, machine, field.hardware(machine).weapons[fire.weapon]) if fire.simultaneous else 1


def hit_at(field: Battlefield, weapon: Weapon, distance: int) -> tuple[int, int]:
    """A weapon's hit number, 0 out of range, and its power at a distance. A blank power repeats the one before it."""
    ranges = field.tables.fire.ranges
    column = bisect_left(ranges, distance)
    if column >= min(len(ranges), len(weapon.hit)):
        return 0, 0
    return weapon.hit[column], next((power for power in reversed(weapon.power[: column + 1]) if power), 0)


def solution(field: Battlefield, machine: Machine, fire: Fire, place: Place) -> Solution | None:
    """The firing solution, or None out of range, arc or sight. For a remote shot, `machine` is its `muzzle`."""
    weapon = weapon_of(field, machine, fire)
    hit, power = hit_at(field, weapon, field.range(machine, place))
    if not hit:
        return None
    bearing = [field.in_arc(machine, hex_of(place), arc) for arc in arcs_of(field, machine, fire)]
    if not any(bearing) or not field.sees(machine, place):
        return None
    return Solution(hit, power, half_a_pair=not all(bearing) and field.has("mecha-14-3-9b"))


def weapon_of(field: Battlefield, machine: Machine, fire: Fire) -> Weapon:
    hardware = field.hardware(machine)
    return hardware.remotes[f"{fire.weapon}-1"].weapon if fire.remote else hardware.weapons[fire.weapon]


def arcs_of(field: Battlefield, machine: Machine, fire: Fire) -> Iterable[str]:
    """That of each mount that can fire. A hand beam's two arcs are its arms', so once it is out it fires forward."""
    weapon = weapon_of(field, machine, fire)
    if fire.remote:
        return [weapon.arc[0] if len(weapon.arc) == 1 else "forward"]
    return field.hardware(machine).loaded_mounts(machine, weapon).values()


def bears_on(field: Battlefield, machine: Machine, fire: Fire, place: Place) -> bool:
    """Whether any of the planned shots has a solution."""
    shots = fire.shots if fire.remote else fire.shots[:1]
    return any(solution(field, muzzle(machine, shot), fire, place) for shot in shots)


def to_hit(
    field: Battlefield, machine: Machine, fire: Fire, shot: Shot, solved: Solution, rounds: int, victim: Place
) -> Need:
    """The number that a shot needs (base-7). A victim that is a hex means the building in it."""
    table = field.tables.fire
    plain = need(
        table,
        solved.hit,
        ("aim", clamped(table.aim, shot.aim), "base-7"),
        points(field, machine.plan.points_of_shot(shot)),
        ("pilot", field.pilot(machine).shooting, "base-7"),
        ("two_handed", table.two_handed if fire.two_handed else 0, "base-7"),
        *_massed(field, fire, solved, rounds),
        *_as_a_target(field, machine, fire, victim),
        ("cameras", field.condition(machine).hit, "base-11"),
        dazzle(field, machine),
    )
    if "fire" not in field.modifiers:
        return plain
    attack = Attack(machine, fire.weapon, None, bool(fire.remote))
    return modified(field, "fire", plain, in_an_attack(field, attack, victim))


def power_of(field: Battlefield, attack: Attack, victim: Place, power: int) -> int:
    """An attack's power with the house modifiers that need no roll (base-16)."""
    added = added_to(field, "power", attack, victim)
    return max(1, power + added) if added else power


def _as_a_target(field: Battlefield, machine: Machine, fire: Fire, victim: Place) -> tuple[Term, ...]:
    table = field.tables.fire
    if isinstance(victim, str):
        return (("size", field.tables.ground.buildings.size, "base-13"),)
    if isinstance(victim, Drone):
        return (("size", field.tables.remote.size, "base-12"),)
    return (
        size(field, victim, "base-7"),
        ("speed", table.by_speed.at(hexes.length(hexes.minus(machine.inertia, victim.inertia))), "base-7"),
        ("unspotted", table.unspotted if fire.concentrated and victim.id not in machine.spotted else 0, "base-7"),
        ("terrain", shelter(field, victim).hit, "base-13"),
    )


def _massed(field: Battlefield, fire: Fire, solved: Solution, rounds: int) -> tuple[Term, Term]:
    table = field.tables.fire
    together = fire.simultaneous and rounds > 1 and not solved.half_a_pair
    if fire.concentrated and field.has("mecha-14-3-9a"):
        together = False
    return (
        ("concentrated", clamped(table.concentrated, rounds - 1) if fire.concentrated else 0, "mecha-14-3-8a"),
        ("simultaneous", table.simultaneous if together else 0, "mecha-14-3-9a"),
    )


def reaches(field: Battlefield, machine: Machine, method: str, place: Place) -> bool:
    reach = field.tables.melee.reaches[field.hardware(machine).methods[method].reach]
    near = field.range(machine, place) <= reach.range
    return near and field.in_arc(machine, hex_of(place), reach.arc) and field.sees(machine, place)


def to_strike(field: Battlefield, machine: Machine, melee: Melee, victim: Machine) -> Need:
    table, hardware = field.tables.melee, field.hardware(machine)
    method = hardware.methods[melee.method]
    any_limb = method.kind == "claw" and field.has("mecha-16-3-2")
    plain = need(
        table,
        method.hit,
        points(field, machine.plan.points_of_blows(melee)),
        ("pilot", field.pilot(machine).fighting, "base-9"),
        ("stance", table.stances[melee.stance].hit, "base-9"),
        ("limb", 0 if any_limb else table.limbs.get(melee.limb or "", 0), "base-9"),
        size(field, victim, "base-9"),
        ("cameras", hardware.condition(machine).hit, "base-11"),
        dazzle(field, machine),
    )
    if "melee" not in field.modifiers:
        return plain
    return modified(field, "melee", plain, in_an_attack(field, Attack(machine, method.id, melee.stance), victim))


def plans_ram(field: Battlefield, machine: Machine) -> bool:
    """Whether the planned melee method is a ram. A ram in the move phase is the plan's `ram` instead."""
    strike = machine.plan.strike
    method = field.hardware(machine).methods.get(strike.method) if strike else None
    return method is not None and method.kind == "ram"
