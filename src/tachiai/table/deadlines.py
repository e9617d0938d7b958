"""A deadline for each request, and what happens when it passes (table-11)."""

from collections.abc import Iterator, Mapping
from typing import Literal

from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.requests import Request, Sealed
from tachiai.table.events import DeadlinePassed
from tachiai.table.options import Default
from tachiai.table.orders import audience_of, bot_order, if_still_legal
from tachiai.table.state import Clock
from tachiai.table.table import Table
from tachiai.table.time import HOUR

LONGEST_WARNING = 12 * HOUR


def update_clocks(table: Table) -> None:
    """Keep a clock for each person who has yet to answer, unless no default could. All stand still on a hold."""
    state, now = table.state, table.now.running
    if state.clocks_stopped_at is not None:
        for clock in state.clocks.values():
            clock.due += now - state.clocks_stopped_at
    time_left = state.time_left | {clock.request: clock.due - now for clock in state.clocks.values()}
    clocks = {}
    for seat in table.people:
        request = table.match.request(seat) if state.started else None
        if request is None or request.ask.needs_person or request.ask.untimed or table.is_away(seat):
            continue
        if not (seconds := request.ask.countdown or state.options.deadline):
            continue
        running, countdown = state.clocks.get(seat), request.ask.countdown
        if running is None or running.request != request.id:
            clocks[seat] = Clock(request.id, now + time_left.get(request.id, seconds), countdown)
        else:
            clocks[seat] = running if running.countdown == countdown else Clock(request.id, now + seconds, countdown)
    state.clocks = clocks
    # Or a player could win a fresh deadline with any act that needs a roll.
    state.time_left = time_left if table.match.awaits_dice else {}
    state.clocks_stopped_at = now if table.is_held and clocks else None


def running_clocks(table: Table) -> Mapping[str, Clock]:
    return table.state.clocks if table.state.clocks and not table.is_held else {}


def warning_time(table: Table, clock: Clock) -> float:
    """When to warn of a deadline: with a quarter of the time left, or 12 hours at most. A countdown has no warning."""
    seconds = 0 if clock.countdown else table.state.options.deadline or 0
    return clock.due - min(seconds / 4, LONGEST_WARNING)


def enforce_deadlines(table: Table, drafts: Mapping[str, Sealed], thought_out: Mapping[str, Sealed]) -> None:
    # Forfeits come first: an order for somebody else could end the match, or leave it waiting for dice.
    forfeiting = [seat for seat, request in _overdue(table) if _forfeits(table, seat, request, drafts.get(seat))]
    if forfeiting:
        table.note(*(DeadlinePassed(seat, "forfeit") for seat in forfeiting))
        table.match.forfeit(tuple(forfeiting))
    for seat, request in _overdue(table):
        _answer_for(table, seat, request, drafts.get(seat), thought_out)


def left_to_a_bot(table: Table, drafts: Mapping[str, Sealed]) -> list[str]:
    """The people who are out of time, and for whom a bot is to give the order."""
    overdue = (seat for seat, request in _overdue(table) if _falls_to_a_bot(table, request))
    return [seat for seat in overdue if if_still_legal(table, seat, drafts.get(seat)) is None]


def _falls_to_a_bot(table: Table, request: Request) -> bool:
    return table.state.options.on_deadline == "bot" and not request.ask.countdown


def _overdue(table: Table) -> Iterator[tuple[str, Request]]:
    """The requests whose time has run out. Each is judged when reached, since an answer to one can close the next."""
    for seat, clock in running_clocks(table).items():
        request = table.match.request(seat)
        if request is None or request.id != clock.request or request.ask.needs_person:
            continue
        if table.now.has_reached(clock.due):
            yield seat, request


def _forfeits(table: Table, seat: str, request: Request, draft: Sealed | None) -> bool:
    """Whether running out of time forfeits. It never does for a roll, which the referee can make, or a countdown."""
    is_default = table.state.options.on_deadline == "forfeit" and not request.ask.countdown
    return is_default and request.kind != "dice" and if_still_legal(table, seat, draft) is None


def _answer_for(
    table: Table, seat: str, request: Request, draft: Sealed | None, thought_out: Mapping[str, Sealed]
) -> None:
    match = table.match
    used: Default | Literal["draft"]
    if (order := if_still_legal(table, seat, draft)) is not None:
        used = "draft"
    elif request.kind == "dice":
        used, order = "harmless", LEAVE_TO_REFEREE
    elif _falls_to_a_bot(table, request):
        used, order = "bot", bot_order(table, seat, request, thought_out)
    else:
        used, order = "harmless", match.rules.harmless_order(match.state, seat)
    if order is not None:
        table.note(DeadlinePassed(seat, used, audience=audience_of(seat, request)))
        match.submit(seat, order)
