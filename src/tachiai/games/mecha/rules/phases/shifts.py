"""Remote weapons on the move, and the phase in which they shift (base-12, mecha-50b, mecha-52-6)."""

from collections.abc import Mapping

from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import RemoteMoved
from tachiai.games.mecha.rules.orders import Placements
from tachiai.games.mecha.rules.phases import collisions
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.remotes.close_order import on_its_target
from tachiai.games.mecha.rules.remotes.control import with_range_checked
from tachiai.games.mecha.rules.remotes.placement import filled_in, placed, shift_limits
from tachiai.games.mecha.rules.state import Battle, Machine
from tachiai.games.mecha.rules.turn import Turn


def is_asked(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    return machine.plan.standing.shift is None and bool(shift_limits(field, machine))


def checked(field: Battlefield, battle: Battle, machine: Machine, wanted: Placements, faults: Faults) -> Placements:
    return filled_in(field, machine, wanted, shift_limits(field, machine), faults)


def shift(turn: Turn, answers: Mapping[str, Placements]) -> None:
    field, before = turn.field, turn.battle
    launchers = [machine for machine in before.active() if machine.remotes]
    for machine in launchers:
        limits, placings = shift_limits(field, machine), answers.get(machine.id, {})
        if machine.plan.standing.shift == "close":
            placings = on_its_target(field, before, machine, limits)
        send(turn, placed(field, machine, placings, limits, Faults()))
    if launchers:
        collisions.collide_remotes(turn, before, ())


def send(turn: Turn, machine: Machine) -> None:
    """Move a machine's remote weapons to where this copy of the machine has them, and log the moves."""
    earlier, remotes = turn[machine.id].remotes, turn.field.hardware(machine).remotes
    if machine.remotes == earlier:
        return
    turn.change(machine.id, remotes=machine.remotes)
    for name in sorted({*earlier, *machine.remotes}):
        old, new = earlier.get(name), machine.remotes.get(name)
        if old != new:
            start, end = old.hex if old else None, new.hex if new else None
            rule = remotes[name].rule if name in remotes else "base-12"
            turn.log(RemoteMoved(machine.id, name, start, end, (new or machine).facing, rule))


def check_ranges(turn: Turn) -> None:
    """Mark the remote weapons that are out of control range as a turn begins. Without mecha-50b they are lost."""
    for machine in turn.battle.active():
        if machine.remotes:
            for name, drone in sorted(turn.put(with_range_checked(turn.field, machine)).remotes.items()):
                if drone.adrift and not turn.field.has("mecha-50b"):
                    turn.lose_remote(machine.id, name, "base-12")
