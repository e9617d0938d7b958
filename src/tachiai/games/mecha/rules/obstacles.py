"""What stands between a planned attack and an enemy: sight, range or arc (base-1, base-7, base-9)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.unit import Weapon
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.attack_numbers import at_hexes, hit_at, weapon_of
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.dazzle_beams import flashes_at_will, reaches
from tachiai.games.mecha.rules.events import Cause, Obstacle
from tachiai.games.mecha.rules.orders import Fire
from tachiai.games.mecha.rules.remotes.control import muzzle
from tachiai.games.mecha.rules.state import Machine, Place, hex_of


def about(cause: Cause, target: Place) -> Obstacle:
    """An obstacle that needs no numbers."""
    return Obstacle(cause, _name_of(target), hex_of(target))


def _name_of(target: Place) -> str | None:
    return target.id if isinstance(target, Machine) else None


def to_the_attack(field: Battlefield, machine: Machine, enemy: Machine) -> Obstacle:
    """Why a machine's planned attack, which does not reach an enemy, does not."""
    fire, strike = machine.plan.fire, machine.plan.strike
    if fire is None:
        assert strike is not None
        return to_a_blow(field, machine, strike.method, enemy)
    if flashes_at_will(field, machine):
        return to_a_flash(field, machine, fire, enemy)
    nearest = min((muzzle(machine, shot) for shot in fire.shots), key=lambda source: field.range(source, enemy))
    return to_a_shot(field, nearest, fire, enemy.hex if at_hexes(field, fire) else enemy, enemy.id)


def to_a_shot(field: Battlefield, source: Machine, fire: Fire, target: Place, name: str | None = None) -> Obstacle:
    """For a shot that has no solution. `source` is its muzzle, and `name` the machine that a hex stands for."""
    hardware, weapon = field.hardware(source), weapon_of(field, source, fire)
    if not (fire.remote or hardware.loaded_mounts(source, weapon)):
        return Obstacle("empty" if hardware.mounts(source, weapon) else "weapon_lost")
    has_a_number = hit_at(field, weapon, field.range(source, target))[0] > 0
    return _first(field, source, target, name, longest_range(field, weapon), is_in_range=has_a_number)


def to_a_blow(field: Battlefield, machine: Machine, method: str, target: Machine) -> Obstacle:
    reach = field.tables.melee.reaches[field.hardware(machine).methods[method].reach].range
    return _first(field, machine, target, None, reach, is_in_range=field.range(machine, target) <= reach)


def to_a_flash(field: Battlefield, machine: Machine, fire: Fire, target: Machine) -> Obstacle:
    if reaches(field, machine, target):
        return about("immune" if target.dazzle_proof else "looking_away", target)
    if not field.has("mecha-33-2"):
        return to_a_shot(field, machine, fire, target)
    reach = field.tables.special.dazzle_range
    return _first(field, machine, target, None, reach, is_in_range=field.range(machine, target) <= reach)


def longest_range(field: Battlefield, weapon: Weapon) -> int:
    return max((end for end, hit in zip(field.tables.fire.ranges, weapon.hit, strict=False) if hit), default=0)


def _first(
    field: Battlefield, source: Machine, target: Place, name: str | None, reach: int, *, is_in_range: bool
) -> Obstacle:
    """Range comes first, then sight, since turning would mend neither."""
    name, place = name or _name_of(target), hex_of(target)
    if not is_in_range:
        return Obstacle("out_of_range", name, place, range=field.range(source, target), reach=reach)
    if not field.sees(source, target):
        return Obstacle("no_sight", name, place, blocked_by=_blockers(field, source, target))
    hour = hexes.hour_of(hexes.offset(source.hex, place), source.facing)
    return Obstacle("out_of_arc", name, place, hour=hour, facing=hexes.toward(source.hex, place))


def to_sight(field: Battlefield, machine: Machine, enemy: Machine) -> Obstacle:
    return Obstacle("no_sight", enemy.id, enemy.hex, blocked_by=_blockers(field, machine, enemy))


def _blockers(field: Battlefield, start: Place, end: Place) -> tuple[Hex, ...]:
    here, there = hex_of(start), hex_of(end)
    if field.on_ground:
        return hexes.blocking(here, there, field.land.too_high(here, field.altitude(start), there, field.altitude(end)))
    return hexes.blocking(here, there, field.asteroids)
