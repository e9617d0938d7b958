"""Plans that are being written. They live on the server, and a page changes them one click at a time."""

from dataclasses import dataclass
from typing import Any

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.web.known_battle import KnownBattle
from tachiai.server.calls import Caller


@dataclass(frozen=True)
class Drafts:
    plans: dict[str, Data]
    """By machine: its draft, or else what is sealed."""
    seat: str | None
    """Whose plans the caller writes: their own, or those that the master has chosen to enter."""
    own: dict[str, Data]
    """That seat's plans as they were written, which the page sends back with each click."""
    request: str | None
    """The request that they answer. None if there are none."""


def drafts_for(caller: Caller, known: KnownBattle) -> Drafts:
    """Those of the caller's side alone. The master has what is sealed, and nobody's draft but their own."""
    match, view, is_master = caller.table.match, known.view, caller.seat == MASTER
    asked = view.asked if view.phase == "plan" and caller.seat else ()
    orders, writes_for = {}, None if is_master else caller.seat
    for seat in {view.machines[name].seat for name in asked}:
        request = match.open_requests.get(seat)
        if request is None or request.kind != "plans":
            continue
        draft = caller.stored.seating.drafts.get(MASTER if is_master else seat)
        if draft and draft.request == request.id:
            orders[seat], writes_for = draft.order, seat if is_master else writes_for
        elif sealed := match.sealed(seat):
            orders[seat] = sealed["order"]
        elif not is_master:
            orders[seat] = None
    plans = {}
    for name in (name for name in asked if view.machines[name].seat in orders):
        plan = _plan_in(orders[view.machines[name].seat], name)
        plans[name] = known.opening_plan(caller, name) if plan is None else plan
    own = {name: plan for name, plan in plans.items() if view.machines[name].seat == writes_for}
    return Drafts(plans, writes_for, own, match.open_requests[writes_for].id if writes_for and own else None)


def last_draft(caller: Caller, drafts: Drafts) -> dict[str, Data]:
    """The caller's own plans as they were last saved, for whichever request."""
    draft = caller.stored.seating.drafts.get(caller.seat or "")
    return {name: plan for name in drafts.own if draft and (plan := _plan_in(draft.order, name)) is not None}


def _plan_in(order: Any, name: str) -> Data | None:
    """A program can save anything at all as a draft."""
    try:
        plan: Data = order["plans"][name]
        typed(plan, Plan)
    except (TypeError, KeyError, OrderError):
        return None
    return plan if isinstance(plan, dict) else None
