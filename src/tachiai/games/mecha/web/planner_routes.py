"""The routes behind the battle page's clicks."""

from typing import Any, Literal

import msgspec
from msgspec import Struct
from starlette.responses import Response

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Sealed
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import Count
from tachiai.games.mecha.view import BattleView
from tachiai.games.mecha.web.drafts import drafts_for, edited, opening_plan
from tachiai.games.mecha.web.planner import fingerprint_of, move_to_altitude, suggested_plan
from tachiai.server.calls import Call
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes, json_response
from tachiai.server.routes import play
from tachiai.store import seats
from tachiai.table.errors import NotNowError
from tachiai.text import Message

route = Routes()


class Click(Struct, frozen=True):
    request: str
    machine: str = ""
    changes: dict[str, Any] = {}
    start_from: Literal["draft", "nothing", "suggestion"] = "draft"
    altitude: Count | None = None
    """The move is changed to end so high."""
    others: dict[str, dict[str, Any]] = {}
    """Changes to the plans of the player's other machines."""
    shown: dict[str, Data] = {}
    """By machine, the plan that the click was made on. Another tab may have saved a different one."""


class ClickReply(Struct, frozen=True):
    plans: dict[str, Data]


class Seal(Struct, frozen=True):
    request: str
    key: play.Key = None
    shown: dict[str, Data] = {}


class SeatToEnter(Struct, frozen=True):
    request: play.Key


def _view(call: Call) -> BattleView:
    stored, _ = call.actor()
    if stored.table.game.name != "mecha":
        raise nothing_here()
    return msgspec.convert(stored.table.match.view(call.caller().viewer), BattleView)


def _open_drafts(call: Call, view: BattleView, request: str) -> tuple[str, dict[str, Data]]:
    caller = call.caller()
    drafts = drafts_for(call, caller, view)
    if drafts.seat is None or not drafts.own or caller.table.match.open_requests[drafts.seat].id != request:
        raise NotNowError(Message("Plans are not being written now."), code="stale", field="request")
    return drafts.seat, drafts.own


def _as_shown(saved: dict[str, Data], shown: dict[str, Data]) -> dict[str, Data]:
    return {name: edited(shown[name], {}) if name in shown else plan for name, plan in saved.items()}


def _save(call: Call, draft: Sealed | None) -> play.Accepted:
    stored, actor = call.actor()
    with call.writing() as connection:
        seats.set_draft(connection, stored.id, actor, draft)
    return play.Accepted()


@route("POST", "/m/{id}/plans")
def change_plan(call: Call, body: Click) -> ClickReply:
    view = _view(call)
    seat, saved = _open_drafts(call, view, body.request)
    plans = _as_shown(saved, body.shown)
    for name in (body.machine, *body.others):
        if name not in plans:
            raise OrderError(not_among(name, plans), field="machine")
    plan = plans[body.machine]
    if body.start_from == "suggestion":
        plan = suggested_plan(call.stored().table, seat, body.machine) | {"standing": plan.get("standing", {})}
    elif body.start_from == "nothing":
        plan = opening_plan(call.caller(), view, body.machine)
    plan = edited(plan, body.changes)
    if body.altitude is not None:
        plan["move"] = move_to_altitude(call.stored().table.match, seat, body.machine, plan, body.altitude)
    others = {name: edited(plans[name], changes) for name, changes in body.others.items()}
    plans |= others | {body.machine: plan}
    _save(call, Sealed(body.request, {"plans": plans}))
    return ClickReply(plans)


@route("POST", "/m/{id}/plans/seal")
def seal_plans(call: Call, body: Seal) -> Response:
    """What the page shows is sealed, and becomes the draft in place of any other tab's."""
    caller = call.caller()
    drafts = drafts_for(call, caller, _view(call))
    order = {"plans": _as_shown(drafts.own, body.shown)}
    answer = play.give_order(call, play.NewOrder(body.request, order, body.key, drafts.seat))
    if answer.status_code != 200 or drafts.seat is None:
        return answer
    if caller.seat == MASTER:
        _save(call, None)
    elif drafts.own != order["plans"] and caller.table.match.open_requests[drafts.seat].id == body.request:
        _save(call, Sealed(body.request, order))
    return answer


@route("POST", "/m/{id}/plans/entering")
def enter_plans(call: Call, body: SeatToEnter) -> play.Accepted:
    """The master begins to write a player's plans, such as those posted to a forum, or with null gives that up."""
    stored, actor = call.actor()
    stored.table.require_master(actor)
    return _save(call, Sealed(body.request, {}) if body.request else None)


@route("GET", "/m/{id}/plans/fingerprint")
def allies_plans(call: Call) -> Response:
    """Allies ask for this now and then. Waking the match's sockets instead would let an enemy time the drafts."""
    return json_response(fingerprint_of(drafts_for(call, call.caller(), _view(call))))
