"""The order of the phases, and who is asked in each (base-2)."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from msgspec.structs import replace

from tachiai.games.mecha.rules.attack_numbers import is_dazzling
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Planned, TurnBegan
from tachiai.games.mecha.rules.orders import COAST, Plan
from tachiai.games.mecha.rules.phases import dazzle, faints, movement, parries, reactions, shifts, spot, targets
from tachiai.games.mecha.rules.phases.damage import settle
from tachiai.games.mecha.rules.phases.melee import fight
from tachiai.games.mecha.rules.phases.shots import FireAttack
from tachiai.games.mecha.rules.result import judge
from tachiai.games.mecha.rules.state import Battle, Machine, Phase
from tachiai.games.mecha.rules.turn import Turn

PHASES: tuple[Phase, ...] = tuple(phase for phase in get_args(Phase) if phase != "field")


def _has_yet_to_plan(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    """Whether a machine's plan is awaited. A player who has offered to resign plans only if that fails (match-7)."""
    resigning = battle.offer is not None and battle.offer.seat == field.seat(machine.id)
    return not machine.fainted and machine.plan.outcome is None and not resigning


IS_ASKED: dict[Phase, Callable[[Battlefield, Battle, Machine], bool]] = {
    "plan": _has_yet_to_plan,
    "targets": targets.is_asked,
    "reactions": reactions.is_asked,
    "shifts": shifts.is_asked,
    "parries": parries.is_asked,
}


def take_plans(turn: Turn, plans: Mapping[str, Plan]) -> None:
    for name, plan in sorted(plans.items()):
        turn.log(Planned(name, plan, audience=turn.field.own_side(turn.change(name, plan=plan))))


def attack(turn: Turn) -> None:
    before = turn.battle
    for machine in before.active():
        plan, declared = machine.plan, machine.declared
        if declared and not machine.in_action:
            turn.note(machine, "prevented", "base-10")
        elif declared:
            if plan.fire and not is_dazzling(turn.field, machine):
                FireAttack(turn, before, machine, plan.fire).resolve(declared)
            if plan.strike:
                fight(turn, before, machine, plan.strike, declared)
    settle(turn, before)
    turn.field = turn.field.during(turn.battle)


def _refreshed(machine: Machine) -> Machine:
    passing = replace(machine, shaken=machine.lpp, lpp=0, collided_with=(), blinded=False, stunned=False)
    return replace(passing, declared=None, cover=None, plan=COAST, parries=(), dazzled=False, flashes={})


def begin_turn(turn: Turn) -> None:
    machines = {name: _refreshed(machine) for name, machine in turn.battle.machines.items()}
    turn.set(turn=turn.battle.turn + 1, phase="recover", machines=machines)
    turn.log(TurnBegan())
    spot.share(turn)
    shifts.check_ranges(turn)


RUN: dict[Phase, Callable[[Turn, Mapping[str, Any]], None]] = {
    "recover": lambda turn, _: faints.recover(turn),
    "plan": lambda turn, _: None,
    "move": lambda turn, _: movement.move(turn),
    "spot": lambda turn, _: spot.spot(turn),
    "targets": targets.declare,
    "reactions": reactions.react,
    "shifts": shifts.shift,
    "parries": parries.choose,
    "attack": lambda turn, _: attack(turn),
    "faint": lambda turn, _: faints.faint(turn),
    "end": lambda turn, _: begin_turn(turn),
}


def update_status(turn: Turn) -> None:
    """See whether the battle is over and, if not, whom the coming phase waits for."""
    judge(turn)
    battle, is_asked = turn.battle, IS_ASKED.get(turn.battle.phase)
    waiting = battle.active() if is_asked and not battle.ending else []
    turn.set(asked=tuple(machine.id for machine in waiting if is_asked and is_asked(turn.field, battle, machine)))


def resolve_phases(turn: Turn, answers: Mapping[str, Any]) -> None:
    """Resolve phases until somebody has to be asked, or the battle is over."""
    while True:
        phase = turn.battle.phase
        dazzle.as_a_phase_begins(turn)
        RUN[phase](turn, answers)
        turn.set(phase=PHASES[(PHASES.index(phase) + 1) % len(PHASES)])
        update_status(turn)
        if turn.battle.asked or turn.battle.ending:
            return
        answers = {}
