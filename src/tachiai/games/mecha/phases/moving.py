"""The move phase (base-4)."""

from tachiai.games.mecha import hexes
from tachiai.games.mecha.events import Handled, Moved
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.phases import collisions
from tachiai.games.mecha.phases.damage import settle
from tachiai.games.mecha.planning.faults import Faults
from tachiai.games.mecha.planning.hands import after_swaps
from tachiai.games.mecha.planning.thrust import burn_for, path_of
from tachiai.games.mecha.state import Machine
from tachiai.games.mecha.turn import Turn


def move(turn: Turn) -> None:
    before = turn.battle
    arrived = [machine.id for machine in before.active() if _travel(turn, machine)]
    settle(turn, before)
    for machine in turn.battle.active():
        if not turn.field.board.has(machine.hex):
            turn.remove(machine.id, "left", "match-6")
    collisions.meet(turn, arrived)


def _travel(turn: Turn, machine: Machine) -> bool:
    """Whether it came into another hex."""
    field, plan = turn.field, machine.plan
    burn = burn_for(field, machine, plan, Faults())
    _log_swaps(turn, machine)
    turn.put(after_swaps(field, machine, plan, Faults()))
    path = path_of(machine, burn.inertia)
    rock = _first_asteroid_hit(turn, machine, path)
    travelled = path[: path.index(rock)] if rock else path
    end = travelled[-1] if travelled else machine.hex
    moved = turn.put(burn.applied_to(turn[machine.id], end))
    start, rule = (None, "match-3") if machine.entering else (machine.hex, "base-4")
    inertia = "" if rock else hexes.as_directions(burn.inertia)
    turn.log(Moved(machine.id, start, travelled, end, burn.facing, inertia, rule))
    if rock:
        collisions.crash(turn, moved, rock)
    return bool(travelled)


def _first_asteroid_hit(turn: Turn, machine: Machine, path: tuple[Hex, ...]) -> Hex | None:
    rocks = (place for place in path if place in turn.field.asteroids)
    return next((rock for rock in rocks if collisions.hits_asteroid(turn, machine, rock)), None)


def _log_swaps(turn: Turn, machine: Machine) -> None:
    plan = machine.plan
    for weapon in plan.drop:
        turn.log(Handled(machine.id, weapon, "dropped", "mecha-6-1w"))
    for weapon in plan.stow:
        turn.log(Handled(machine.id, weapon, "stowed", "mecha-6-1w"))
    for _, weapon in sorted(plan.draw.items()):
        turn.log(Handled(machine.id, weapon, "drawn", "mecha-5-2g"))
    for index, weapon in enumerate(plan.reload):
        if weapon in machine.jammed and weapon not in plan.reload[:index]:
            turn.log(Handled(machine.id, weapon, "cleared", "base-3"))
        else:
            turn.log(Handled(machine.id, weapon, "reloaded", "mecha-6-1m", audience=turn.field.confidants(machine)))
