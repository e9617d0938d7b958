"""Transforming, docking and undocking, and what they do to the hands (base-14, mecha-5-2g, mecha-6-1t)."""

from msgspec.structs import replace

from tachiai.games.mecha.content.scenario_checks import ONE_FORM
from tachiai.games.mecha.content.unit import FormName
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.hardware import held_key
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.weapon_swaps import after_swaps
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def form_actions(field: Battlefield, plan: Plan) -> int:
    table = field.tables.special
    return table.transform * bool(plan.transform) + table.dock * bool(plan.dock or plan.undock)


def can_transform(field: Battlefield, machine: Machine) -> bool:
    return machine.form != "docked" and "ma" in field.forms_of(machine.id)


def can_carry(field: Battlefield, machine: str, other: str) -> bool:
    """Whether a machine has a docked form that takes in the other."""
    form = field.first_form(machine).unit.docked
    allied = other != machine and other in field.entrants and field.side(other) == field.side(machine)
    return form is not None and allied and field.entrants[other].unit == form.partner


def docks_with(field: Battlefield, machine: Machine) -> list[str]:
    if machine.form != "ms":
        return []
    return [
        name
        for name in sorted(field.entrants)
        if can_carry(field, machine.id, name) or can_carry(field, name, machine.id)
    ]


def changed_to(field: Battlefield, machine: Machine, form: FormName) -> Machine:
    """The machine in another form. What that cannot hold is stowed or falls, and a broken weapon is lost."""
    old, new = field.hardware(machine), field.forms_of(machine.id)[form]
    hands = {arm: item for arm, item in machine.hands.items() if new.can_hold(arm, item)}
    lost = {item for item in old.held if held_key(item) in old.condition(machine).destroyed and item not in new.held}
    if form == "ma" and not new.arms and field.has("mecha-6-1t"):
        lost.update(item for item in machine.hands.values() if item not in new.armament)
    return replace(machine, form=form, hands=hands, dropped=(*machine.dropped, *sorted(lost - {*machine.dropped})))


def outfitted(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Machine:
    """The machine after its swaps, and its transformation or undocking. The swaps are made in a form with hands."""
    if not (plan.transform or plan.dock or plan.undock):
        return after_swaps(field, machine, plan, faults)
    form = _planned_form(field, machine, plan, faults)
    if form == machine.form:
        return after_swaps(field, machine, plan, faults)
    if machine.form == "ma":
        return after_swaps(field, changed_to(field, machine, form), plan, faults)
    return changed_to(field, after_swaps(field, machine, plan, faults), form)


def _planned_form(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> FormName:
    if sum(map(bool, (plan.transform, plan.dock, plan.undock))) > 1:
        faults.refuse("", Message("A plan can transform, dock or undock, but only one of them."), "base-14")
    elif plan.dock and plan.dock not in docks_with(field, machine):
        faults.refuse("dock", not_among(plan.dock, docks_with(field, machine)), "base-14")
    elif plan.undock and machine.form != "docked":
        faults.refuse("undock", Message("This machine is not docked."), "base-14")
    elif plan.transform and not can_transform(field, machine):
        faults.refuse("transform", ONE_FORM, "base-14")
    elif plan.transform == "before" and not field.has("mecha-5-2g"):
        faults.refuse("transform", Message("A transformation comes after the move."), "mecha-5-2g")
    elif not plan.dock:
        return "ma" if machine.form == "ms" else "ms"
    return machine.form


def as_if_docked(field: Battlefield, machine: Machine, plan: Plan) -> Machine:
    """The machine in the docked form, if it plans to dock. Docking ends with the move, so that form attacks."""
    if plan.dock and machine.form == "ms" and can_carry(field, machine.id, plan.dock) and field.has("mecha-5-2g"):
        return replace(changed_to(field, machine, "docked"), partner=plan.dock)
    return machine
