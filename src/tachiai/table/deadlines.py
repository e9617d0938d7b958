"""A deadline for each request, and what happens when it passes (table-11)."""

from collections.abc import Mapping

from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.requests import Request, Sealed
from tachiai.table.events import DeadlinePassed
from tachiai.table.moments import HOUR
from tachiai.table.orders import audience_of, bot_order
from tachiai.table.state import Clock
from tachiai.table.table import Table

LONGEST_WARNING = 12 * HOUR


def wind_clocks(table: Table) -> None:
    """Each person who has yet to answer has a clock. All stand still while play is held."""
    state, now = table.state, table.now.running
    if state.clocks_stopped_at is not None:
        for clock in state.clocks.values():
            clock.due += now - state.clocks_stopped_at
    requests = {seat: table.match.request(seat) for seat in table.people if state.started}
    state.clocks = {
        seat: clock if clock and clock.request == request.id else Clock(request.id, now + state.options.deadline)
        for seat, request in requests.items()
        if request and state.options.deadline
        for clock in [state.clocks.get(seat)]
    }
    state.clocks_stopped_at = now if table.is_held and state.clocks else None


def running_clocks(table: Table) -> Mapping[str, Clock]:
    return {} if table.is_held else table.state.clocks


def warning_time(table: Table, clock: Clock) -> float:
    """When a quarter of the time is left, or 12 hours of a long deadline."""
    return clock.due - min((table.state.options.deadline or 0) / 4, LONGEST_WARNING)


def enforce_deadlines(table: Table, drafts: Mapping[str, Sealed]) -> None:
    late = {seat: clock for seat, clock in running_clocks(table).items() if clock.due <= table.now.running}
    forfeiting = []
    for seat, clock in late.items():
        request = table.match.request(seat)
        if request and request.id == clock.request and not _answer_for(table, seat, request, drafts.get(seat)):
            forfeiting.append(seat)
    if forfeiting:
        table.match.forfeit(tuple(forfeiting))


def _answer_for(table: Table, seat: str, request: Request, draft: Sealed | None) -> bool:
    match, default, audience = table.match, table.state.options.on_deadline, audience_of(seat, request)
    if (order := _legal_draft(table, seat, draft)) is not None:
        event = DeadlinePassed(seat, "draft", audience=audience)
    elif request.kind == "dice":
        # Nobody forfeits for a roll, which the referee can make as well.
        event, order = DeadlinePassed(seat, "harmless", audience=audience), LEAVE_TO_REFEREE
    elif default == "forfeit":
        table.note(DeadlinePassed(seat, default))
        return False
    else:
        event = DeadlinePassed(seat, default, audience=audience)
        order = bot_order(table, seat, request) if default == "bot" else match.rules.harmless_order(match.state, seat)
    table.note(event)
    match.submit(seat, order)
    return True


def _legal_draft(table: Table, seat: str, draft: Sealed | None) -> Data | None:
    try:
        return table.match.checked(seat, draft.order, draft.request) if draft else None
    except OrderError:
        return None
