"""The places where a move can end, and what each is worth before this turn's attacks are counted."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.moves import CRUISING_ALTITUDE, CRUISING_SPEED, LANDING_RESERVE, LEAVING, propellant_of
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.ground_routes import ground_routes
from tachiai.games.mecha.rules.plans.space_routes import Route, engines_of, route_for
from tachiai.games.mecha.rules.plans.thrust import end_of, path_of
from tachiai.games.mecha.rules.state import Machine

HARDEST_BURN = 4
PROPELLANT_TO_STOP = 5
"""What is kept for each hex of speed, since a thruster can be shot away with its tank."""
PER_HEX_TOO_FAST = 0.6
COLLISION = 6.0
ALOFT = 0.5


class Destination(Struct, frozen=True):
    machine: Machine
    """The machine in that hex, with its old facing."""
    route_facing: Callable[[int], Route | None]
    least_thrust: int


def destinations(field: Battlefield, machine: Machine, *, may_fly: bool) -> Iterator[Destination]:
    return _on_the_ground(field, machine, may_fly=may_fly) if field.on_ground else _in_space(field, machine)


def _in_space(field: Battlefield, machine: Machine) -> Iterator[Destination]:
    engines = engines_of(field, machine)
    for change in hexes.within(min(HARDEST_BURN, sum(engines.pushes))):
        inertia = hexes.plus(machine.inertia, change)
        there = replace(machine, hex=end_of(machine, inertia), inertia=inertia)
        if field.board.has(there.hex):
            yield Destination(there, partial(route_for, engines, change), hexes.length(change))


def _on_the_ground(field: Battlefield, machine: Machine, *, may_fly: bool) -> Iterator[Destination]:
    is_flying = may_fly and flies(field, machine) and propellant_of(field, machine) >= LANDING_RESERVE
    altitude, most_thrust = (CRUISING_ALTITUDE, HARDEST_BURN + 2) if is_flying else (0, HARDEST_BURN)
    for place, routes in ground_routes(field, machine, altitude, most_thrust).items():
        cheapest = min(routes.values(), key=lambda route: route.thrust)
        yield Destination(replace(machine, hex=place, altitude=cheapest.altitude), routes.get, cheapest.thrust)


def hazard(field: Battlefield, before: Machine, moved: Machine) -> float:
    """What a move risks: asteroids, and a speed that cannot be lost before the edge of the map."""
    if field.on_ground:
        return -ALOFT * field.is_airborne(moved)
    if not field.board.has(moved.hex):
        return LEAVING
    speed, ahead = hexes.length(moved.inertia), hexes.shifted(moved.hex, moved.inertia)
    risk = PER_HEX_TOO_FAST * max(0, speed - CRUISING_SPEED)
    risk += COLLISION * max(0, speed - propellant_of(field, before) // PROPELLANT_TO_STOP)
    if not field.board.has(ahead):
        risk += COLLISION * speed
    elif not field.board.has(hexes.shifted(ahead, moved.inertia)):
        risk += speed * speed / 4
    return risk + COLLISION * (not field.asteroids.isdisjoint(path_of(before, moved.inertia)))
