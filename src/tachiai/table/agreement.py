"""Taking a seat, and agreeing on the terms before play (table-1)."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.bots import check_bot, usual_bot
from tachiai.core.causes import Attendance, Ruling
from tachiai.core.errors import SetupError, no_such_seat
from tachiai.core.events import MASTER
from tachiai.core.protocol import AnyRules, Game
from tachiai.core.seeds import Seeds
from tachiai.core.step import Step
from tachiai.core.table_match import TableMatch
from tachiai.table import attendance
from tachiai.table.commands import Propose
from tachiai.table.errors import NotNowError
from tachiai.table.events import Agreed, Declined, PlayBegan, SeatReserved, SeatTaken, TermsSet
from tachiai.table.options import Options, changed_options
from tachiai.table.state import Occupant, TableState
from tachiai.table.table import Table
from tachiai.table.time import Moment, timestamp
from tachiai.text import Message


def set_table(game: Game, rules: AnyRules, options: Options, seeds: Seeds, now: Moment) -> Table:
    if options.pace == "mail":
        rules = game.at_pace(rules, options.pace)
    return table_for(TableMatch.begin(game, rules, seeds, options.real_dice, timestamp(now.wall)), options, now)


def table_for(match: TableMatch, options: Options, now: Moment) -> Table:
    options = changed_options(options, {}, match.history.game, match.seats)
    # A match that comes from a record goes on with the kind of dice that it began with.
    state = TableState(options=replace(options, real_dice=match.dice is not None and match.dice.real))
    match.note(TermsSet(None, state.version, state.options))
    return Table(match, state, now)


def take_seat(table: Table, seat: str, name: str = "", entropy: str | None = None, version: int | None = None) -> None:
    """Seat a person, who thereby agrees to the terms. With a `version`, it is refused if they have since changed."""
    table.require_place(seat)
    if version is not None:
        _require_version(table, version)
    if seat == MASTER and not all(table.options_agreed_by(each).master for each in table.people):
        raise NotNowError(Message("Not every player has agreed to a master yet."), rule="table-1")
    _seat(table, seat, Occupant(name.strip()))
    table.note(SeatTaken(seat, name.strip(), None))
    if entropy and not table.state.started:
        table.match.add_entropy(seat, entropy)
    elif entropy and table.game.open_seating:
        table.state.late_entropy[seat] = entropy


def reserve_seat(table: Table, seat: str, name: str = "") -> None:
    """Seat a player who is not here yet. The seat is away until they come (table-16)."""
    attendance.require_open_seating(table)
    table.require_player(seat)
    _seat(table, seat, Occupant(name.strip()))
    table.state.expected.append(seat)
    table.note(SeatReserved(seat, name.strip()))


def seat_bot(table: Table, seat: str, name: str | None) -> None:
    if seat not in table.match.seats:
        message = no_such_seat(seat, table.match.seats)
        raise SetupError(message, field="bots")
    name = name or usual_bot(table.game)
    check_bot(table.game, name)
    _seat(table, seat, Occupant(bot=name))
    table.note(SeatTaken(seat, "", name))


def _seat(table: Table, seat: str, occupant: Occupant) -> None:
    state = table.state
    # Whoever comes to a seat must not read the order that its last holder sealed.
    table.match.withdraw(seat)
    state.occupants[seat] = occupant
    state.clocks.pop(seat, None)
    state.calls.pop(seat, None)
    state.deletion = None
    state.inviters.pop(seat, None)
    state.last_agreed.pop(seat, None)
    state.agreed = sorted({*state.agreed, seat})
    attendance.clear_marks(table, seat)
    if state.motion and seat in table.people and seat not in state.motion.awaited:
        # Nobody is bound by the consent of a seat's last holder.
        state.motion.awaited.append(seat)


def decline(table: Table, seat: str, reason: str) -> None:
    """Note that an invited player declines. The invite stays good, in case the terms change."""
    if not table.game.open_seating:
        _require_gathering(table)
    table.note(Declined(seat, reason))


def agree(table: Table, seat: str, version: int) -> None:
    _require_version(table, version)
    if seat not in table.state.agreed:
        table.state.agreed.append(seat)
        table.state.last_agreed.pop(seat, None)
        table.note(Agreed(seat, version))


def propose(table: Table, seat: str, proposal: Propose) -> None:
    """Change the terms before play, so that everyone else must agree again."""
    _require_gathering(table)
    state, match = table.state, table.match
    rules = table.game.prepare(proposal.setup, match.rules) if proposal.setup else match.rules
    # New terms can bring the master in among those who give orders, or leave them out.
    seats = rules.seats(rules.start(Step(None, match.history.seeds))) if proposal.setup else match.seats
    options = changed_options(state.options, proposal.table, table.game, seats)
    is_under_way = any(_is_play(entry.cause) for entry in match.history.entries)
    if "mail" in (options.pace, state.options.pace) and not is_under_way:
        rules = table.game.at_pace(rules, options.pace)
    game_changes = rules.setup_data != match.rules.setup_data or options.real_dice != state.options.real_dice
    if not game_changes and options == state.options:
        if MASTER in seats and proposal.table.get("master") is False:
            raise SetupError(Message("These terms cannot be played without a master."), field="table.master")
        raise SetupError(Message("The proposal changes nothing."))
    if not options.master and MASTER in state.occupants:
        raise SetupError(Message("The master has already taken their seat."), field="table.master")
    if game_changes:
        if is_under_way:
            raise NotNowError(Message("This match is already under way, so its setup can only be corrected."))
        match.reopen(rules, options.real_dice)
    state.last_agreed = {each: table.options_agreed_by(each) for each in state.occupants if each != seat}
    state.options, state.version = options, state.version + 1
    state.agreed = sorted({seat, *bots_at(table)})
    table.note(TermsSet(seat, state.version, options))


def _is_play(cause: object) -> bool:
    return isinstance(cause, Ruling) and not isinstance(cause, Attendance)


def ask_again(table: Table, seat: str, known: Options) -> None:
    """Take back the agreement of a newcomer who knows only these options, and not those proposed since."""
    table.state.agreed.remove(seat)
    table.state.last_agreed[seat] = known


def bots_at(table: Table) -> Mapping[str, str]:
    seats = table.match.seats
    return {seat: occupant.bot for seat, occupant in table.state.occupants.items() if occupant.bot and seat in seats}


def seats_needed(table: Table) -> list[str]:
    """The seats that must be taken, and agree, before play begins. With open seating, no empty player's seat is."""
    seats, state = table.match.seats, table.state
    if not table.game.open_seating:
        return list(seats)
    holding = [seat for seat in seats if seat in state.occupants and seat not in state.expected]
    needed = [seat for seat in seats if seat == MASTER or seat in holding]
    return needed if any(map(table.is_person, holding)) else list(seats)


def begin_if_agreed(table: Table) -> None:
    state = table.state
    if not state.started and all(seat in state.occupants and seat in state.agreed for seat in seats_needed(table)):
        state.agreed = sorted({*state.agreed, *state.expected})
        state.started, state.last_agreed = True, {}
        table.note(PlayBegan())


def _require_gathering(table: Table) -> None:
    if table.state.started:
        raise NotNowError(Message("Play has begun, so the terms are settled."), rule="table-1")


def _require_version(table: Table, version: int) -> None:
    if version != table.state.version:
        raise NotNowError(Message("The terms have changed. Read them again."), code="stale", rule="table-1")
