"""The places where a bot's move can end."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.ground_routes import ground_routes
from tachiai.games.mecha.rules.plans.space_routes import Route, engines_of, route_for
from tachiai.games.mecha.rules.plans.thrust import end_of
from tachiai.games.mecha.rules.state import Machine


class Destination(Struct, frozen=True):
    machine: Machine
    """The machine in that hex, with its old facing."""
    route_facing: Callable[[int], Route | None]
    least_thrust: int


def in_space(field: Battlefield, machine: Machine, hardest_burn: int) -> Iterator[Destination]:
    """Those on the map."""
    engines = engines_of(field, machine)
    for change in hexes.within(min(hardest_burn, sum(engines.pushes))):
        inertia = hexes.plus(machine.inertia, change)
        if field.board.has(place := end_of(machine, inertia)):
            there = replace(machine, hex=place, inertia=inertia)
            yield Destination(there, partial(route_for, engines, change), hexes.length(change))


def on_the_ground(field: Battlefield, machine: Machine, altitude: int, most_thrust: int) -> Iterator[Destination]:
    for place, routes in ground_routes(field, machine, altitude, most_thrust).items():
        cheapest = min(routes.values(), key=lambda route: route.thrust)
        yield Destination(replace(machine, hex=place, altitude=cheapest.altitude), routes.get, cheapest.thrust)
