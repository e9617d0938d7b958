"""The master's powers, other than corrections."""

from tachiai.core.dice import Override
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.table import agreement
from tachiai.table.commands import Extend, HandToBot, Pause, RevealSecretSeeds, SetRoll
from tachiai.table.errors import NotNowError
from tachiai.table.events import DeadlineExtended, Paused, SeatReissued
from tachiai.table.table import Table
from tachiai.text import Message

DeskCommand = HandToBot | Pause | Extend | SetRoll | RevealSecretSeeds


def use_desk(table: Table, actor: str, command: DeskCommand) -> None:
    table.require_master(actor)
    if not isinstance(command, RevealSecretSeeds):
        table.require_not_closed()
    match command:
        case HandToBot(seat, bot) if seat != MASTER:
            agreement.seat_bot(table, seat, bot)
        case HandToBot():
            raise OrderError(Message("The master cannot hand over their own seat."), field="seat")
        case Pause(paused) if paused != table.state.paused:
            table.state.paused = paused
            table.note(Paused(paused))
        case Extend():
            _extend(table, command)
        case SetRoll(actor=roller, purpose=purpose, values=values, modifier=modifier):
            if values is None and not modifier:
                raise OrderError(Message("Give the roll a result or a modifier."), rule="table-13")
            table.match.override_next_roll(Override(roller, purpose, values=values, modifier=modifier))
        case RevealSecretSeeds():
            if not table.match.spent_epochs(table.state.closed, secret=True):
                raise NotNowError(
                    Message("No secret seed is beyond the reach of play and corrections yet."), rule="table-12"
                )
            table.match.reveal_seeds(table.state.closed, secret=True)


def _extend(table: Table, command: Extend) -> None:
    clocks = [clock for seat, clock in table.state.clocks.items() if command.seat in (None, seat)]
    if not clocks:
        raise NotNowError(Message("No such deadline is running."), field="seat", rule="table-11")
    for clock in clocks:
        clock.due += command.seconds
    hidden = command.seat is not None and table.match.open_requests[command.seat].ask.hidden
    table.note(DeadlineExtended(command.seat, command.seconds, audience=(str(command.seat),) if hidden else None))


def vacate(table: Table, seat: str) -> None:
    """The master takes a seat from its holder, to invite somebody else."""
    table.require_not_closed()
    if seat == MASTER:
        raise OrderError(Message("The master cannot hand over their own seat."), field="seat")
    if table.state.occupants.pop(seat, None):
        table.note(SeatReissued(seat, rule="table-8"))
