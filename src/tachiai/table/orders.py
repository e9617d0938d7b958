"""Orders and acts, as people and bots give them at a table."""

from collections.abc import Mapping

from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.errors import OrderError, StaleRequestError
from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Request, Sealed
from tachiai.table import attendance, calls, motions, objections
from tachiai.table.agreement import bots_at
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import BotFailed, OrderEntered
from tachiai.table.table import Table
from tachiai.table.tabs import addressed
from tachiai.text import Message


class StandIn(Sealed, frozen=True):
    """The order played because the bot `failed`: that of the bot `by` or, if `by` is None, the harmless one."""

    failed: str
    by: str | None


def seat_ordered_for(table: Table, actor: str, seat: str | None) -> str:
    if seat not in (None, actor):
        table.require_master(actor)
    elif actor not in table.match.seats:
        raise NotAllowedError(Message("You give no orders in this match."))
    return seat or actor


def give_order(table: Table, actor: str, request: str, order: Mapping[str, object], seat: str | None = None) -> None:
    """Seal an order for a request. An exact repeat of one that has been played is accepted, and changes nothing."""
    seat = seat_ordered_for(table, actor, seat)
    calls.answer(table, actor)
    if (asked := table.match.open_requests.get(seat)) and asked.id == request:
        if seat != actor:
            table.note(OrderEntered(seat, audience=audience_of(seat, asked)))
        elif asked.ask.final_by:
            _require_no_change(table, seat, order, asked.ask.final_by)
    try:
        table.match.submit(seat, order, request)
    except StaleRequestError:
        if not table.match.has_played(seat, request, order):
            raise


def _require_no_change(table: Table, seat: str, order: Mapping[str, object], rule: str) -> None:
    sealed = table.match.sealed(seat)
    if sealed and sealed["order"] != table.match.checked(seat, order):
        raise NotNowError(Message("Your answer is declared, and cannot be changed."), rule=rule)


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
    if actor in table.state.expected:
        attendance.arrive(table, actor)
        attendance.report(table)
    is_early = not table.state.started and table.game.open_seating and actor in table.state.agreed
    if not table.state.started and not is_early:
        raise NotNowError(Message("Play has not begun yet."), rule="table-1")
    if table.state.called_off:
        table.require_not_closed()
    calls.answer(table, actor)
    if table.is_held and actor != MASTER and not is_early:
        _resign_on_hold(table, actor, act)
    else:
        table.match.act(actor, addressed(table, actor, act))


def _resign_on_hold(table: Table, actor: str, act: Mapping[str, object]) -> None:
    """Let a player resign while play is on hold, and refuse any other act (table-14)."""
    keys = {key for key, value in act.items() if value is not None} if isinstance(act, Mapping) else set()
    if not keys or not keys <= set(table.game.resigning_acts):
        raise NotNowError(Message("Play is on hold."))
    table.match.act(actor, act)
    if table.correction_proposed:
        # It would no longer do what those who consented were shown.
        motions.let_lapse(table)
    is_over, is_out = table.match.result is not None, actor in table.departed
    open_objections = table.state.objections
    objections.let_lapse(table, [each for each in open_objections if is_over or (is_out and each.seat == actor)])


def bots_to_move(table: Table) -> list[str]:
    if table.is_held or not attendance.is_anyone_there(table):
        return []
    return [seat for seat in bots_at(table) if (request := table.match.request(seat)) and not request.ask.needs_person]


def let_bots_move(table: Table, thought_out: Mapping[str, Sealed]) -> None:
    for seat in bots_to_move(table):
        request = table.match.request(seat)
        if request and (order := bot_order(table, seat, request, thought_out)) is not None:
            table.match.submit(seat, order)


def bot_order(table: Table, seat: str, request: Request, thought_out: Mapping[str, Sealed]) -> Data | None:
    """A bot's order for a request. Bots think while the table moves on, so it is None if missing or out of date."""
    if request.kind == "dice":
        return LEAVE_TO_REFEREE
    match, thought = table.match, thought_out.get(seat)
    if not isinstance(thought, StandIn) or thought.request != request.id:
        return if_still_legal(table, seat, thought)
    order = if_still_legal(table, seat, thought) if thought.by else match.rules.harmless_order(match.state, seat)
    if order is not None:
        table.note(BotFailed(seat, thought.failed, thought.by, audience=audience_of(seat, request)))
    return order


def if_still_legal(table: Table, seat: str, prepared: Sealed | None) -> Data | None:
    try:
        return table.match.checked(seat, prepared.order, prepared.request) if prepared else None
    except OrderError:
        return None
