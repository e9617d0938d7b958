"""Play that goes on with whoever is there: seats that are empty, kept for someone, or marked as away (table-16)."""

from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.table.commands import MarkAway
from tachiai.table.errors import NotNowError
from tachiai.table.events import Arrived, WentAway
from tachiai.table.table import Table
from tachiai.text import Message


def require_open_seating(table: Table) -> None:
    if not table.game.open_seating:
        raise NotNowError(Message("This game needs every one of its seats."), rule="table-16")


def is_anyone_there(table: Table) -> bool:
    """Whether a person is at the table, or it has only bots and expects nobody."""
    away = [seat for seat in table.match.seats if table.is_away(seat)]
    return not away or any(table.is_person(seat) and seat not in away for seat in table.places)


def arrive(table: Table, seat: str, entropy: str | None = None) -> None:
    """Bring a person to their seat. A repeat, as from a second tab, changes nothing."""
    require_open_seating(table)
    table.require_not_closed()
    if entropy and seat in table.state.expected:
        table.state.late_entropy[seat] = entropy
    if clear_marks(table, seat):
        table.note(Arrived(seat))


def mark_away(table: Table, command: MarkAway) -> None:
    require_open_seating(table)
    state, seat = table.state, command.seat
    table.require_place(seat)
    if seat == MASTER or seat not in state.occupants:
        raise OrderError(Message("Only a player who holds a seat can be marked."), field="seat", rule="table-16")
    if not command.away:
        arrive(table, seat)
    elif seat not in state.excused:
        clear_marks(table, seat)
        state.excused.append(seat)
        state.calls.pop(seat, None)
        table.note(WentAway(seat))


def clear_marks(table: Table, seat: str) -> bool:
    """Forget that a seat was kept or marked as away. False if it was neither."""
    marks = [seats for seats in (table.state.expected, table.state.excused) if seat in seats]
    for seats in marks:
        seats.remove(seat)
    return bool(marks)


def report(table: Table) -> None:
    """Tell the game who is away, if it has it otherwise. So a correction that goes back sends nobody home."""
    match = table.match
    if not table.game.open_seating or table.state.closed or table.is_disputed or not is_anyone_there(table):
        return
    _roll_for_those_away(table)
    if match.result is not None or match.awaits_dice:
        return
    for seat, entropy in table.state.late_entropy.items():
        match.add_entropy(seat, entropy)
    table.state.late_entropy = {}
    away = tuple(seat for seat in match.seats if table.is_away(seat))
    if away != match.rules.away(match.state):
        match.attend(away)
        _roll_for_those_away(table)


def _roll_for_those_away(table: Table) -> None:
    """Real dice hold up everything, so the referee throws those that are wanted from someone who has gone."""
    match = table.match
    while match.awaits_dice and not table.is_held and table.is_away(seat := next(iter(match.open_requests))):
        table.hold_play()
        match.submit(seat, LEAVE_TO_REFEREE)
