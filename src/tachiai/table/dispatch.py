"""Carrying out a command, letting time pass, and bringing the table up to date after either."""

from collections.abc import Mapping
from typing import get_args

from tachiai.core.bots import usual_bot
from tachiai.core.errors import OUT_OF_DATE, OrderError
from tachiai.core.events import ADMINISTRATOR, MASTER, kind_of
from tachiai.core.requests import Sealed
from tachiai.files import conform
from tachiai.table import (
    agreement,
    attendance,
    calls,
    commands,
    deadlines,
    holders,
    master,
    motions,
    objection_period,
    objections,
    orders,
    remedies,
    tabs,
)
from tachiai.table.awards import Award, new_awards
from tachiai.table.commands import Command
from tachiai.table.errors import NotAllowedError
from tachiai.table.notices import Notice, new_notices
from tachiai.table.table import Table
from tachiai.text import Message, Technical

COMMANDS: dict[str, type[Command]] = {kind_of(shape.__name__): shape for shape in get_args(Command)}


def read_command(data: Mapping[str, object]) -> Command:
    kind = data.get("kind")
    if not isinstance(kind, str) or kind not in COMMANDS:
        message = Technical(Message("A command's kind is one of {kinds}.", kinds=list(COMMANDS)), OUT_OF_DATE)
        raise OrderError(message, code="malformed", field="command.kind")
    return conform({key: value for key, value in data.items() if key != "kind"}, COMMANDS[kind], ("command",))


def carry_out(table: Table, actor: str, command: Command) -> None:  # noqa: C901 (one case for each command)
    if actor == ADMINISTRATOR and not isinstance(command, commands.Correct | commands.Reject):
        raise NotAllowedError(Message("The administrator only decides what was referred."), rule="table-5")
    if actor != ADMINISTRATOR:
        table.require_present(actor)
    calls.answer(table, actor)
    match command:
        case commands.Agree(version):
            agreement.agree(table, actor, version)
        case commands.Propose():
            agreement.propose(table, actor, command)
        case commands.Object():
            objections.raise_objection(table, actor, command)
        case commands.Withdraw(objection):
            objections.withdraw(table, actor, objection)
        case commands.Reject():
            objections.reject(table, actor, command)
        case commands.Refer():
            objections.refer(table, actor, command)
        case commands.Correct():
            motions.ask_to_correct(table, actor, command)
        case commands.Call(seat):
            calls.call(table, actor, seat)
        case commands.Reissue() | commands.CallOff() | commands.ClaimWin():
            motions.ask_for_remedy(table, actor, command)
        case commands.HandToBot() if actor != MASTER:
            motions.ask_for_remedy(table, actor, command)
        case commands.Consent():
            motions.answer(table, actor, command)
        case commands.Stay():
            pass  # it has answered any call, as every command does
        case commands.Arrive(entropy):
            attendance.arrive(table, actor, entropy)
        case commands.Leave():
            objection_period.leave(table, actor)
        case commands.Close():
            objection_period.close(table, actor)
        case commands.AddTab() | commands.ChangeTab() | commands.RemoveTab():
            tabs.carry_out(table, actor, command)
        case _:
            master.carry_out(table, actor, command)


def bots_wanted(table: Table, drafts: Mapping[str, Sealed]) -> dict[str, str]:
    """By seat, the name of each bot whose order `pass_time` needs. Dice need no thought."""
    seated = agreement.bots_at(table)
    wanted = {seat: seated[seat] for seat in orders.bots_to_move(table)}
    wanted |= dict.fromkeys(deadlines.left_to_a_bot(table, drafts), usual_bot(table.game))
    return {seat: name for seat, name in wanted.items() if table.match.open_requests[seat].kind != "dice"}


def pass_time(table: Table, drafts: Mapping[str, Sealed], thought_out: Mapping[str, Sealed]) -> None:
    """Play the bots' orders and enforce the deadlines. A seat whose bot has yet to think leaves the table due."""
    orders.let_bots_move(table, thought_out)
    deadlines.enforce_deadlines(table, drafts, thought_out)


def settle(table: Table) -> tuple[list[Award], list[Notice]]:
    """Bring the table up to date after any change, and give the awards and notices that result."""
    holders.follow(table)
    agreement.begin_if_agreed(table)
    calls.find_absent(table)
    objections.drop_undecidable(table)
    motions.drop_if_moot(table)
    attendance.report(table)
    table.hold_play()
    objection_period.follow_result(table)
    state = table.state
    state.inviters = {seat: inviter for seat, inviter in state.inviters.items() if remedies.is_lost(table, seat)}
    table.match.reveal_seeds(state.closed)
    if state.called_off:
        table.match.ask_nothing()
    deadlines.update_clocks(table)
    return new_awards(table), new_notices(table)


def next_due(table: Table) -> float | None:
    """When the table next needs time to pass, in wall time. It may be past, and downtime can only make it later."""
    now = table.now
    if orders.bots_to_move(table):
        return now.wall
    clocks = deadlines.running_clocks(table)
    unwarned = (clock for seat, clock in clocks.items() if (seat, "deadline", clock.request) not in table.state.noticed)
    times = [now.wall_at(clock.due) for clock in clocks.values()]
    times += [now.wall_at(deadlines.warning_time(table, clock)) for clock in unwarned]
    times += [now.wall_at(call.due) for call in table.state.calls.values() if not call.absent]
    if (closing := objection_period.window_ends_at(table)) is not None and not table.is_disputed:
        times.append(closing)
    return min(times, default=None)
