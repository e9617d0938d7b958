"""Orders and acts, as people and bots give them at a table."""

from collections.abc import Mapping

from tachiai.core.choosing import bot_for
from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.errors import StaleRequestError
from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request
from tachiai.table.agreement import bots_at
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import OrderEntered
from tachiai.table.table import Table
from tachiai.text import Message


def seat_ordered_for(table: Table, actor: str, seat: str | None) -> str:
    if seat not in (None, actor):
        table.require_master(actor)
    elif actor not in table.match.seats:
        raise NotAllowedError(Message("You give no orders in this match."))
    return seat or actor


def give_order(table: Table, actor: str, request: str, order: Mapping[str, object], seat: str | None = None) -> None:
    """An exact repeat of an order that has been played is accepted, and changes nothing."""
    seat = seat_ordered_for(table, actor, seat)
    if seat != actor and (asked := table.match.open_requests.get(seat)) and asked.id == request:
        table.note(OrderEntered(seat, audience=audience_of(seat, asked)))
    try:
        table.match.submit(seat, order, request)
    except StaleRequestError:
        if not table.match.has_played(seat, request, order):
            raise


def describe_order(table: Table, seat: str, order: Data) -> Message:
    request = table.match.open_requests.get(seat)
    if request is None or request.kind != "dice":
        return table.match.rules.describe_order(order, seat)
    return Message("Dice: {values}", values=order["dice"]) if order["dice"] else Message("The referee rolls")


def audience_of(seat: str, request: Request) -> tuple[str, ...] | None:
    """Who may hear of something that shows that a seat was being asked."""
    return (seat,) if request.ask.hidden else None


def give_act(table: Table, actor: str, act: Mapping[str, object]) -> None:
    if actor != MASTER:
        table.require_player(actor)
    if not table.state.started:
        raise NotNowError(Message("Play has not begun yet."), rule="table-1")
    if table.is_held and actor != MASTER:
        raise NotNowError(Message("Play is on hold."))
    table.match.act(actor, act)


def bot_order(table: Table, seat: str, request: Request, name: str | None = None) -> Data:
    if request.kind == "dice":
        return LEAVE_TO_REFEREE
    return bot_for(table.game, name or list(table.game.bots)[-1]).choose(table.match.view(seat), request)


def bots_to_move(table: Table) -> list[str]:
    return [] if table.is_held else [seat for seat in bots_at(table) if table.match.request(seat)]


def let_bots_move(table: Table) -> None:
    for seat in bots_to_move(table):
        if request := table.match.request(seat):
            table.match.submit(seat, bot_order(table, seat, request, table.state.occupants[seat].bot))
