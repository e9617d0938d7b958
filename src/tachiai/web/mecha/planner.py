"""The plans of one side while they are being written: the asker's own to change, and the allies' to look at."""

from dataclasses import dataclass

import msgspec

from tachiai.core.choosing import bot_for
from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.core.match import Match
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.orders import Plan
from tachiai.games.mecha.preview import PlanPreview
from tachiai.games.mecha.view import BattleView
from tachiai.server.calls import Asker, Call
from tachiai.server.credentials import hashed
from tachiai.table.table import Table
from tachiai.web.mecha.coach import Pointer, pointer_for
from tachiai.web.mecha.drafts import Drafts, drafts_for
from tachiai.web.mecha.plot import Plot


@dataclass(frozen=True)
class Planner:
    own: list[Plot]
    allied: list[Plot]
    pointer: Pointer | None
    seat: str | None
    request: str | None
    has_sealed: bool
    is_sealed: bool
    """Just as it is now."""
    fingerprint: str

    @property
    def places(self) -> list[Hex]:
        """What the map has to show for the first click."""
        return [self.pointer.key] if self.pointer and self.pointer.at == "hex" else []

    @property
    def is_faulty(self) -> bool:
        return any(plot.preview.problems for plot in self.own)


def fingerprint_of(drafts: Drafts) -> str:
    """It changes when an ally's plan does."""
    allied = {name: plan for name, plan in drafts.plans.items() if name not in drafts.own}
    return hashed(msgspec.json.encode(allied).decode())[:16]


def suggested_plan(table: Table, seat: str, machine: str) -> Data:
    """What the teaching bot would do with the seat's own view. The player still answers the turn's questions."""
    order = bot_for(table.game, "steady", 0).choose(table.match.view(seat), table.match.open_requests[seat])
    plan: Data = as_data(order)["plans"].get(machine, {})
    return {"move": ""} | {key: value for key, value in plan.items() if key not in ("standing", "outcome")}


def _preview(match: Match, seat: str, machine: str, plan: Data, reachable: bool = False) -> PlanPreview:
    answer = match.preview(seat, {"machine": machine, "plan": plan, "reachable": reachable})
    return msgspec.convert(answer, PlanPreview, str_keys=True)


def planner_for(call: Call, asker: Asker, view: BattleView) -> Planner | None:
    table, viewer, drafts = asker.room.table, asker.seat, drafts_for(call, asker, view)
    if not drafts.plans or viewer is None or not table.state.started:
        return None
    plots = [
        Plot(name, view, plan, _preview(table.match, viewer, name, plan, reachable=name in drafts.own))
        for name, plan in drafts.plans.items()
    ]
    own = [plot for plot in plots if plot.id in drafts.own]
    sealed = table.match.sealed(drafts.seat) if drafts.seat and own else None
    given = msgspec.convert(sealed["order"].get("plans", {}), dict[str, Plan]) if sealed else None
    is_coached = own and view.scenario.hints and not sealed and viewer == drafts.seat
    return Planner(
        own=own,
        allied=[plot for plot in plots if plot.id not in drafts.own],
        pointer=_pointer(table, viewer, own[0]) if is_coached else None,
        seat=drafts.seat,
        request=table.match.open_requests[drafts.seat].id if drafts.seat and own else None,
        has_sealed=sealed is not None,
        is_sealed=given == {plot.id: plot.preview.plan for plot in own},
        fingerprint=fingerprint_of(drafts),
    )


def _pointer(table: Table, seat: str, plot: Plot) -> Pointer:
    suggested = suggested_plan(table, seat, plot.id)
    return pointer_for(plot, suggested, _preview(table.match, seat, plot.id, suggested).hex)
