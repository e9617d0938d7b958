"""Changes of form as the move ends: docking, undocking, and the events of a transformation (base-14)."""

from msgspec.structs import replace

from tachiai.games.mecha.rules import thwarts
from tachiai.games.mecha.rules.events import Handled, Transformed
from tachiai.games.mecha.rules.plans.forms import can_carry, changed_to
from tachiai.games.mecha.rules.state import Machine
from tachiai.games.mecha.rules.turn import Turn


def log_change(turn: Turn, old: Machine, new: Machine) -> None:
    turn.log(Transformed(new.id, new.hex, new.form, old.partner))
    plan, rule = old.plan, "mecha-6-1t" if turn.field.has("mecha-6-1t") and new.form == "ma" else "base-14"
    for item in sorted({*old.hands.values(), *plan.draw.values()} - {*plan.drop, *plan.stow, *new.hands.values()}):
        turn.log(Handled(new.id, item, "lost" if item in new.dropped else "stowed", rule))


def dock(turn: Turn) -> None:
    for name in [machine.id for machine in turn.battle.active() if machine.plan.dock]:
        machine = turn[name]
        other = turn[str(machine.plan.dock)]
        if machine.partner:
            continue
        if not (
            other.active and other.plan.dock == name and (other.hex, other.altitude) == (machine.hex, machine.altitude)
        ):
            _fail_to_dock(turn, machine)
        elif can_carry(turn.field, name, other.id):
            turn.change(other.id, status="docked", partner=name, remotes={})
            docked = turn.put(replace(changed_to(turn.field, machine, "docked"), partner=other.id))
            turn.log(Transformed(name, machine.hex, "docked", other.id))
            _cancel_a_foreign_attack(turn, docked)
            if other.plan.fire or other.plan.strike:
                thwarts.tell(turn, other, "carried")


def _fail_to_dock(turn: Turn, machine: Machine) -> None:
    turn.note(machine, "not_docked", "base-14", secret=True)
    if can_carry(turn.field, machine.id, str(machine.plan.dock)):
        _cancel_a_foreign_attack(turn, machine)


def _cancel_a_foreign_attack(turn: Turn, machine: Machine) -> None:
    """Cancel an attack that was planned with a weapon which only the other form has."""
    forms, plan = turn.field.forms_of(machine.id), machine.plan
    used = [*([plan.fire.weapon] if plan.fire else []), *([plan.strike.method] if plan.strike else [])]
    planned_for = forms["docked" if turn.field.has("mecha-5-2g") else "ms"]
    if any(forms[machine.form].armament.get(name) != planned_for.armament[name] for name in used):
        turn.change(machine.id, plan=replace(plan, fire=None, melee=None))
        thwarts.tell(turn, machine, "other_form")


def bring_along(turn: Turn) -> None:
    """Move each carried machine to its carrier. One that has undocked is let go here, after the collisions."""
    for machine in turn.battle.active():
        if machine.partner:
            place = {"hex": machine.hex, "facing": machine.facing, "altitude": machine.altitude}
            turn.change(machine.partner, inertia=machine.inertia, **place)
            if machine.form != "docked":
                status = turn[machine.partner].status
                turn.change(machine.partner, status="active" if status == "docked" else status)
                turn.part(machine.id, machine.partner)
