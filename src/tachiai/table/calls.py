"""Calling someone who is waited for, their answer, and their absence if none comes (table-14)."""

from tachiai.core.events import MASTER
from tachiai.table import objections
from tachiai.table.errors import NotNowError
from tachiai.table.events import Called, FoundAbsent, PauseLapsed, SeatKept
from tachiai.table.options import time_to_answer
from tachiai.table.remedies import is_needed, unplayed
from tachiai.table.state import OpenCall
from tachiai.table.table import Table
from tachiai.text import Message


def callable_by(table: Table, caller: str) -> list[str]:
    """The seats that someone may call. It follows only from what they know, and a call tells the others nothing."""
    state = table.state
    if state.closed:
        return []
    # The master knows who is secretly asked, so a call that was only for those would give them away.
    is_free = caller == MASTER and table.match.result is None
    wanted = table.people if is_free else _waited_for(table, caller)
    there = (seat for seat in wanted if table.is_person(seat) and seat not in (*state.expected, *state.excused))
    return [seat for seat in there if seat != caller and seat not in state.calls]


def _waited_for(table: Table, caller: str) -> list[str]:
    state, match = table.state, table.match
    seats = list(state.motion.awaited) if state.motion else []
    for objection in state.objections:
        seats += objections.waits_on(table, objection)
    if not state.started:
        seats += [seat for seat in match.seats if seat not in state.agreed]
    elif not table.is_held and match.result is None:
        seats += match.waiting(None) or _perhaps_asked(table, caller)
    if table.is_master_here and _needs_the_master(table):
        seats.append(MASTER)
    return list(dict.fromkeys(seats))


def _perhaps_asked(table: Table, caller: str) -> list[str]:
    """The seats that a hidden request may be for. None while the caller has one of their own to answer."""
    match = table.match
    if caller in match.waiting(caller):
        return []
    departed = table.departed
    return [seat for seat in (match.seats if match.master_plays else table.players) if seat not in departed]


def _needs_the_master(table: Table) -> bool:
    if table.match.result is not None:
        return table.state.options.pace == "live"
    return table.state.paused or bool(unplayed(table))


def call(table: Table, caller: str, seat: str) -> None:
    state = table.state
    table.require_not_closed()
    table.require_place(seat)
    if seat in state.calls:
        raise NotNowError(Message("They have already been called."), field="seat", rule="table-14")
    if seat not in callable_by(table, caller):
        raise NotNowError(Message("Only someone who is being waited for can be called."), field="seat", rule="table-14")
    seconds = time_to_answer(table.options_agreed_by(seat))
    state.calls[seat] = OpenCall(state.next_id(), table.now.running + seconds)
    table.note(Called(caller, seat, seconds))


def answer(table: Table, seat: str) -> None:
    """End any call to a seat that has just done something, even if it was absent. The log never says what it did."""
    state = table.state
    if (unanswered := state.calls.pop(seat, None)) is None:
        return
    table.note(SeatKept(seat))
    if unanswered.absent:
        # Nobody who is there is bound by what was agreed without them.
        state.inviters = {}
        if state.motion and seat in table.voters and seat not in (state.motion.seat, *state.motion.awaited):
            state.motion.awaited.append(seat)


def awaits_answer(table: Table, seat: str) -> bool:
    """Whether a seat's holder should be told of a call. An absence that can no longer cost the seat is not told."""
    return seat in table.state.calls and (not table.is_absent(seat) or is_needed(table, seat))


def find_absent(table: Table) -> None:
    state = table.state
    for seat, unanswered in state.calls.items():
        if unanswered.absent or not table.now.has_reached(unanswered.due):
            continue
        unanswered.absent = True
        table.note(FoundAbsent(seat))
        if seat == MASTER:
            objections.let_lapse(table, state.objections)
            if state.paused:
                state.paused = False
                table.note(PauseLapsed())
