"""The order of the phases, and who is asked in each (base-2)."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.attack_numbers import is_dazzling
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.events import Planned, TurnBegan
from tachiai.games.mecha.rules.house import occasions
from tachiai.games.mecha.rules.orders import COAST, Plan
from tachiai.games.mecha.rules.phases import dazzle, faints, movement, parries, reactions, shifts, spot, targets
from tachiai.games.mecha.rules.phases.damage import settle
from tachiai.games.mecha.rules.phases.melee import fight
from tachiai.games.mecha.rules.phases.shots import FireAttack
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.review import review
from tachiai.games.mecha.rules.result import judge
from tachiai.games.mecha.rules.state import Battle, Machine, Phase
from tachiai.games.mecha.rules.turn import Turn
from tachiai.games.mecha.rules.vain_attacks import count_vain_attacks

PHASES: tuple[Phase, ...] = tuple(phase for phase in get_args(Phase) if phase != "field")


def _has_yet_to_plan(field: Battlefield, battle: Battle, machine: Machine) -> bool:
    """Whether a machine's plan is awaited. A player who has offered to resign plans only if that fails (match-7)."""
    resigning = battle.offer is not None and battle.offer.seat == field.seat(machine.id)
    return not machine.fainted and machine.plan.outcome is None and not resigning


def _checked_plan(field: Battlefield, battle: Battle, machine: Machine, plan: Plan, faults: Faults) -> Plan:
    return review(field, machine, plan, faults).after.plan


def take_plans(turn: Turn, plans: Mapping[str, Plan]) -> None:
    for name, plan in sorted(plans.items()):
        turn.log(Planned(name, plan, audience=turn.field.own_side(turn.change(name, plan=plan))))


def attack(turn: Turn) -> None:
    before = turn.battle
    for machine in before.active():
        plan, declared = machine.plan, machine.declared
        if declared and not machine.in_action:
            turn.note(machine, "prevented", "base-10")
            thwarts.out_of_action(turn, machine)
        elif declared:
            if plan.fire and not is_dazzling(turn.field, machine):
                FireAttack(turn, before, machine, plan.fire).resolve(declared)
            if plan.strike:
                fight(turn, before, machine, plan.strike, declared)
    for machine in before.active():
        count_vain_attacks(turn, before, machine)
    settle(turn, before)
    turn.field = turn.field.during(turn.battle)


def _refreshed(machine: Machine) -> Machine:
    passing = replace(machine, shaken=machine.lpp, lpp=0, collided_with=(), blinded=False, stunned=False)
    return replace(passing, declared=None, cover=None, plan=COAST, parries=(), dazzled=False, flashes={})


def begin_turn(turn: Turn) -> None:
    occasions.roll_after_the_turn(turn)
    machines = {name: _refreshed(machine) for name, machine in turn.battle.machines.items()}
    turn.set(turn=turn.battle.turn + 1, phase="recover", machines=machines)
    turn.log(TurnBegan())
    spot.share(turn)
    shifts.check_ranges(turn)


class AskingPhase(NamedTuple):
    is_asked: Callable[[Battlefield, Battle, Machine], bool]
    checked: Callable[[Battlefield, Battle, Machine, Any, Faults], object]
    """Checks one machine's answer, and fills it in."""
    resolve: Callable[[Turn, Mapping[str, Any]], None]


ASKING: dict[Phase, AskingPhase] = {
    "plan": AskingPhase(_has_yet_to_plan, _checked_plan, take_plans),
    "targets": AskingPhase(targets.is_asked, targets.checked, targets.declare),
    "reactions": AskingPhase(reactions.is_asked, reactions.checked, reactions.react),
    "shifts": AskingPhase(shifts.is_asked, shifts.checked, shifts.shift),
    "parries": AskingPhase(parries.is_asked, parries.checked, parries.choose),
}
AUTOMATIC: dict[Phase, Callable[[Turn], None]] = {
    "recover": faints.recover,
    "move": movement.move,
    "spot": spot.spot,
    "attack": attack,
    "faint": faints.faint,
    "end": begin_turn,
}


def update_status(turn: Turn) -> None:
    """See whether the battle is over and, if not, whom the coming phase waits for."""
    judge(turn)
    battle, asking = turn.battle, ASKING.get(turn.battle.phase)
    if asking and not battle.ending:
        turn.set(asked=tuple(each.id for each in battle.active() if asking.is_asked(turn.field, battle, each)))
    elif battle.asked:
        turn.set(asked=())


def resolve_phase(turn: Turn, answers: Mapping[str, Any]) -> bool:
    """Resolve one phase, and say whether the next can follow: nobody has to be asked, and the battle is not over."""
    phase, logged = turn.battle.phase, len(turn.step.events)
    dazzle.as_a_phase_begins(turn)
    if phase in ASKING:
        ASKING[phase].resolve(turn, answers)
    else:
        AUTOMATIC[phase](turn)
    if turn.field.tables_after:
        occasions.roll_after(turn, turn.step.events[logged:])
    turn.set(phase=PHASES[(PHASES.index(phase) + 1) % len(PHASES)])
    update_status(turn)
    return not (turn.battle.asked or turn.battle.ending)


def resolve_phases(turn: Turn, answers: Mapping[str, Any]) -> None:
    while resolve_phase(turn, answers):
        answers = {}
