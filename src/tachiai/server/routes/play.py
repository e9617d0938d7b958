"""Orders, acts and the table's commands, and trying one out beforehand."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.responses import Response

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.requests import Sealed
from tachiai.server.calls import HttpCall
from tachiai.server.idempotency import once, once_async
from tachiai.server.router import Accepted, Routes
from tachiai.server.upload_check import validate_setup_in
from tachiai.store import administrators, seats
from tachiai.store.matches import encoded
from tachiai.store.receipts import Receipt
from tachiai.table import corrections, dispatch, orders
from tachiai.table.commands import Correct, Refer
from tachiai.table.corrections import Preview
from tachiai.table.errors import NotNowError
from tachiai.table.table import Table
from tachiai.text import Message

route = Routes()
Key = Annotated[str, Meta(min_length=1, max_length=200)] | None
AnyCommand = Annotated[dict[str, Any], Meta(description="See the schema Command.")]


ACCEPTED = Receipt(200, encoded(Accepted()))


class NewOrder(Struct, frozen=True):
    request: str
    order: Any
    key: Key = None
    seat: str | None = None
    """For the master, who may enter a player's order."""

    def give(self, table: Table, actor: str) -> Receipt:
        orders.give_order(table, actor, self.request, self.order, self.seat)
        return ACCEPTED


class NewAct(Struct, frozen=True):
    act: Any
    key: Key = None

    def give(self, table: Table, actor: str) -> Receipt:
        orders.give_act(table, actor, self.act)
        return ACCEPTED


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


def _as_response(receipt: Receipt) -> Response:
    return Response(receipt.body, receipt.status, media_type="application/json")


@route("POST", "/api/matches/{id}/orders", reply=Accepted)
async def post_order(call: HttpCall, body: NewOrder) -> Response:
    """Seal an order, or replace the one sealed. It is on the disk before this answers."""
    return _as_response(await once_async(call, body.key, body.give))


def give_order(call: HttpCall, body: NewOrder) -> Response:
    return _as_response(once(call, body.key, body.give))


@route("POST", "/api/matches/{id}/acts", reply=Accepted)
def give_act(call: HttpCall, body: NewAct) -> Response:
    """Do something in the game that nobody asked for, such as offering a draw."""
    return _as_response(once(call, body.key, body.give))


@route("POST", "/api/matches/{id}/commands", reply=Accepted)
def give_command(call: HttpCall, body: NewCommand) -> Response:
    """Do something at the table: agree, object, correct, pause and so on."""
    return _as_response(take_command(call, body))


def take_command(call: HttpCall, body: NewCommand) -> Receipt:
    validate_setup_in(call, body.command)

    def carry_out(table: Table, actor: str) -> Receipt:
        command = dispatch.read_command(body.command)
        dispatch.carry_out(table, actor, command)
        if isinstance(command, Refer) and (obstacle := obstacle_to_referral(call)):
            raise NotNowError(obstacle, rule="table-5")
        return ACCEPTED

    return once(call, body.key, carry_out)


def obstacle_to_referral(call: HttpCall) -> Message | None:
    with call.site.database.reading() as connection:
        everyone, seated = administrators.everyone(connection), administrators.seated_in(connection, call.match_id)
    if not everyone:
        return Message("This site has no administrator to refer it to.")
    return None if everyone - seated else Message("The administrator is at this table, so it cannot be referred.")


@route("PUT", "/api/matches/{id}/draft")
def save_draft(call: HttpCall, body: Draft) -> None:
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


@route("POST", "/api/matches/{id}/orders/check")
def check_order(call: HttpCall, body: NewOrder) -> CheckedOrder:
    """Have an order checked and summarised without sealing it."""
    stored, actor = call.actor()
    seat = orders.seat_ordered_for(stored.table, actor, body.seat)
    order = stored.table.match.checked(seat, body.order, body.request)
    return CheckedOrder(order, orders.describe_order(stored.table, seat, order).render(call.language))


@route("POST", "/api/matches/{id}/previews")
def preview_draft(call: HttpCall, body: Question) -> Data:
    """What a draft order would do, legal or not, from what the caller knows. Each game documents its queries."""
    call.actor()
    caller = call.caller()
    return caller.table.match.preview(caller.viewer, body.query)


@route("POST", "/api/matches/{id}/commands/preview")
def preview_correction(call: HttpCall, body: NewCommand) -> Preview:
    """What a `correct` command would do, as far as the caller may know. Nothing is changed."""
    stored, actor = call.actor()
    return corrections.preview(stored.table, actor, correction_in(body, stored.table, actor))


def correction_in(body: NewCommand, table: Table, actor: str) -> Correct:
    command = dispatch.read_command(body.command)
    if not isinstance(command, Correct):
        raise OrderError(Message("Only a correction can be previewed."), field="command.kind")
    corrections.check_standing(table, actor, command)
    return command
