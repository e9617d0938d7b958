"""Choosing a move: to the place that a bot likes best, clear of rocks and other machines, and able to stop in time."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.bots import destinations
from tachiai.games.mecha.bots.destinations import Destination
from tachiai.games.mecha.bots.knowledge import Knowledge
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.plans.ground_moves import flies
from tachiai.games.mecha.rules.plans.space_routes import Route
from tachiai.games.mecha.rules.plans.thrust import ThrustSupply, end_of, path_of
from tachiai.games.mecha.rules.state import Machine

HARDEST_BURN = 3
HARDEST_BRAKING = 5
CRUISING_SPEED = 3
CRUISING_ALTITUDE = 2
LANDING_RESERVE = 10
PROPELLANT_TO_STOP = 4
"""What is kept for each hex of speed, since a thruster can be shot away with its tank."""
# Worth is counted in points of damage.
PER_THRUST = 0.1
SHORTAGE = 4.0
"""Divided by the propellant that is left, this is added to the price of thrust."""
PER_HEX_TOO_FAST = 0.6
PER_TURN_AWRY = 0.5
PER_HEX_TO_THE_GOAL = 4.0
COLLISION = 5.0
LEAVING = 100.0
PER_ACTION = 0.5
ALOFT = 1.0


class Course(NamedTuple):
    route: Route
    machine: Machine
    """The machine at its end."""


class Prospect(Protocol):
    """What ending a move in one place is worth."""

    @property
    def at_best(self) -> float:
        """No less than it is worth with any facing."""

    def facing(self, facing: int, thrust: int) -> float:
        """What it is worth with a facing, after so much thrust."""


class Preference(Protocol):
    """How a bot judges the places that it can get to."""

    @property
    def mark(self) -> Hex:
        """The hex that it wants to face."""

    def prospect(self, there: Machine, thrust: int) -> Prospect: ...


def propellant_of(field: Battlefield, machine: Machine) -> int:
    """What the ordinary thrusters that still work have left."""
    hardware = field.hardware(machine)
    return sum(hardware.propellant(machine, each) for each, _ in hardware.thrust(machine) if each.direction != "T")


def price_of_thrust(propellant: int) -> float:
    return PER_THRUST + SHORTAGE / max(1, propellant)


def course(known: Knowledge, machine: Machine, preference: Preference, *, land: bool = False) -> Course:
    """The best move. Places are tried from the most promising down, until none could beat the best so far."""
    field, goal = known.field, goal_of(known.field, machine)
    hazards = Hazards(known, machine)
    price, mark = price_of_thrust(hazards.propellant), goal if goal and field.on_ground else preference.mark
    hopes = []
    for stop in _destinations(field, machine, hazards, land=land):
        prospect, errand = preference.prospect(stop.machine, stop.least_thrust), _errand(stop.machine, goal)
        hopes.append((prospect.at_best + errand - price * stop.least_thrust, errand, prospect, stop))
    best, choice = -10 * LEAVING, Course(Route("", 0), replace(machine, hex=end_of(machine, machine.inertia)))
    for hope, errand, prospect, stop in sorted(hopes, key=lambda each: -each[0]):
        if hope <= best:
            break
        risk, toward = hazards.of(stop.machine), hexes.offset(stop.machine.hex, mark)
        for facing in hexes.STEPS if hope - risk > best else ():
            hour = hexes.hour_of(toward, facing)
            loss = risk + PER_TURN_AWRY * (min(hour, 12 - hour) // 2)
            if hope - loss > best and (route := stop.route_facing(facing)):
                loss += price * route.thrust + PER_ACTION * route.actions
                if (worth := prospect.facing(facing, route.thrust) + errand - loss) > best:
                    best, choice = worth, Course(route, replace(stop.machine, facing=facing))
    return choice


def _destinations(field: Battlefield, machine: Machine, hazards: "Hazards", *, land: bool) -> Iterator[Destination]:
    """A flier stays above the houses while it has propellant, unless it is to `land`."""
    if not field.on_ground:
        to_stop = min(hexes.length(machine.inertia), HARDEST_BRAKING)
        return destinations.in_space(field, machine, max(HARDEST_BURN, to_stop))
    altitude = 0 if land or hazards.propellant < LANDING_RESERVE else CRUISING_ALTITUDE
    return destinations.on_the_ground(field, machine, altitude, HARDEST_BURN * (2 if flies(field, machine) else 1))


def goal_of(field: Battlefield, machine: Machine) -> Hex | None:
    """The nearest of the hexes that the scenario sends a machine to."""
    goals = (goal for goal in field.setup.scenario.goals if goal.side == field.side(machine.id))
    places = [place for goal in goals if machine.id in goal.machines for place in goal.hexes]
    return min(places, key=lambda place: hexes.distance(machine.hex, place), default=None)


def _errand(there: Machine, goal: Hex | None) -> float:
    if goal is None:
        return 0.0
    now, next_turn = hexes.distance(there.hex, goal), hexes.distance(end_of(there, there.inertia), goal)
    return -PER_HEX_TO_THE_GOAL * min(now, next_turn)


class Hazards:
    """What one machine's moves risk: collisions, and a speed that it cannot lose before the edge of the map."""

    def __init__(self, known: Knowledge, machine: Machine) -> None:
        self.field, self.machine = known.field, machine
        self.propellant = propellant_of(known.field, machine)
        self.has_a_goal = goal_of(known.field, machine) is not None
        self.braking = min(HARDEST_BURN, ThrustSupply(known.field, machine).ordinary // 2)
        self.taken = {end_of(other, other.inertia) for other in known.battle.active() if other.id != machine.id}

    def of(self, there: Machine) -> float:
        field, risk = self.field, COLLISION * (there.hex in self.taken)
        if field.on_ground:
            return risk + ALOFT * (flies(field, there) and not field.is_airborne(there))
        speed = hexes.length(there.inertia)
        risk += COLLISION * (not field.asteroids.isdisjoint(path_of(self.machine, there.inertia)))
        risk += PER_HEX_TOO_FAST * max(0, speed - CRUISING_SPEED)
        risk += 0 if self.has_a_goal else COLLISION * max(0, speed - self.propellant // PROPELLANT_TO_STOP)
        return risk + self._of_the_edge(there, speed)

    def _of_the_edge(self, there: Machine, speed: int) -> float:
        board, next_turn = self.field.board, hexes.shifted(there.hex, there.inertia)
        if not board.has(next_turn):
            return COLLISION * speed
        if board.has(hexes.shifted(next_turn, there.inertia)):
            return 0.0
        return speed / 2 + COLLISION * max(0, speed - 2 * self.braking)
