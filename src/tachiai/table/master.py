"""The master's powers, other than corrections."""

from msgspec.structs import replace

from tachiai.core.dice import Override, kind_of_purpose
from tachiai.core.errors import OrderError, not_a_choice
from tachiai.core.events import MASTER
from tachiai.core.names import plain, spellings
from tachiai.table import agreement, attendance
from tachiai.table.commands import Extend, HandToBot, MarkAway, Pause, RevealSecretSeeds, SetDeadline, SetRoll
from tachiai.table.errors import NotNowError
from tachiai.table.events import DeadlineExtended, DeadlineSet, Paused, SeatReissued
from tachiai.table.table import Table
from tachiai.text import Message

MasterCommand = HandToBot | MarkAway | Pause | Extend | SetDeadline | SetRoll | RevealSecretSeeds


def carry_out(table: Table, actor: str, command: MasterCommand) -> None:
    table.require_master(actor)
    if not isinstance(command, RevealSecretSeeds):
        table.require_not_closed()
    match command:
        case HandToBot(seat, bot) if seat != MASTER:
            agreement.seat_bot(table, seat, bot)
        case HandToBot():
            raise OrderError(Message("The master cannot hand over their own seat."), field="seat")
        case MarkAway():
            attendance.mark_away(table, command)
        case Pause(paused) if paused != table.state.paused:
            table.state.paused = paused
            table.note(Paused(paused))
        case Extend():
            _extend(table, command)
        case SetDeadline():
            _set_deadline(table, command)
        case SetRoll():
            _set_roll(table, command)
        case RevealSecretSeeds():
            _reveal_secret_seeds(table)


def _reveal_secret_seeds(table: Table) -> None:
    if not table.match.spent_epochs(table.state.closed, secret=True):
        raise NotNowError(Message("No secret seed is beyond the reach of play and corrections yet."), rule="table-12")
    table.match.reveal_seeds(table.state.closed, secret=True)


def _set_roll(table: Table, command: SetRoll) -> None:
    if command.values is None and not command.modifier:
        raise OrderError(Message("Give the roll a result or a modifier."), field="values", rule="table-13")
    known = list(table.game.purposes)
    if known and command.purpose is not None and kind_of_purpose(command.purpose) not in known:
        message = not_a_choice(
            Message("Nothing is rolled for {purpose}. Choose from: {known}.", purpose=command.purpose, known=known)
        )
        raise OrderError(message, field="purpose", rule="table-13")
    actor = named_roller(table, command.actor)
    override = Override(actor, command.purpose, values=command.values, modifier=command.modifier)
    table.match.override_next_roll(override)


def named_roller(table: Table, wanted: str | None) -> str | None:
    """The `actor` of someone's rolls, from that ID or from their name in either language. None is anyone."""
    rollers = table.rollers
    if wanted is None or wanted in rollers:
        return wanted
    found = [actor for actor, name in rollers.items() if plain(wanted) in {plain(actor), *spellings(name)}]
    if len(found) == 1:
        return found[0]
    if found:
        message = not_a_choice(
            Message("More than one is called {name}. Choose from: {known}.", name=wanted[:100], known=found)
        )
    else:
        known = list(rollers.values())
        message = not_a_choice(
            Message("Nobody called {name} rolls here. Choose from: {known}.", name=wanted[:100], known=known)
        )
    raise OrderError(message, field="actor", rule="table-13")


def _extend(table: Table, command: Extend) -> None:
    clocks = [clock for seat, clock in table.state.clocks.items() if command.seat in (None, seat)]
    if not clocks:
        raise NotNowError(Message("No such deadline is running."), field="seat", rule="table-11")
    for clock in clocks:
        clock.due += command.seconds
    hidden = command.seat is not None and table.match.open_requests[command.seat].ask.hidden
    table.note(DeadlineExtended(command.seat, command.seconds, audience=(str(command.seat),) if hidden else None))


def _set_deadline(table: Table, command: SetDeadline) -> None:
    state = table.state
    if not table.game.open_seating:
        raise NotNowError(Message("The deadline is one of the terms that everyone agreed to."), rule="table-1")
    default = command.on_deadline or state.options.on_deadline
    options = replace(state.options, deadline=command.seconds, on_deadline=default)
    if options == state.options:
        raise OrderError(Message("The deadline is already set that way."), field="seconds", rule="table-16")
    # With a new version, someone who is reading an invite is shown the terms again.
    state.options, state.version = options, state.version + 1
    # Everyone gets the whole of the new time, so that shortening it puts nobody out of time at once.
    state.clocks = {seat: clock for seat, clock in state.clocks.items() if clock.countdown}
    state.time_left = {}
    table.note(DeadlineSet(command.seconds, default))


def vacate(table: Table, seat: str) -> None:
    """The master takes a seat from its holder, to invite somebody else."""
    table.require_not_closed()
    if seat == MASTER:
        raise OrderError(Message("The master cannot hand over their own seat."), field="seat")
    table.state.calls.pop(seat, None)
    attendance.clear_marks(table, seat)
    if table.state.occupants.pop(seat, None):
        table.note(SeatReissued(seat, rule="table-8"))
