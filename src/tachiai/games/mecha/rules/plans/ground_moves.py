"""A move on the ground: walking, jumping and flying (base-13, mecha-6-1c)."""

from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.scenario_checks import in_the_way
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.thrust import BURNS, TURNS, ThrustSupply, Travel, launched, paid_for
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message

CLIMB, DIVE = "U", "D"


def flies(field: Battlefield, machine: Machine) -> bool:
    return "flight" in field.unit(machine).traits


def step_cost(field: Battlefield, machine: Machine, place: Hex, sideways: bool = False) -> int:
    table, terrain = field.tables.ground, field.land.terrain(place)
    swims = terrain == "sea" and "amphibious" in field.unit(machine).traits
    return (table.swim if swims else table.terrain[terrain].cost) + table.sidestep * sideways


def points_to_enter_the_map(field: Battlefield, machine: Machine) -> int:
    """The movement points for entering the map. Never more than it has, so that it can always enter (match-3)."""
    if not machine.entering or field.is_airborne(machine):
        return 0
    return min(step_cost(field, machine, machine.hex), field.hardware(machine).walk(machine))


def hexes_per_thrust(field: Battlefield, machine: Machine) -> int:
    return field.tables.ground.hexes_per_thrust if flies(field, machine) else 1


def piloting_actions(field: Battlefield, manoeuvres: int) -> int:
    return manoeuvres // field.tables.ground.manoeuvres if field.has("mecha-6-1c") else 0


class GroundMove:
    """A move, followed step by step. A step that cannot be made is refused, and left out."""

    def __init__(self, field: Battlefield, machine: Machine, faults: Faults) -> None:
        self.field, self.machine, self.faults = field, machine, faults
        self.table, self.supply = field.tables.ground, ThrustSupply(field, machine)
        self.hex, self.facing, self.altitude = machine.hex, machine.facing, machine.altitude
        self.path = [machine.hex] if machine.entering else []
        self.altitudes = [machine.altitude] * len(self.path)
        self.walked = points_to_enter_the_map(field, machine)
        self.flown = self.air_turns = self.climbs = self.dives = 0

    @property
    def height(self) -> int:
        return self.altitude - self.field.land.floor(self.hex)

    def take(self, step: str) -> None:
        if step in TURNS:
            self._turn(TURNS[step])
        elif step in BURNS:
            self._step(int(step))
        elif step == CLIMB and self.altitude >= self.table.ceiling:
            self._refuse(Message("No machine can climb above altitude {ceiling}.", ceiling=self.table.ceiling))
        elif step == CLIMB:
            self.altitude, self.climbs = self.altitude + 1, self.climbs + 1
        elif step == DIVE and not (self.height and self.supply.ordinary):
            self._refuse(Message("Only a machine that is in the air, and still has thrust, can dive."))
        elif step == DIVE:
            self.altitude, self.dives = self.altitude - 1, self.dives + 1
        else:
            self._refuse(Message("On the ground, a move is made of L, R, U, D and the directions 1 to 6."))

    def _turn(self, clockwise: int) -> None:
        self.facing = hexes.turned(self.facing, clockwise)
        if self.height:
            self.air_turns += 1
        else:
            self.walked += self.table.turn

    def _step(self, direction: int) -> None:
        place = hexes.shifted(self.hex, hexes.STEPS[direction])
        floor = self.field.land.floor(place)
        if floor > self.altitude:
            self._refuse(in_the_way(place))
            return
        if self.height or floor < self.altitude:
            self.flown += 1
        else:
            self.walked += step_cost(self.field, self.machine, place, sideways=direction != self.facing)
        self.hex = place
        self.path.append(place)
        self.altitudes.append(self.altitude)

    def _refuse(self, message: Message) -> None:
        if all(problem.message.template != message.template for problem in self.faults.errors):
            self.faults.refuse("move", message, "base-13")


def travel_on_the_ground(field: Battlefield, machine: Machine, plan: Plan, faults: Faults, can_hover: bool) -> Travel:
    launched(field, machine, plan, faults)
    move, table = GroundMove(field, machine, faults), field.tables.ground
    for step in plan.move:
        move.take(step)
    if move.walked > (have := field.hardware(machine).walk(machine)):
        message = Message("The move takes {used} movement points, but there are {have}.", used=move.walked, have=have)
        faults.refuse("move", message, "base-13")
    supply, lift = move.supply, move.climbs * table.climb - (-move.flown // hexes_per_thrust(field, machine))
    thrust, turners = paid_for(field, supply, plan, lift, move.air_turns, faults)
    fall = move.height
    if fall and can_hover and thrust + table.hover <= supply.ordinary:
        for _ in range(table.hover):
            supply.draw(None)
        thrust, fall = thrust + table.hover, 0
    travel = Travel(move.facing, hexes.STILL, supply.burnt, thrust, turners, tuple(move.path), move.altitude - fall)
    manoeuvres = move.air_turns + move.climbs + move.dives
    return replace(travel, walked=move.walked, manoeuvres=manoeuvres, fall=fall, altitudes=tuple(move.altitudes))
