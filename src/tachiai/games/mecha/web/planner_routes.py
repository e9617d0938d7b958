"""The routes that change a player's draft plans: by a click on the battle page, or as pasted text."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.errors import FaultyOrderError, OrderError
from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Sealed
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.content.unit_checks import not_among
from tachiai.games.mecha.content.values import Count
from tachiai.games.mecha.mail.drafts import drafts_as_text, drafts_in
from tachiai.games.mecha.mail.sender import field_of
from tachiai.games.mecha.rules.order_validation import typed
from tachiai.games.mecha.rules.orders import Plan
from tachiai.games.mecha.web.displaced import displaced, displaced_by_a_move
from tachiai.games.mecha.web.drafts import drafts_for, last_draft
from tachiai.games.mecha.web.edits import edited
from tachiai.games.mecha.web.known_battle import KnownBattle, known_to
from tachiai.games.mecha.web.mail.pasted_text import PastedText, with_their_lines
from tachiai.games.mecha.web.planner import move_to_altitude
from tachiai.server.calls import Caller, HttpCall
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes, json_response
from tachiai.server.routes import play
from tachiai.store import receipts, seats
from tachiai.table.errors import NotNowError
from tachiai.text import Message
from tachiai.web.render import fragment

route = Routes()
MOST_CLICKS = 200


class Change(Struct, frozen=True, kw_only=True):
    """What one click does."""

    machine: str = ""
    changes: dict[str, Any] = {}
    start_from: Literal["draft", "nothing", "suggestion", "last draft"] = "draft"
    altitude: Count | None = None
    """The move is changed to end so high."""
    others: dict[str, dict[str, Any]] = {}
    """Changes to the plans of the player's other machines."""


Changes = Annotated[tuple[Change, ...], Meta(max_length=MOST_CLICKS)]


class Click(Change, frozen=True, kw_only=True):
    request: str
    earlier: Changes = ()
    """The clicks before it that have had no answer."""
    seal_key: play.Key = None
    """The key of the page's next seal. If that has arrived first, it has brought this click along."""
    shown: dict[str, Data] = {}
    """By machine, the plan that the click was made on. Another tab may have saved a different one."""


class ClickReply(Struct, frozen=True):
    plans: dict[str, Data]
    displaced: str
    """In words, the player's other choices that the clicks took away. Empty if there are none."""
    undo: dict[str, Data] | None
    """The plans as they were before that."""


class Seal(Struct, frozen=True):
    request: str
    key: play.Key = None
    shown: dict[str, Data] = {}
    clicks: Changes = ()
    """Those made on what was shown, which have had no answer."""


class PastedPlans(Struct, frozen=True):
    request: str
    text: PastedText


class SeatToEnter(Struct, frozen=True):
    request: play.Key


def _known(call: HttpCall) -> tuple[Caller, KnownBattle]:
    stored, _ = call.actor()
    if stored.table.game.name != "mecha":
        raise nothing_here()
    caller = call.caller_in(stored)
    return caller, known_to(caller)


def _open_drafts(caller: Caller, known: KnownBattle, request: str | None = None) -> tuple[str, dict[str, Data]]:
    drafts = drafts_for(caller, known)
    if drafts.seat is None or drafts.request is None or request not in (None, drafts.request):
        raise NotNowError(Message("Plans are not being written now."), code="stale", field="request")
    return drafts.seat, drafts.own


def _as_shown(saved: dict[str, Data], shown: dict[str, Data]) -> dict[str, Data]:
    return saved | {name: edited(plan, {}) for name, plan in shown.items() if saved.get(name, plan) != plan}


def _save(call: HttpCall, draft: Sealed | None, unless_sealed_with: str | None = None) -> None:
    stored, actor = call.actor()
    with call.writing() as connection:
        if not (unless_sealed_with and receipts.find(connection, stored.id, actor, unless_sealed_with)):
            seats.set_draft(connection, stored.id, actor, draft)


def _changed(caller: Caller, known: KnownBattle, plans: dict[str, Data], click: Change) -> dict[str, Data]:
    if click.start_from == "last draft":
        return plans | last_draft(caller, drafts_for(caller, known))
    for name in (click.machine, *click.others):
        if name not in plans:
            raise OrderError(not_among(name, plans), field="machine")
    plan = plans[click.machine]
    if click.start_from == "suggestion":
        plan = known.suggestion(caller, click.machine).plan | {"standing": plan.get("standing", {})}
    elif click.start_from == "nothing":
        plan = known.opening_plan(caller, click.machine)
    plan = edited(plan, click.changes)
    if click.altitude is not None:
        plan = plan | {"move": move_to_altitude(known.draft(click.machine, plan), click.altitude)}
    others = {name: edited(plans[name], changes) for name, changes in click.others.items()}
    return plans | others | {click.machine: plan}


