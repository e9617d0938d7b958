"""Where a move on the ground can end: on foot, or else in one hop at one cruising altitude."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans import ground_moves
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import TURNS, ThrustSupply
from tachiai.games.mecha.rules.state import Machine

Arrival = tuple[Hex, int, Route]
"""A hex, a facing, and how to get there."""
SHORTEST_TURNS = ("", "R", "RR", "RRR", "LL", "L")


def ground_routes(
    field: Battlefield, machine: Machine, altitude: int | None, most_thrust: int | None = None, kept_turns: int = 0
) -> dict[Hex, dict[int, Route]]:
    """The route of least thrust to each hex and facing.

    It ends at `altitude`, or on a roof that is higher. By default a flier that is in the air stays as high as it is.
    """
    if altitude is None:
        altitude = machine.altitude if field.is_airborne(machine) else 0
    altitude, supply = altitude if ground_moves.flies(field, machine) else 0, ThrustSupply(field, machine)
    thrust = supply.ordinary if most_thrust is None else min(most_thrust, supply.ordinary)
    walks = _walks(field, machine) if not field.is_airborne(machine) and altitude <= machine.altitude else ()
    hops = _hops(field, machine, altitude, thrust, max(0, supply.turners - kept_turns)) if supply.ordinary else ()
    found: dict[Hex, dict[int, Route]] = {}
    for place, facing, route in (*walks, *hops):
        known = found.setdefault(place, {}).setdefault(facing, route)
        if (route.thrust, route.actions) < (known.thrust, known.actions):
            found[place][facing] = route
    return found


def _walks(field: Battlefield, machine: Machine) -> Iterator[Arrival]:
    table, have = field.tables.ground, field.hardware(machine).walk(machine)
    frontier, reached = [(ground_moves.points_to_enter_the_map(field, machine), "", machine.hex, machine.facing)], set()
    while frontier:
        spent, move, place, facing = heappop(frontier)
        if (place, facing) in reached:
            continue
        reached.add((place, facing))
        yield place, facing, Route(move, 0, walk=spent, altitude=machine.altitude)
        options = [(table.turn, turn, place, hexes.turned(facing, way)) for turn, way in TURNS.items()]
        for direction, onward in _ways_from(field, place) if spent < have else ():
            if field.land.floor(onward) == machine.altitude:
                cost = ground_moves.step_cost(field, machine, onward, sideways=direction != facing)
                options.append((cost, str(direction), onward, facing))
        for cost, step, onward, faced in options:
            if spent + cost <= have and (onward, faced) not in reached:
                heappush(frontier, (spent + cost, move + step, onward, faced))


def _ways_from(field: Battlefield, place: Hex) -> tuple[tuple[int, Hex], ...]:
    return _ways_on(field.board.columns, field.board.rows, field.board.boxed, place)


@lru_cache(hexes.KEPT)
def _ways_on(columns: int, rows: int, boxed: bool, place: Hex) -> tuple[tuple[int, Hex], ...]:
    """Each direction that leads to a hex of a map of this shape, with that hex."""
    board = Board(columns=columns, rows=rows, boxed=boxed)
    around = ((direction, hexes.shifted(place, step)) for direction, step in hexes.STEPS.items())
    return tuple((direction, onward) for direction, onward in around if board.has(onward))


def _hops(field: Battlefield, machine: Machine, altitude: int, most_thrust: int, turners: int) -> Iterator[Arrival]:
    table, pace = field.tables.ground, ground_moves.hexes_per_thrust(field, machine)
    actions, walk = field.condition(machine).actions, ground_moves.points_to_enter_the_map(field, machine)
    lowest = max(altitude, machine.altitude + (not field.is_airborne(machine)))
    highest = max(lowest, max(field.land.heights.values(), default=0) + 1)
    for cruise in range(lowest, min(highest, max(table.ceiling, machine.altitude)) + 1):
        climbs = cruise - machine.altitude
        for place, steps in _flights(field, machine.hex, cruise, (most_thrust - climbs * table.climb) * pace):
            end = max(altitude, field.land.floor(place))
            lift = climbs * table.climb - (-len(steps) // pace) + table.hover * (end > field.land.floor(place))
            for clockwise, turns in enumerate(SHORTEST_TURNS):
                thrust = lift + max(0, len(turns) - turners)
                piloting = ground_moves.piloting_actions(field, climbs + len(turns) + cruise - end)
                if thrust <= most_thrust and piloting <= actions:
                    move = ground_moves.CLIMB * climbs + turns + steps + ground_moves.DIVE * (cruise - end)
                    yield place, hexes.turned(machine.facing, clockwise), Route(move, thrust, walk, piloting, end)


def _flights(field: Battlefield, start: Hex, cruise: int, most_steps: int) -> Iterator[tuple[Hex, str]]:
    """The shortest run of steps to each hex. One that is level with a roof ends there, since it has landed."""
    queue, reached = [(start, "")], {start}
    for place, steps in queue:
        yield place, steps
        if len(steps) >= most_steps or field.land.floor(place) == cruise:
            continue
        for direction, onward in _ways_from(field, place):
            if onward not in reached and field.land.floor(onward) <= cruise:
                reached.add(onward)
                queue.append((onward, steps + str(direction)))
