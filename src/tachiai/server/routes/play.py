"""Orders, acts and the table's commands, and trying one out beforehand."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from tachiai.core.errors import OrderError, TachiaiError
from tachiai.core.events import Data
from tachiai.core.requests import Sealed
from tachiai.server.calls import Call
from tachiai.server.errors import HttpError, refusal_of, status_of
from tachiai.server.matches import MatchChange, StoredMatch
from tachiai.server.router import Routes
from tachiai.server.upload_check import vet_command
from tachiai.store import administrators, receipts, seats
from tachiai.store.matches import encoded
from tachiai.store.receipts import KeyedReceipt, Receipt
from tachiai.table import corrections, dispatch, orders
from tachiai.table.commands import Correct, Refer
from tachiai.table.corrections import Preview
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import Message

route = Routes()
Key = Annotated[str, Meta(min_length=1, max_length=200)] | None
AnyCommand = Annotated[dict[str, Any], Meta(description="See the schema Command.")]


class Accepted(Struct, frozen=True):
    accepted: bool = True


ACCEPTED = Receipt(200, encoded(Accepted()))
# Quick orders are checked one after another, so a large one would hold up the rest.
LARGEST_QUICK_ORDER = 8000


class NewOrder(Struct, frozen=True):
    request: str
    order: Any
    key: Key = None
    seat: str | None = None
    """For the master, who may enter a player's order."""


class NewAct(Struct, frozen=True):
    act: Any
    key: Key = None


class NewCommand(Struct, frozen=True):
    command: AnyCommand
    key: Key = None


class Draft(Struct, frozen=True):
    request: str
    order: Any


class Question(Struct, frozen=True):
    query: dict[str, Any]


class CheckedOrder(Struct, frozen=True):
    order: Data
    summary: str


class AlreadyAnsweredError(Exception):
    def __init__(self, receipt: Receipt) -> None:
        self.receipt = receipt


def once(call: Call, key: str | None, action: Callable[[Table, str], None]) -> Response:
    """A known key gets its first answer, even a refusal, so that a late retry can never undo what came after it."""
    stored, actor = call.actor()
    database = call.site.database

    def attempt(change: MatchChange) -> Receipt:
        if key:
            with database.reading() as connection:
                if first := receipts.find(connection, stored.id, actor, key):
                    raise AlreadyAnsweredError(first)
            change.writes.append(lambda connection: receipts.keep(connection, stored.id, actor, key, ACCEPTED))
        action(change.table, actor)
        return ACCEPTED

    try:
        receipt = call.change(attempt)
    except AlreadyAnsweredError as known:
        receipt = known.receipt
    except TachiaiError as error:
        if isinstance(error, HttpError):
            raise
        if not key:
            call.show_presence()
            raise
        refusal = Receipt(status_of(error), encoded(refusal_of(error, call.language)))
        with call.writing() as connection:
            receipt = receipts.keep(connection, stored.id, actor, key, refusal)
    return _as_response(receipt)


def _as_response(receipt: Receipt) -> Response:
    return Response(receipt.body, receipt.status, media_type="application/json")


async def taken_quickly(call: Call, body: NewOrder) -> bool:
    """The usual order: small, a player's own, legal, with a new key, to an open request. Others need `give_order`."""

    def give(stored: StoredMatch, change: MatchChange) -> bool:
        caller = call.caller_in(stored)
        seat = caller.seat if caller else None
        asked = change.table.match.open_requests.get(seat) if seat else None
        if seat is None or asked is None or asked.id != body.request:
            return False
        orders.give_order(change.table, seat, body.request, body.order)
        if body.key:
            change.receipts.append(KeyedReceipt(stored.id, seat, body.key, ACCEPTED.status, ACCEPTED.body))
        return True

    return body.seat is None and await call.site.matches.change_quickly(call.match_id, give)


@route("POST", "/api/matches/{id}/orders", reply=Accepted)
async def post_order(call: Call, body: NewOrder) -> Response:
    """Seal an order, or replace the one sealed. It is on the disk before this answers."""
    if len(encoded(body.order)) <= LARGEST_QUICK_ORDER and await taken_quickly(call, body):
        return _as_response(ACCEPTED)
    return await run_in_threadpool(give_order, call, body)


def give_order(call: Call, body: NewOrder) -> Response:
    return once(
        call, body.key, lambda table, actor: orders.give_order(table, actor, body.request, body.order, body.seat)
    )


@route("POST", "/api/matches/{id}/acts", reply=Accepted)
def give_act(call: Call, body: NewAct) -> Response:
    """Do something in the game that nobody asked for, such as offering a draw."""
    return once(call, body.key, lambda table, actor: orders.give_act(table, actor, body.act))


@route("POST", "/api/matches/{id}/commands", reply=Accepted)
def give_command(call: Call, body: NewCommand) -> Response:
    """Do something at the table: agree, object, correct, pause and so on."""
    vet_command(call, body.command)

    def carry_out(table: Table, actor: str) -> None:
        command = dispatch.read_command(body.command)
        dispatch.carry_out(table, actor, command)
        if isinstance(command, Refer) and (obstacle := obstacle_to_referral(call)):
            raise NotNowError(obstacle, rule="table-5")

    return once(call, body.key, carry_out)


def obstacle_to_referral(call: Call) -> Message | None:
    with call.site.database.reading() as connection:
        everyone, seated = administrators.everyone(connection), administrators.seated_in(connection, call.match_id)
    if not everyone:
        return Message("This site has no administrator to refer it to.")
    return None if everyone - seated else Message("The administrator is at this table, so it cannot be referred.")


@route("PUT", "/api/matches/{id}/draft")
def save_draft(call: Call, body: Draft) -> Accepted:
    """Keep an unfinished order, or with null drop it. If it is legal when the deadline passes, it is used."""
    stored, actor = call.actor()
    seat = orders.seat_ordered_for(stored.table, actor, None)
    request = stored.table.match.open_requests.get(seat)
    if request is None or request.id != body.request:
        raise NotNowError(
            Message("That request is no longer open: the match has moved on."), code="stale", field="request"
        )
    with call.writing() as connection:
        seats.set_draft(connection, stored.id, seat, None if body.order is None else Sealed(body.request, body.order))
    return Accepted()


@route("POST", "/api/matches/{id}/orders/check")
def check_order(call: Call, body: NewOrder) -> CheckedOrder:
    """Have an order checked and summarised without sealing it."""
    stored, actor = call.actor()
    seat = orders.seat_ordered_for(stored.table, actor, body.seat)
    order = stored.table.match.checked(seat, body.order, body.request)
    return CheckedOrder(order, orders.describe_order(stored.table, seat, order).render(call.language))


@route("POST", "/api/matches/{id}/previews")
def preview_draft(call: Call, body: Question) -> Data:
    """What a draft order would do, legal or not, from what the caller knows. Each game documents its queries."""
    call.actor()
    caller = call.caller()
    return caller.table.match.preview(caller.viewer, body.query)


@route("POST", "/api/matches/{id}/commands/preview")
def preview_correction(call: Call, body: NewCommand) -> Preview:
    """What a `correct` command would do, as far as the caller may know. Nothing is changed."""
    stored, actor = call.actor()
    return corrections.preview(stored.table, actor, correction_in(body, stored.table, actor))


def correction_in(body: NewCommand, table: Table, actor: str) -> Correct:
    command = dispatch.read_command(body.command)
    if not isinstance(command, Correct):
        raise OrderError(Message("Only a correction can be previewed."), field="command.kind")
    corrections.check_standing(table, actor, command)
    return command
