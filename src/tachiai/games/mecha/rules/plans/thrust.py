"""Paying for a move from the thrusters, and where it leads (base-4, mecha-7-1-2)."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.scenario_checks import NO_INERTIA, too_fast_a_start
from tachiai.games.mecha.hexes import Hex, Vector
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message
from tachiai.text.spelling import fold

TURNS = {"L": -1, "R": 1}
BURNS = "123456"


class Travel(Struct, frozen=True):
    """A move as it works out: its path, how the machine ends, and what it costs."""

    facing: int
    inertia: Vector
    burnt: dict[str, int]
    """All that each thruster has used in the battle, after this."""
    thrust: int
    """Ordinary thrust that the plan takes, which may be more than there is."""
    turners: int
    path: tuple[Hex, ...]
    altitude: int = 0
    walked: int = 0
    """The movement points that it takes on the ground."""
    manoeuvres: int = 0
    """Turns in the air, climbs and dives (mecha-6-1c)."""
    fall: int = 0
    """The levels that it drops at the end, down to `altitude`."""
    altitudes: tuple[int, ...] = ()
    """On the ground, its altitude as it enters each hex of the path."""

    def end(self, machine: Machine) -> Hex:
        return self.path[-1] if self.path else machine.hex

    def cut_short(self, steps: int, altitude: int) -> "Travel":
        """The move stopped early. It is paid for in full, and keeps the facing and inertia that it was to end with."""
        if (steps, altitude) == (len(self.path), self.altitude):
            return self
        return replace(self, path=self.path[:steps], altitudes=self.altitudes[:steps], altitude=altitude, fall=0)

    def applied_to(self, machine: Machine, end: Hex) -> Machine:
        moved = replace(machine, hex=end, facing=self.facing, inertia=self.inertia, burnt=self.burnt)
        return replace(moved, altitude=self.altitude, entering=False, launching=False)


class ThrustSupply:
    """What a machine's thrusters have left to give in this turn."""

    def __init__(self, field: Battlefield, machine: Machine) -> None:
        working = field.hardware(machine).thrust(machine)
        self.thrusters = [thruster for thruster, _ in working]
        self.left = {thruster.id: thrust for thruster, thrust in working}
        self.burnt = dict(machine.burnt)
        self.ordinary = sum(thrust for thruster, thrust in working if thruster.direction != "T")
        self.turners = sum(self.left.values()) - self.ordinary if field.has("mecha-7-1-2a") else 0

    def draw(self, direction: int | str | None) -> bool:
        """Take a point, if there is one, from the fullest thruster that pushes this way (None: any ordinary)."""
        able = [
            thruster
            for thruster in self.thrusters
            if self.left[thruster.id] and (thruster.direction == direction if direction else thruster.direction != "T")
        ]
        if not able:
            return False
        fullest = max(able, key=lambda thruster: thruster.propellant - self.burnt.get(thruster.id, 0)).id
        self.left[fullest] -= 1
        self.burnt[fullest] = self.burnt.get(fullest, 0) + 1
        return True


def as_move(written: str) -> str:
    return fold(written).upper().replace(" ", "")


def launched(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Machine:
    """The machine with the starting inertia that its plan chooses (match-5)."""
    if plan.start_inertia is None:
        return machine
    inertia, thrust = hexes.from_directions(plan.start_inertia), field.unit(machine).thrust
    if field.on_ground:
        message = NO_INERTIA
    elif not field.has("match-5"):
        message = Message("In this match every machine starts at rest.")
    elif not machine.launching:
        message = Message("Starting inertia is chosen in turn 1, and only if the scenario does not fix it.")
    elif hexes.length(inertia) > thrust:
        message = too_fast_a_start(thrust)
    else:
        return replace(machine, inertia=inertia)
    faults.refuse("start_inertia", message, "match-5")
    return machine


def travel_in_space(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Travel:
    supply = ThrustSupply(field, machine)
    facing, inertia, turns, burns = machine.facing, launched(field, machine, plan, faults).inertia, 0, 0
    unpaid = []
    for step in plan.move:
        if step in TURNS:
            facing, turns = hexes.turned(facing, TURNS[step]), turns + 1
        elif step in BURNS:
            inertia, burns = hexes.plus(inertia, hexes.STEPS[int(step)]), burns + 1
            if not supply.draw(hexes.turned(int(step), 1 - facing)):
                unpaid.append((step, facing))
    if not set(plan.move) <= {*TURNS, *BURNS}:
        faults.refuse("move", Message("A move is made of L, R and the directions 1 to 6."), "base-4")
    for step, faced in dict.fromkeys(unpaid):
        message = Message("Facing {facing}, no thrust is left that pushes toward {step}.", facing=faced, step=step)
        faults.refuse("move", message, "base-4")
    thrust, turners = paid_for(field, supply, plan, burns, turns, faults)
    return Travel(facing, inertia, supply.burnt, thrust, turners, path_of(machine, inertia))


def paid_for(
    field: Battlefield, supply: ThrustSupply, plan: Plan, burns: int, turns: int, faults: Faults
) -> tuple[int, int]:
    """Draw the thrust for the move, evasion, reaction and cover. Return the ordinary thrust and the T thrust used."""
    kept = _kept_for_reaction(field, plan, supply.turners, faults)
    free_turns = min(turns, supply.turners - kept)
    for _ in range(kept + free_turns):
        supply.draw("T")
    thrust = burns + turns - free_turns + plan.evasion + plan.reaction + plan.cover
    # In space, each burn has already been drawn from a thruster that pushes its way.
    for _ in range(min(thrust if field.on_ground else thrust - burns, supply.ordinary)):
        supply.draw(None)
    if thrust > supply.ordinary:
        message = Message("The plan takes {used} thrust, but there is {have}.", used=thrust, have=supply.ordinary)
        faults.refuse("move", message, "base-4")
    return thrust, kept + free_turns


def _kept_for_reaction(field: Battlefield, plan: Plan, turners: int, faults: Faults) -> int:
    allowed = turners if field.has("mecha-7-1-2b") else 0
    if plan.reaction_turns > allowed:
        message = Message("T thrusters can give a reaction move no more turns than {count}.", count=allowed)
        faults.refuse("reaction_turns", message, "mecha-7-1-2b")
    return min(plan.reaction_turns, allowed)


def path_of(machine: Machine, inertia: Vector) -> tuple[Hex, ...]:
    """Each hex that the machine would enter. One that is coming onto the map enters its own first (match-3)."""
    steps = hexes.straight(inertia)
    if machine.entering:
        return tuple(hexes.shifted(machine.hex, hexes.minus(step, steps[0])) for step in steps) or (machine.hex,)
    return hexes.path(machine.hex, inertia)


def end_of(machine: Machine, inertia: Vector) -> Hex:
    if machine.entering and inertia != hexes.STILL:
        return hexes.shifted(machine.hex, hexes.minus(inertia, hexes.straight(inertia)[0]))
    return hexes.shifted(machine.hex, inertia)
