"""Where an enemy is likely to end its move and to face, judged from the position alone."""

from functools import cache, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of
from tachiai.games.mecha.rules.state import Machine

USUAL_SPREAD = 3
LIKELIEST_FACING = 0.7
THRUST_TO_STRAY = 2
"""The thrust that a machine must have for each hex by which it is expected to leave its drift."""
Arc = tuple[int, ...]
"""Hours of the clock."""


class Forecast(Struct, frozen=True):
    machine: Machine
    """The enemy at the end of its drift, with its likeliest facing."""
    spread: int = 0
    """How many hexes from there it may well be."""
    other_facing: int = 1
    """Its next likeliest facing."""
    thrust: int = 0

    def chances(self, toward: Vector, arcs: tuple[Arc, ...]) -> tuple[float, ...]:
        """For each of its arcs, the chance that it will have in it a machine from which it lies at `toward`."""
        return _chances(toward, self.spread, self.machine.facing, self.other_facing, arcs)


def forecast(field: Battlefield, enemy: Machine, watched: Machine) -> Forecast:
    """The enemy is taken to turn, as far as it can, toward where `watched` is drifting, or else toward where it is."""
    there, supply = end_of(enemy, enemy.inertia), ThrustSupply(field, enemy)
    walk = field.hardware(enemy).walk(enemy) if field.on_ground else 0
    thrust, turns = (0, 0) if enemy.fainted else (supply.ordinary, supply.ordinary + supply.turners + walk)
    likeliest, other = (
        _turned_toward(enemy.facing, hexes.toward(there, place), turns) if place != there else enemy.facing
        for place in (end_of(watched, watched.inertia), watched.hex)
    )
    is_moving = field.on_ground or enemy.inertia != hexes.STILL
    spread = min(USUAL_SPREAD if is_moving else 1, thrust // THRUST_TO_STRAY)
    return Forecast(replace(enemy, hex=there, facing=likeliest), spread, other, thrust)


def _turned_toward(facing: int, wanted: int, turns: int) -> int:
    if hexes.turns_between(facing, wanted) <= turns:
        return wanted
    return hexes.turned(facing, turns if (wanted - facing) % 6 <= 3 else -turns)


@cache
def _strays(spread: int) -> tuple[tuple[Vector, float], ...]:
    """Each displacement within `spread`, with its chance. Each ring of hexes is as likely as another."""
    return tuple((step, 1 / (spread + 1) / max(1, 6 * hexes.length(step))) for step in hexes.within(spread))


@lru_cache(hexes.KEPT)
def _hours(vector: Vector, spread: int) -> tuple[tuple[int, float], ...]:
    """The chance of each bearing from a machine that has facing 1."""
    chances: dict[int, float] = {}
    for step, chance in _strays(spread):
        hour = hexes.hour_of(hexes.plus(vector, step), 1)
        chances[hour] = chances.get(hour, 0) + chance
    return tuple(chances.items())


@lru_cache(4 * hexes.KEPT)
def chance_in_arc(vector: Vector, spread: int, facing: int, arc: Arc) -> float:
    """The chance that what is expected at `vector`, give or take `spread`, is at one of an arc's hours."""
    return sum(chance for hour, chance in _hours(vector, spread) if ((hour - 2 * facing + 2) % 12 or 12) in arc)


@lru_cache(hexes.KEPT)
def _chances(toward: Vector, spread: int, likeliest: int, other: int, arcs: tuple[Arc, ...]) -> tuple[float, ...]:
    back = hexes.minus(hexes.STILL, toward)
    return tuple(
        LIKELIEST_FACING * chance_in_arc(back, spread, likeliest, arc)
        + (1 - LIKELIEST_FACING) * chance_in_arc(back, spread, other, arc)
        for arc in arcs
    )


@lru_cache(hexes.KEPT)
def chance_within(vector: Vector, spread: int, reach: int) -> float:
    """The chance that what is expected at `vector`, give or take `spread`, is no further away than `reach`."""
    return sum(chance for step, chance in _strays(spread) if hexes.length(hexes.plus(vector, step)) <= reach)
