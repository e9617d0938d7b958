"""The plans of one side while they are being written: the caller's own to change, and the allies' to look at."""

from dataclasses import dataclass

import msgspec

from tachiai.core.bots import bot_for
from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.match import Match
from tachiai.games.mecha import hexes
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.docking import DockingPair
from tachiai.games.mecha.web.drafts import Drafts, drafts_for
from tachiai.games.mecha.web.hints import Pointer, pointer_for
from tachiai.games.mecha.web.machine_draft import MachineDraft, ends_in_the_air
from tachiai.server.calls import Caller, HttpCall
from tachiai.table.table import Table
from tachiai.text import Message


@dataclass(frozen=True)
class Planner:
    own: list[MachineDraft]
    allied: list[MachineDraft]
    pointer: Pointer | None
    drafts: Drafts
    has_sealed: bool
    is_sealed: bool
    """Just as it is now."""

    def rendezvous(self, plot: MachineDraft) -> DockingPair | None:
        return next((DockingPair(plot, each) for each in self.own + self.allied if each.id == plot.draft.dock), None)

    def with_partner(self, plot: MachineDraft, partner: str | None) -> dict[str, Data]:
        """The edits that make the player's other machines agree to this one's docking, or to its not docking."""
        parted: dict[str, Data] = {each.id: {"dock": None} for each in self.own if each.draft.dock == plot.id}
        return parted | {each.id: {"dock": plot.id, "transform": None} for each in self.own if each.id == partner}

    @property
    def is_faulty(self) -> bool:
        return any(plot.preview.problems for plot in self.own)


def suggested_plan(table: Table, seat: str, machine: str) -> Data:
    """What the teaching bot would do with the seat's own view. The player still answers the turn's questions."""
    order = bot_for(table.game, "steady", 0).choose(table.match.view(seat), table.match.open_requests[seat])
    plan: Data = as_data(order)["plans"].get(machine, {})
    return {"move": ""} | {key: value for key, value in plan.items() if key not in ("standing", "outcome")}


def _preview(match: Match, seat: str, machine: str, plan: Data, **query: object) -> PlanPreview:
    answer = match.preview(seat, {"machine": machine, "plan": plan, **query})
    return msgspec.convert(answer, PlanPreview, str_keys=True)


def _with_routes(match: Match, seat: str, view: BattleView, machine: str, plan: Data) -> PlanPreview:
    """On the ground, the routes end as high as the draft does."""
    if not view.scenario.map.on_ground:
        return _preview(match, seat, machine, plan, reachable=True)
    drafted = _preview(match, seat, machine, plan)
    altitude = drafted.altitude if ends_in_the_air(view, drafted) else 0
    return _preview(match, seat, machine, plan, reachable=True, altitude=altitude)


def move_to_altitude(match: Match, seat: str, machine: str, plan: Data, altitude: int) -> str:
    """It ends as near to where the draft ends as the thrust allows."""
    drafted = _preview(match, seat, machine, plan, reachable=True, altitude=altitude)
    routes = [
        (hexes.distance(place, drafted.hex), facing != drafted.facing, route.thrust, route.move)
        for place, by_facing in (drafted.reachable or {}).items()
        for facing, route in by_facing.items()
        if route.altitude >= altitude
    ]
    if not routes:
        message = Message("No move of this turn ends at altitude {altitude}.", altitude=altitude)
        raise OrderError(message, field="altitude", rule="base-13")
    return min(routes)[-1]


def planner_for(call: HttpCall, caller: Caller, view: BattleView) -> Planner | None:
    table, viewer, drafts = caller.table, caller.seat, drafts_for(call, caller, view)
    if not drafts.plans or viewer is None or not table.state.started:
        return None
    own, allied = [], []
    for name, plan in drafts.plans.items():
        if name in drafts.own:
            own.append(MachineDraft(name, view, plan, _with_routes(table.match, viewer, view, name, plan)))
        else:
            allied.append(MachineDraft(name, view, plan, _preview(table.match, viewer, name, plan)))
    sealed = table.match.sealed(drafts.seat) if drafts.seat and own else None
    given = msgspec.convert(sealed["order"].get("plans", {}), dict[str, Plan]) if sealed else None
    is_coached = own and view.scenario.hints and not sealed and viewer == drafts.seat
    pointer = _pointer(table, viewer, own[0]) if is_coached else None
    is_sealed = given == {plot.id: plot.preview.plan for plot in own}
    return Planner(own, allied, pointer, drafts, has_sealed=sealed is not None, is_sealed=is_sealed)


def _pointer(table: Table, seat: str, plot: MachineDraft) -> Pointer:
    suggested = suggested_plan(table, seat, plot.id)
    return pointer_for(plot, suggested, _preview(table.match, seat, plot.id, suggested).hex)
