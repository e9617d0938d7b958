"""The routes behind the battle page's clicks."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from starlette.responses import Response

from tachiai.games.mecha.view import BattleView
from tachiai.server.calls import Call
from tachiai.server.errors import HttpError
from tachiai.server.routes import play
from tachiai.server.routing import Routes, json_response
from tachiai.table.errors import NotNowError
from tachiai.text import Message
from tachiai.web.mecha.drafts import edited, opening_plan, plans_of_side
from tachiai.web.mecha.planner import fingerprint_of, suggested_plan

route = Routes()


class Click(Struct, frozen=True):
    request: str
    machine: str = ""
    changes: dict[str, Any] = {}
    start_from: Literal["draft", "nothing", "suggestion"] = "draft"


class Seal(Struct, frozen=True):
    request: str
    key: play.Key = None


def _view(call: Call) -> BattleView:
    room, _ = call.actor()
    if room.table.game.name != "mecha":
        raise HttpError(404, "not_found", Message("There is nothing at this address."))
    return msgspec.convert(room.table.match.view(call.asker().viewer), BattleView)


def _own_plans(call: Call, view: BattleView) -> dict[str, Any]:
    plans = plans_of_side(call, call.asker(), view)
    return {name: plan for name, plan in plans.items() if view.machines[name].seat == view.seat}


@route("POST", "/m/{id}/plans")
def change_plan(call: Call, body: Click) -> play.Accepted:
    view = _view(call)
    plans, (room, seat) = _own_plans(call, view), call.actor()
    if body.machine not in plans:
        raise NotNowError(Message("Plans are not being written now."), code="stale", field="machine")
    if body.start_from == "suggestion":
        standing = {key: value for key, value in plans[body.machine].items() if key == "standing"}
        plans[body.machine] = suggested_plan(room.table, seat, body.machine) | standing
    elif body.start_from == "nothing":
        plans[body.machine] = opening_plan(call.asker(), view, body.machine)
    plans[body.machine] = edited(plans[body.machine], body.changes)
    return play.save_draft(call, play.Draft(body.request, {"plans": plans}))


@route("POST", "/m/{id}/plans/seal")
def seal_plans(call: Call, body: Seal) -> Response:
    """The server's own copy is sealed, so that a click that the page has yet to show is not lost."""
    return play.give_order(call, play.NewOrder(body.request, {"plans": _own_plans(call, _view(call))}, body.key))


@route("GET", "/m/{id}/plans/fingerprint")
def allies_plans(call: Call) -> Response:
    """Allies ask for this now and then. Waking the match's sockets instead would let an enemy time the drafts."""
    view = _view(call)
    return json_response(fingerprint_of(plans_of_side(call, call.asker(), view), view))
