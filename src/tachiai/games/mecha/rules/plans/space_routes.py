"""From a destination and a facing to the cheapest move that gets there.

It tries the burns that go straight for the new inertia, with every sweep of turns one way and then back.
"""

from functools import lru_cache

from msgspec import Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.thrust import TURNS, ThrustSupply, end_of
from tachiai.games.mecha.rules.state import Machine

LONGEST_SWEEP = 5


class Route(Struct, frozen=True, omit_defaults=True):
    move: str
    thrust: int
    walk: int = 0
    """The movement points that it takes. Like the piloting `actions` and the final `altitude`, for the ground only."""
    actions: int = 0
    altitude: int = 0


class Engines(Struct, frozen=True):
    """All that a route in space depends on, so that routes can be cached."""

    facing: int
    pushes: tuple[int, ...]
    """The thrust in each direction, clockwise from straight ahead."""
    turners: int


def engines_of(field: Battlefield, machine: Machine, kept_turns: int = 0) -> Engines:
    supply = ThrustSupply(field, machine)
    pushes = (sum(supply.left[each.id] for each in supply.thrusters if each.direction == way) for way in hexes.STEPS)
    return Engines(machine.facing, tuple(pushes), max(0, supply.turners - kept_turns))


@lru_cache(36)
def _sweeps(start: int, end: int) -> list[tuple[str, tuple[int, ...]]]:
    """Each run of turns from one facing to another, shortest first, with the facings that it passes."""
    counts = range(LONGEST_SWEEP + 1)
    runs = {one * out + other * back for one, other in ("LR", "RL") for out in counts for back in counts}
    sweeps = []
    for run in sorted(runs, key=lambda run: (len(run), run)):
        facings = [start]
        for turn in run:
            facings.append(hexes.turned(facings[-1], TURNS[turn]))
        if facings[-1] == end:
            sweeps.append((run, tuple(facings)))
    return sweeps


@lru_cache(2**16)
def route_for(engines: Engines, change: Vector, facing: int) -> Route | None:
    """The move that changes the inertia by so much, and ends with this facing."""
    direction, first, second = hexes.legs(change)
    wanted = {direction: first, hexes.turned(direction, 1): second}
    for run, facings in _sweeps(engines.facing, facing):
        thrust = first + second + max(0, len(run) - engines.turners)
        if thrust > sum(engines.pushes):
            break
        if (burns := _burns_along(engines, facings, wanted)) is not None:
            return Route("".join(burn + turn for burn, turn in zip(burns, [*run, ""], strict=True)), thrust)
    return None


def _burns_along(engines: Engines, facings: tuple[int, ...], wanted: dict[int, int]) -> list[str] | None:
    """What to burn at each facing. A thruster that could serve either direction is used last."""
    uses = [(way, stop, (way - facing) % 6) for way in wanted for stop, facing in enumerate(facings)]
    uses.sort(key=lambda use: any(other[2] == use[2] and other[0] != use[0] for other in uses))
    pushes, owed, burns = list(engines.pushes), dict(wanted), [""] * len(facings)
    for way, stop, thruster in uses:
        paid = min(owed[way], pushes[thruster])
        owed[way] -= paid
        pushes[thruster] -= paid
        burns[stop] += str(way) * paid
    return None if any(owed.values()) else burns


def route_to(engines: Engines, machine: Machine, place: Hex, facing: int | None) -> Route | None:
    """The cheapest move to a hex. With no facing given, of equally cheap ones the one with fewest turns."""
    direct = hexes.offset(machine.hex, place)
    inertias = [direct, *(hexes.plus(direct, step) for step in hexes.STEPS.values())]
    routes = [
        route
        for inertia in inertias
        if hexes.distance(machine.hex, place) <= hexes.length(machine.inertia) + sum(engines.pushes)
        and end_of(machine, inertia) == place
        for final in ([facing] if facing else hexes.STEPS)
        if (route := route_for(engines, hexes.minus(inertia, machine.inertia), final))
    ]
    return min(routes, key=lambda route: (route.thrust, len(route.move)), default=None)


def reachable(engines: Engines, machine: Machine) -> dict[Hex, dict[int, Route]]:
    """Every hex where the move could end, on the map or off it, with the route for each facing."""
    found: dict[Hex, dict[int, Route]] = {}
    for change in sorted(hexes.within(sum(engines.pushes)), key=hexes.length):
        place = end_of(machine, hexes.plus(machine.inertia, change))
        for facing in hexes.STEPS:
            if route := route_for(engines, change, facing):
                found.setdefault(place, {}).setdefault(facing, route)
    return found
