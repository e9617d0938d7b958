"""Choosing a move: toward a good range, facing the enemy, and clear of rocks and edges."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.ground_routes import ground_routes
from tachiai.games.mecha.rules.plans.space_routes import Route, engines_of, route_for
from tachiai.games.mecha.rules.plans.thrust import end_of, path_of
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.target_numbers import shelter

HARDEST_BURN = 3
CRUISING_SPEED = 3
CRUISING_ALTITUDE = 2
LANDING_RESERVE = 10
NEARBY = 10
# Worth is counted in points of damage.
PER_HEX_AWAY = 0.25
PER_THRUST = 0.25
PER_HEX_TOO_FAST = 0.8
PER_TURN_AWRY = 0.8
OUT_OF_SIGHT = 1.5
COLLISION = 5.0
LEAVING = 100.0
PER_SHELTER = 0.3
PER_ACTION = 0.5
ALOFT = 1.0


class Course(Struct, frozen=True):
    route: Route
    hex: Hex


def propellant_of(field: Battlefield, machine: Machine) -> int:
    """What the ordinary thrusters have left."""
    hardware = field.hardware(machine)
    return sum(hardware.propellant(machine, each) for each in hardware.unit.thrusters if each.direction != "T")


def course(
    known: Knowledge, machine: Machine, enemy: Machine, worth_at: Callable[[int], float], *, land: bool = False
) -> Course:
    """The best move, given what ending at each range from the enemy is worth. The enemy is taken to coast."""
    if known.field.on_ground:
        return _course_on_the_ground(known, machine, enemy, worth_at, land=land)
    field, engines = known.field, engines_of(known.field, machine)
    goal = _goal_of(field, machine)
    ahead = goal or end_of(enemy, enemy.inertia)
    later = goal or hexes.shifted(ahead, enemy.inertia)
    taken = {end_of(other, other.inertia) for other in known.battle.active() if other.id != machine.id}
    best, choice = -10 * LEAVING, Course(Route("", 0), end_of(machine, machine.inertia))
    for change in hexes.within(min(HARDEST_BURN, sum(engines.pushes))):
        inertia = hexes.plus(machine.inertia, change)
        place = end_of(machine, inertia)
        now, next_turn = hexes.distance(place, ahead), hexes.distance(hexes.shifted(place, inertia), later)
        worth = -4.0 * min(now, next_turn) if goal else worth_at(now) + worth_at(next_turn) / 3 - PER_HEX_AWAY * now
        worth -= _danger(field, machine, inertia, place) + COLLISION * (place in taken)
        worth -= 0 if goal or field.sees(place, ahead) else OUT_OF_SIGHT
        if worth - PER_THRUST * hexes.length(change) <= best:
            continue
        for facing in hexes.STEPS:
            hour = hexes.hour_of(hexes.offset(place, ahead), facing)
            facing_worth = worth - PER_TURN_AWRY * (1 + max(0, worth_at(now)) / 2) * (min(hour, 12 - hour) // 2)
            route = route_for(engines, change, facing) if facing_worth > best else None
            if route and facing_worth - PER_THRUST * route.thrust > best:
                best, choice = facing_worth - PER_THRUST * route.thrust, Course(route, place)
    return choice


def _course_on_the_ground(
    known: Knowledge, machine: Machine, enemy: Machine, worth_at: Callable[[int], float], *, land: bool
) -> Course:
    """The best move on the ground. A flier stays above the houses while it has propellant, unless it is to `land`."""
    field, goal = known.field, _goal_of(known.field, machine)
    altitude = 0 if land or propellant_of(field, machine) < LANDING_RESERVE else CRUISING_ALTITUDE
    most_thrust = HARDEST_BURN + (HARDEST_BURN if flies(field, machine) else 0)
    taken = {other.hex for other in known.battle.active() if other.id != machine.id}
    best, choice = -10 * LEAVING, Course(Route("", 0), machine.hex)
    for place, routes in ground_routes(field, machine, altitude, most_thrust).items():
        there = replace(machine, hex=place, altitude=next(iter(routes.values())).altitude)
        now = field.range(there, goal or enemy)
        worth = -4.0 * now if goal else worth_at(now) - PER_HEX_AWAY * now - PER_SHELTER * shelter(field, there).hit
        worth -= COLLISION * (place in taken) - ALOFT * field.is_airborne(there)
        if worth > best and not goal and not field.sees(there, enemy):
            worth -= max(0, worth_at(now)) + OUT_OF_SIGHT * (now < NEARBY)
        for facing, route in routes.items() if worth > best else ():
            hour = hexes.hour_of(hexes.offset(place, goal or enemy.hex), facing)
            awry = PER_TURN_AWRY * (1 + max(0, worth_at(now)) / 2) * (min(hour, 12 - hour) // 2)
            if (total := worth - awry - PER_THRUST * route.thrust - PER_ACTION * route.actions) > best:
                best, choice = total, Course(route, place)
    return choice


def _goal_of(field: Battlefield, machine: Machine) -> Hex | None:
    goals = (goal for goal in field.setup.scenario.goals if goal.side == field.side(machine.id))
    places = [place for goal in goals if machine.id in goal.machines for place in goal.hexes]
    return min(places, key=lambda place: hexes.distance(machine.hex, place), default=None)


def _danger(field: Battlefield, machine: Machine, inertia: Vector, place: Hex) -> float:
    after = hexes.shifted(place, inertia)
    if not field.board.has(place):
        return LEAVING
    danger = PER_HEX_TOO_FAST * max(0, hexes.length(inertia) - CRUISING_SPEED)
    if not field.board.has(after):
        danger += COLLISION * hexes.length(inertia)
    elif not field.board.has(hexes.shifted(after, inertia)):
        danger += hexes.length(inertia) / 2
    return danger + COLLISION * bool(field.asteroids and not field.asteroids.isdisjoint(path_of(machine, inertia)))
