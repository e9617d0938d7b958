"""Where a reaction move or a cover move can end (base-9, mecha-7-1-2b, mecha-8-8-2, mecha-8-9-2)."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.state import Battle, Machine

Destinations = dict[Hex, tuple[int, ...]]
"""Each hex that can be reached, nearest first, with the facings that can be had there."""


class CoverOption(Struct, frozen=True):
    attacker: str
    attacked: str
    stations: Destinations


def _destinations(
    field: Battlefield, machine: Machine, places: Iterable[Hex], thrust: int, free_turns: int
) -> Destinations:
    found = {}
    for place in sorted(places, key=lambda place: (hexes.distance(machine.hex, place), _hour(machine, place))):
        spare = thrust - hexes.distance(machine.hex, place)
        clear = place == machine.hex or _is_clear(field, machine, place)
        if spare >= 0 and clear and field.board.has(place):
            turns = spare + free_turns
            found[place] = tuple(way for way in hexes.STEPS if hexes.turns_between(machine.facing, way) <= turns)
    return found


def _is_clear(field: Battlefield, machine: Machine, place: Hex) -> bool:
    """Whether a move can get to a hex. It keeps its altitude, so a machine that is standing must end standing."""
    if not field.on_ground:
        return place not in field.asteroids and field.sees(machine, place)
    floor = field.land.floor(place)
    level = floor <= machine.altitude if field.is_airborne(machine) else floor == machine.altitude
    return level and field.sees(machine, replace(machine, hex=place))


def _hour(machine: Machine, place: Hex) -> int:
    """A hex's bearing from a machine. Ties go by this and not by number, to fall alike at both ends of the map."""
    return hexes.hour_of(hexes.offset(machine.hex, place), machine.facing) % 12


def melee_target(battle: Battle, machine: Machine) -> Machine | None:
    """The target of a declared melee."""
    declared = machine.declared
    target = battle.machines[declared.target] if declared and declared.blows and declared.target else None
    return target if target and target.active else None


def reaction_destinations(field: Battlefield, battle: Battle, machine: Machine) -> Destinations:
    plan, target = machine.plan, melee_target(battle, machine)
    if not machine.in_action or not (plan.reaction or plan.reaction_turns):
        return {}
    if target is None and field.has("mecha-8-8-2"):
        return {}
    places = [hexes.shifted(machine.hex, step) for step in hexes.within(plan.reaction)]
    if target:
        now = hexes.distance(machine.hex, target.hex)
        places = [place for place in places if hexes.distance(place, target.hex) <= now]
    return _destinations(field, machine, places, plan.reaction, plan.reaction_turns)


def line_of_fire(start: Hex, end: Hex) -> list[Hex]:
    return [*hexes.between(start, end), end]


def _lines_to(place: Hex, attacker: Machine) -> list[Hex]:
    """The hexes on any line of fire to a place. The weapon is still secret, so remote weapons' lines count too."""
    starts = attacker.hex, *(drone.hex for drone in attacker.remotes.values() if not drone.adrift)
    return list(dict.fromkeys(step for start in starts for step in line_of_fire(start, place)))


def cover_options(field: Battlefield, battle: Battle, machine: Machine) -> list[CoverOption]:
    if not machine.in_action or not machine.plan.cover:
        return []
    options = []
    for attacker in (battle.machines[name] for name in machine.spotted):
        declared = attacker.declared
        if not attacker.active or declared is None or not declared.shots or declared.remote:
            continue
        for attacked in dict.fromkeys(declared.hexes or [str(declared.target)]):
            victim = None if declared.hexes else battle.machines[attacked]
            place = victim.hex if victim else attacked
            stations = _destinations(field, machine, _lines_to(place, attacker), machine.plan.cover, 0)
            if stations and _may_cover(field, machine, victim, place):
                options.append(CoverOption(attacker.id, attacked, stations))
    return options


def _may_cover(field: Battlefield, machine: Machine, victim: Machine | None, place: Hex) -> bool:
    if victim is None:
        return field.has("mecha-8-9-2") and field.sees(machine, place)
    if field.side(victim.id) == field.side(machine.id):
        return victim.id != machine.id and field.sees(machine, victim)
    return field.has("mecha-8-9-2") and victim.id in machine.spotted
