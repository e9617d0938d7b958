"""How long a ruling stays open, and when a finished match closes."""

from collections.abc import Iterator

from tachiai.core.causes import Entered
from tachiai.table.errors import NotNowError
from tachiai.table.events import CalledOff, Closed, Left, RematchOffered
from tachiai.table.table import Table
from tachiai.table.time import DAY, HOUR
from tachiai.text import Message

MAIL_WINDOW = 3 * DAY
MASTERLESS_LIVE_WINDOW = HOUR


def window_rule(table: Table) -> str:
    mail = table.state.options.pace == "mail"
    if table.match.result is None:
        return "table-2" if mail else "table-6"
    if mail:
        return "table-4"
    return "table-7" if table.is_master_here else "table-9"


def window_ends_at(table: Table) -> float | None:
    """When a finished match closes by itself, in wall time."""
    state = table.state
    if state.finished_at is None or state.closed:
        return None
    if (length := {"table-4": MAIL_WINDOW, "table-9": MASTERLESS_LIVE_WINDOW}.get(window_rule(table))) is None:
        return None
    down_since = 0 if state.downtime_at_finish is None else table.now.downtime - state.downtime_at_finish
    return state.finished_at + length + down_since


def window_has_passed(table: Table) -> bool:
    ends_at = window_ends_at(table)
    if ends_at is None:
        return table.state.closed
    if table.state.options.pace == "mail":
        has_ended_early = table.state.rematch_started or any(map(table.is_alone, table.state.left))
        return table.now.wall >= ends_at or has_ended_early
    staying = [seat for seat in table.voters if seat not in table.state.left and not table.is_absent(seat)]
    return table.now.wall >= ends_at or not staying


def open_steps(table: Table) -> list[int]:
    """The rulings that a player may object to."""
    if window_has_passed(table):
        return []
    steps = table.match.open_steps()
    if window_rule(table) != "table-6" or not table.state.options.real_dice or not steps:
        return steps
    # With real dice, a live ruling closes when a player rolls who had not yet rolled for it (table-6).
    throws = list(_open_throws_since(table, steps[0]))
    return [step for step in steps if len({seat for thrown_at, seat in throws if thrown_at >= step}) <= 1]


def _open_throws_since(table: Table, step: int) -> Iterator[tuple[int, str | None]]:
    """The step and seat of each roll that a player threw in public. The checkpoint before it says whose it was."""
    history, thrown_at = table.match.history, None
    for _, entry in history.newest_first(history.summary.end_of_throws):
        if thrown_at is not None and entry.checkpoint and (rolling := entry.checkpoint.rolling):
            if rolling.roll.audience is None:
                yield thrown_at, rolling.roll.seat
            thrown_at = None
        if entry.step < step and thrown_at is None:
            return
        if entry.step >= step and isinstance(entry.cause, Entered) and entry.cause.values is not None:
            thrown_at = entry.step


def follow_result(table: Table) -> None:
    """Note when a match ends, and close it once its objection period has passed with no dispute open (table-4)."""
    state = table.state
    if table.match.result is None and not state.called_off:
        state.finished_at, state.left, state.departed = None, [], sorted(table.departed)
    elif state.finished_at is None:
        state.finished_at, state.downtime_at_finish = table.now.wall, table.now.downtime
        # What a call that is still running was for has gone with the result (table-14).
        state.calls = {seat: call for seat, call in state.calls.items() if call.absent}
    elif state.downtime_at_finish is None:
        state.downtime_at_finish = table.now.downtime
    if not state.closed and window_has_passed(table) and not table.is_disputed:
        _close(table)


def close(table: Table, actor: str) -> None:
    table.require_master(actor)
    _require_finished(table)
    table.require_not_closed()
    if table.state.options.pace == "mail" and not table.is_alone(actor):
        raise NotNowError(Message("A mail match stays open for 3 days, or until its rematch starts."), rule="table-4")
    if table.state.objections:
        raise NotNowError(Message("Decide the open objections first."), rule="table-7")
    _close(table)


def close_for_sequel(table: Table) -> None:
    """Close a finished match because another goes on from it, which no correction could then reach (table-4)."""
    if table.state.closed:
        return
    _require_finished(table)
    if table.is_disputed:
        raise NotNowError(Message("Decide the open objections first."), rule="table-7")
    _close(table)


def _close(table: Table) -> None:
    table.note(Closed(window_rule(table)))
    _shut(table)


def call_off(table: Table) -> None:
    table.note(CalledOff())
    table.state.called_off, table.state.objections = True, []
    _shut(table)


def _shut(table: Table) -> None:
    table.state.closed = True
    table.state.motion, table.state.calls = None, {}


def leave(table: Table, seat: str) -> None:
    table.require_player(seat)
    _require_finished(table)
    if seat not in table.state.left and not table.state.closed:
        table.state.left.append(seat)
        table.note(Left(seat))


def go_to_rematch(table: Table, seat: str, new_id: str) -> str:
    """The ID of the rematch. The first to ask supplies it, and the others follow them there."""
    if table.state.rematch is None:
        _require_finished(table)
        table.state.rematch = new_id
        table.note(RematchOffered(seat))
    if seat in table.players and table.match.result is not None:
        leave(table, seat)
    return table.state.rematch


def _require_finished(table: Table) -> None:
    if table.match.result is None and not table.state.called_off:
        raise NotNowError(Message("The match is not over yet."))
