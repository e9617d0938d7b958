"""What follows from any correction."""

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.mecha.content.maps import not_on_the_map
from tachiai.games.mecha.content.scenario_checks import in_the_way
from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import COAST
from tachiai.games.mecha.rules.phases.form_changes import bring_along
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import as_if_docked, outfitted
from tachiai.games.mecha.rules.remotes.control import with_range_checked
from tachiai.games.mecha.rules.state import Battle, Machine, Phase, Status
from tachiai.games.mecha.rules.turn import Turn

GIVEN_UP = ("resigned", "forfeited")
BEFORE_THE_PLANS = ("recover", "plan")


def recheck_machines(turn: Turn) -> None:
    """After a correction, decide again which machines are destroyed or carried, and refuse an impossible place."""
    field = turn.field
    for machine in turn.battle.machines.values():
        if machine.status in ("active", "destroyed"):
            turn.change(machine.id, status="destroyed" if field.condition(machine).fatal else "active")
        if turn[machine.id].active and not field.board.has(machine.hex):
            raise OrderError(not_on_the_map(machine.hex), field="changes", rule="match-1")
        if turn[machine.id].active and field.land.floor(machine.hex) > machine.altitude:
            raise OrderError(in_the_way(machine.hex), field="changes", rule="base-13")
        if turn.battle.phase in BEFORE_THE_PLANS:
            turn.put(with_range_checked(field, replace(turn[machine.id], plan=COAST)))
    for machine in turn.battle.machines.values():
        if not machine.active:
            turn.change(machine.id, remotes={})
        if machine.form == "docked" and machine.partner and turn[machine.partner].status not in GIVEN_UP:
            partner = turn[machine.partner]
            carried: Status = "destroyed" if field.condition(partner).fatal else "docked"
            turn.change(partner.id, status=carried if machine.active or carried == "destroyed" else machine.status)
    bring_along(turn)
    for machine in turn.battle.machines.values():
        turn.put(with_attack_checked(field, turn.battle.phase, machine))


def with_attack_checked(field: Battlefield, phase: Phase, machine: Machine) -> Machine:
    """Cancel an attack whose weapon the machine lacks, in the form that it will have after its move."""
    plan, attacker = machine.plan, machine
    if phase == "move":
        attacker = as_if_docked(field, outfitted(field, machine, plan, Faults()), plan)
    hardware = field.hardware(attacker)
    weapon = hardware.weapons.get(plan.fire.weapon) if plan.fire else None
    can_fire = not plan.fire or (weapon is not None and (weapon.remote is not None or not plan.fire.remote))
    if can_fire and (not plan.strike or plan.strike.method in hardware.methods):
        return machine
    return replace(machine, plan=replace(plan, fire=None, melee=None), declared=None)


def tell_of_lost_attacks(turn: Turn, before: Battle) -> None:
    """Tell each side of a planned attack that the correction has taken away."""
    for old in before.active():
        new = turn[old.id]
        is_dropped = (old.plan.fire or old.plan.strike) and not (new.plan.fire or new.plan.strike)
        if turn.battle.phase != "plan" and (is_dropped or (old.declared and not new.declared)):
            thwarts.tell(turn, old, "corrected")
