"""Plans that are being written. They live on the server, and a page changes them one click at a time."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import msgspec

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.view import BattleView
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.credentials import hashed
from tachiai.store import seats
from tachiai.text import Message, Technical

Edit = Mapping[str, Any]
"""New values by path, such as "fire.shots.0.aim". None takes a key away."""


def opening_plan(caller: Caller, view: BattleView, name: str) -> Data:
    """A first draft: it tries to spot an untracked enemy, and keeps the last plan's standing orders."""
    own = view.machines[name]
    enemies = {other for other, each in view.machines.items() if each.side != own.side and each.state.active}
    tracked = set(own.state.spotted) if "mecha-11-4" in view.amendments else set()
    plan: Data = {"spot": 1} if enemies - tracked and own.actions else {}
    events = caller.table.match.history.events_newest_first(caller.reader)
    earlier = (event["plan"] for event in events if event.get("kind") == "planned" and event["machine"] == name)
    standing = dict(next((each.get("standing", {}) for each in earlier), {}))
    if (building := view.buildings.get(standing.get("target", ""))) and building.fallen:
        del standing["target"]
    return plan | {"standing": standing} if standing else plan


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

    @property
    def fingerprint(self) -> str:
        """A hash of the allies' plans, by which a page sees that one has changed."""
        allied = {name: plan for name, plan in self.plans.items() if name not in self.own}
        return hashed(msgspec.json.encode(allied).decode())[:16]


def drafts_for(call: HttpCall, caller: Caller, view: BattleView) -> Drafts:
    """Those of the caller's side alone. The master has what is sealed, and nobody's draft but their own."""
    match, is_master = caller.table.match, caller.seat == MASTER
    saved = call.site.database.read(seats.drafts, caller.stored.id)
    plans, writes_for = {}, None if is_master else caller.seat
    for name in view.asked if view.phase == "plan" and caller.seat else ():
        seat = view.machines[name].seat
        request, sealed = match.open_requests.get(seat), match.sealed(seat)
        if request is None or request.kind != "plans":
            continue
        draft = saved.get(MASTER if is_master else seat)
        order = sealed["order"] if sealed else None
        if draft and draft.request == request.id:
            order, writes_for = draft.order, seat if is_master else writes_for
        if order is not None or not is_master:
            plan = _plan_in(order, name)
            plans[name] = opening_plan(caller, view, name) if plan is None else plan
    own = {name: plan for name, plan in plans.items() if view.machines[name].seat == writes_for}
    return Drafts(plans, writes_for, own, match.open_requests[writes_for].id if writes_for and own else None)


def _plan_in(order: Any, name: str) -> Data | None:
    """A program can save anything at all as a draft."""
    try:
        plan: Data = order["plans"][name]
        typed(plan, Plan)
    except (TypeError, KeyError, OrderError):
        return None
    return plan if isinstance(plan, dict) else None


def edited(plan: Data, edit: Edit) -> Data:
    """The result may break the rules, but it has the shape of a plan."""
    plan = deepcopy(plan)
    for path, value in edit.items():
        try:
            _set(plan, path.split("."), value)
        except (TypeError, ValueError, IndexError, AttributeError):
            raise OrderError(
                Technical(
                    Message("The plan has no {path}.", path=path[:80]),
                    Message("The plan has changed since then. Look again."),
                ),
                field="changes",
            ) from None
    typed(plan, Plan)
    return plan


def _set(place: Any, path: list[str], value: object) -> None:
    *parents, last = path
    for key in parents:
        place = place[int(key)] if isinstance(place, list) else place.setdefault(key, {})
    if value is None:
        place.pop(last, None)
    else:
        place[last] = value
