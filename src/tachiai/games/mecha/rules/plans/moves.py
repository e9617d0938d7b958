"""A plan's move, in space or on the ground, and in the form that makes it (mecha-5-2g)."""

from msgspec.structs import replace

from tachiai.games.mecha.hexes import STILL
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.rules.plans.faults import Faults
from tachiai.games.mecha.rules.plans.forms import outfitted
from tachiai.games.mecha.rules.plans.ground_moves import flies, travel_on_the_ground
from tachiai.games.mecha.rules.plans.thrust import Travel, travel_in_space
from tachiai.games.mecha.rules.state import Machine


def in_moving_form(machine: Machine, ready: Machine, plan: Plan) -> Machine:
    return replace(machine, form=ready.form) if plan.transform == "before" else machine


def planned_move(field: Battlefield, machine: Machine, plan: Plan, faults: Faults) -> tuple[Machine, Travel]:
    """The machine after its swaps and any change of form, and the move that is still to be applied to it."""
    ready = outfitted(field, machine, plan, faults)
    if field.on_ground:
        can_hover = flies(field, ready) and not machine.fainted
        travel = travel_on_the_ground(field, in_moving_form(machine, ready, plan), plan, faults, can_hover=can_hover)
    else:
        travel = travel_in_space(field, in_moving_form(machine, ready, plan), plan, faults)
    if field.has("match-6") or field.board.has(travel.end(machine)):
        return ready, travel
    return ready, _stopped_at_the_edge(field, machine, travel)


def _stopped_at_the_edge(field: Battlefield, machine: Machine, travel: Travel) -> Travel:
    steps = max((index + 1 for index, place in enumerate(travel.path) if field.board.has(place)), default=0)
    floor = field.altitude(travel.path[steps - 1] if steps else machine.hex)
    return replace(travel.cut_short(steps, max(travel.altitude, floor)), inertia=STILL, fall=travel.fall)