def _taken_away(known: KnownBattle, before: dict[str, Data], after: dict[str, Data], click: Change) -> list[object]:
    """The choices that a click displaces. Those of another machine's plan have its name."""
    lost: list[object] = []
    for name in (name for name in before if before[name] != after[name]):
        is_clicked = name == click.machine
        edit = {"move": None} if click.altitude is not None else click.changes
        plans = typed(before[name], Plan), typed(after[name], Plan)
        gone = displaced(known.names, name, *plans, edit if is_clicked else {})
        if is_clicked and "move" in edit:
            gone += displaced_by_a_move(known.draft(name, before[name]), known.draft(name, after[name]), click.altitude)
        if gone and not is_clicked:
            gone = [Message("choice::for {name}: {choices}", name=known.names.machine(name), choices=gone)]
        lost += gone
    return lost


@route("POST", "/m/{id}/plans")
def change_plan(call: HttpCall, body: Click) -> ClickReply:
    caller, known = _known(call)
    _, saved = _open_drafts(caller, known, body.request)
    plans, lost, undo = _as_shown(saved, body.shown), list[object](), None
    for click in (*body.earlier, body):
        before, plans = plans, _changed(caller, known, plans, click)
        if click.start_from == "suggestion" and before[click.machine] == known.opening_plan(caller, click.machine):
            continue  # The player has chosen nothing yet.
        if gone := _taken_away(known, before, plans, click):
            lost, undo = [*lost, *gone], undo or before
    _save(call, Sealed(body.request, {"plans": plans}), unless_sealed_with=body.seal_key)
    notice = Message("That took out of the plan: {choices}.", choices=lost).render(call.language) if lost else ""
    return ClickReply(plans, notice, undo)


@route("POST", "/m/{id}/plans/seal")
def seal_plans(call: HttpCall, body: Seal) -> Response:
    """What the page shows is sealed, and becomes the draft in place of any other tab's."""
    caller, known = _known(call)
    drafts = drafts_for(caller, known)
    plans, is_open = _as_shown(drafts.own, body.shown), drafts.request == body.request
    for click in body.clicks if is_open else ():
        before, plans = plans, _changed(caller, known, plans, click)
        # The last seal of a turn cannot be taken back. The page now saves the clicks, and is told what they displaced.
        # A click that asks for a whole other plan surprises nobody.
        if click.start_from == "draft" and _taken_away(known, before, plans, click):
            raise OrderError(
                Message("Not sealed yet: your last click took something out of the plan. Check it, and seal again.")
            )
    answer = play.give_order(call, play.NewOrder(body.request, {"plans": plans}, body.key, drafts.seat))
    if answer.status_code != 200 or drafts.seat is None:
        return answer
    if caller.seat == MASTER:
        _save(call, None)
    # One of the clicks may have been saved since the drafts were read.
    elif is_open and (body.clicks or drafts.own != plans):
        _save(call, Sealed(body.request, {"plans": plans}))
    return answer


@route("POST", "/m/{id}/plans/entering")
def enter_plans(call: HttpCall, body: SeatToEnter) -> None:
    """The master begins to write a player's plans, such as those posted to a forum, or with null gives that up."""
    stored, actor = call.actor()
    stored.table.require_master(actor)
    _save(call, Sealed(body.request, {}) if body.request else None)


def _battle(call: HttpCall) -> TableMatch:
    stored, _ = call.actor()
    field_of(stored.table.match)
    return stored.table.match


@route("GET", "/m/{id}/plans/text")
def copy_plans(call: HttpCall) -> Response:
    match, (_, plans) = _battle(call), _open_drafts(*_known(call))
    return json_response({"text": drafts_as_text(match, plans, call.language)})


@route("POST", "/m/{id}/plans/text")
def paste_plans(call: HttpCall, body: PastedPlans) -> Response:
    """They become the draft, legal or not. Nothing is sealed."""
    match, (seat, plans) = _battle(call), _open_drafts(*_known(call), body.request)
    try:
        post = drafts_in(match, body.text, seat)
    except FaultyOrderError as error:
        raise FaultyOrderError(with_their_lines(error.problems, body.text)) from None
    _save(call, Sealed(body.request, {"plans": plans | post.order["plans"]}))
    warnings = with_their_lines(post.problems_in_order(), body.text)
    return fragment(call, "mecha/mail/drafted.html", post=post, warnings=warnings)
