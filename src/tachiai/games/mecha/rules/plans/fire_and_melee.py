"""Fire and melee in one plan (mecha-12-1, card-106)."""

from msgspec.structs import replace

from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.state import Machine
from tachiai.text import Message


def shared_out(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> Plan:
    """With the melee's share of the hit PP filled in, where the two must share. By default it is the smaller half."""
    melee, hardware, have = plan.melee, field.hardware(machine), plan.points.hit
    if melee is None:
        return plan
    if melee.pp is not None and plan.fire is None:
        faults.refuse("melee.pp", Message("A melee has PP of its own only in a plan that also fires."), "card-106")
    elif melee.pp and melee.pp > have:
        message = Message("The melee takes {used} hit PP, but there is {have}.", used=melee.pp, have=have)
        faults.refuse("melee.pp", message, "card-106")
    if plan.fire is None or not field.has("mecha-12-1"):
        return plan
    if "fire_and_melee" not in hardware.unit.traits:
        faults.refuse("melee", Message("A plan has fire or melee, never both."), "mecha-12-1")
        return plan
    if plan.reaction or plan.reaction_turns:
        faults.refuse("reaction", Message("A plan with both fire and melee has no reaction move."), "card-106")
    if melee.method not in (method.id for method in hardware.unit.melee if method.hidden):
        faults.refuse("melee.method", Message("Only the hidden arms can strike in a turn of fire."), "card-106")
    return replace(plan, melee=replace(melee, pp=have // 2)) if melee.pp is None else plan
