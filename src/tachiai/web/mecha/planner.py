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
from tachiai.web.mecha.drafts import plans_of_side
from tachiai.web.mecha.plot import Plot


@dataclass(frozen=True)
class Planner:
    own: list[Plot]
    allied: list[Plot]
    pointer: Pointer | None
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


def fingerprint_of(plans: dict[str, Data], view: BattleView) -> str:
    """It changes when an ally's plan does."""
    allied = {name: plan for name, plan in plans.items() if view.machines[name].seat != view.seat}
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
    table, seat, plans = asker.room.table, asker.seat, plans_of_side(call, asker, view)
    if not plans or seat is None or not table.state.started:
        return None
    own: list[Plot] = []
    allied: list[Plot] = []
    for name, plan in plans.items():
        is_own = view.machines[name].seat == seat
        (own if is_own else allied).append(Plot(name, view, plan, _preview(table.match, seat, name, plan, is_own)))
    sealed, pointer = table.match.sealed(seat), None
    if own and view.scenario.hints and not sealed:
        suggested = suggested_plan(table, seat, own[0].id)
        pointer = pointer_for(own[0], suggested, _preview(table.match, seat, own[0].id, suggested).hex)
    given = msgspec.convert(sealed["order"].get("plans", {}), dict[str, Plan]) if sealed else None
    return Planner(
        own, allied, pointer, given == {plot.id: plot.preview.plan for plot in own}, fingerprint_of(plans, view)
    )
