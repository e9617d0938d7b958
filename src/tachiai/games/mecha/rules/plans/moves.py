"""A plan's move, in space or on the ground, and in the form that makes it (mecha-5-2g)."""

from msgspec.structs import replace

from tachiai.games.mecha.hexes import STILL
from tachiai.games.mecha.rules.battlefield import Field
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.ground_moves import flies, march_for
from tachiai.games.mecha.rules.plans.thrust import Burn, burn_for
from tachiai.games.mecha.rules.state import Machine


def mover(machine: Machine, ready: Machine, plan: Plan) -> Machine:
    return replace(machine, form=ready.form) if plan.transform == "before" else machine


def travel(field: Field, machine: Machine, plan: Plan, faults: Faults) -> tuple[Machine, Burn]:
    """The machine after its swaps and any change of form, and the move that is still to be applied to it."""
    ready = outfitted(field, machine, plan, faults)
    if field.on_ground:
        can_hover = flies(field, ready) and not machine.fainted
        burn = march_for(field, mover(machine, ready, plan), plan, faults, can_hover=can_hover)
    else:
        burn = burn_for(field, mover(machine, ready, plan), plan, faults)
    if field.has("match-6") or field.board.has(burn.end(machine)):
        return ready, burn
    return ready, _stopped_at_the_edge(field, machine, burn)


def _stopped_at_the_edge(field: Field, machine: Machine, burn: Burn) -> Burn:
    steps = max((index + 1 for index, place in enumerate(burn.path) if field.board.has(place)), default=0)
    floor = field.altitude(burn.path[steps - 1] if steps else machine.hex)
    return replace(burn.cut_short(steps, max(burn.altitude, floor)), inertia=STILL, fall=burn.fall)
