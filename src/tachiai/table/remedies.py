"""What those who remain can do about someone who is absent (table-14)."""

from tachiai.core.bots import check_bot
from tachiai.core.dice import LEAVE_TO_REFEREE
from tachiai.core.errors import OrderError, TachiaiError
from tachiai.core.events import MASTER
from tachiai.table import agreement, objection_period
from tachiai.table.commands import CallOff, ClaimWin, HandToBot, Reissue, Remedy
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import SeatReissued, WinClaimed
from tachiai.table.table import Table
from tachiai.text import Message


def unplayed(table: Table) -> list[str]:
    """The seats that the match still needs, and that nobody is there to play."""
    stranded = [seat for seat in table.places if table.is_absent(seat) or _has_no_player(table, seat)]
    return [seat for seat in stranded if is_needed(table, seat)]


def is_needed(table: Table, seat: str) -> bool:
    if table.state.closed or table.match.result is not None:
        return False
    return seat not in table.departed or _owes_a_look_up(table, seat)


def _has_no_player(table: Table, seat: str) -> bool:
    """Whether there is nobody to call: the seat is empty in play, or its bot is asked what only a person can answer."""
    if table.is_person(seat) or not table.state.started or seat not in table.match.seats:
        return False
    if table.game.open_seating and seat != MASTER:
        return _owes_a_look_up(table, seat)
    return seat not in table.state.occupants or _owes_a_look_up(table, seat)


def _owes_a_look_up(table: Table, seat: str) -> bool:
    request = table.match.request(seat)
    return request is not None and request.ask.needs_person


def is_lost(table: Table, seat: str) -> bool:
    """Whether a new invite to the seat would work. It stops working as soon as the seat's holder is back."""
    return seat in table.state.inviters and seat in unplayed(table)


def open_to(table: Table, actor: str) -> list[Remedy]:
    if table.is_absent(actor) or not (seats := unplayed(table)):
        return []
    remedies: list[Remedy] = [ClaimWin(), *map(Reissue, seats), *map(HandToBot, seats), CallOff()]
    return [remedy for remedy in remedies if is_allowed(table, actor, remedy)]


def is_allowed(table: Table, actor: str, remedy: Remedy) -> bool:
    try:
        check(table, actor, remedy)
    except TachiaiError:
        return False
    return True


def check(table: Table, actor: str, remedy: Remedy) -> None:
    table.require_not_closed()
    if not (actor == MASTER and isinstance(remedy, CallOff)):
        table.require_player(actor)
        if table.is_master_here and not isinstance(remedy, ClaimWin):
            raise NotAllowedError(Message("Only the master can do that."), rule="table-14")
    if table.match.result is not None:
        raise NotNowError(Message("The match is over."), rule="table-14")
    if isinstance(remedy, Reissue | HandToBot):
        _check_handing_over(table, actor, remedy)
        return
    _check_ending(table)
    if isinstance(remedy, ClaimWin):
        _check_claim(table, actor)


def _check_handing_over(table: Table, actor: str, remedy: Reissue | HandToBot) -> None:
    seat = remedy.seat
    table.require_place(seat)
    if seat not in unplayed(table):
        message = Message("Only an absent person's seat can be given away. Call them first.")
        raise NotAllowedError(message, field="seat", rule="table-14")
    if isinstance(remedy, Reissue):
        _check_inviter(table, actor, seat)
    elif seat not in table.match.seats or _owes_a_look_up(table, seat):
        raise OrderError(Message("Only a person can take that seat now."), field="seat", rule="table-14")
    elif remedy.bot:
        check_bot(table.game, remedy.bot)


def _check_inviter(table: Table, actor: str, seat: str) -> None:
    """Leave a seat's new invite to its own side. Whoever makes one can use it, and would read that side's secrets."""
    if table.state.inviters.get(seat) == actor:
        raise NotNowError(Message("That seat is already open to a new invite."), field="seat", rule="table-14")
    side = () if seat == MASTER else table.match.rules.allies(table.match.state, seat)
    allies = [ally for ally in side if ally in table.voters and not table.is_absent(ally)]
    if allies and actor not in side:
        message = Message("It is for that seat's own side to invite someone to it.")
        raise NotAllowedError(message, field="seat", rule="table-14")


def _check_ending(table: Table) -> None:
    if not table.state.started:
        raise NotNowError(Message("Play has not begun yet."), rule="table-1")
    if not (seats := unplayed(table)):
        raise NotAllowedError(Message("Nobody is absent. Call whoever is being waited for."), rule="table-14")
    # Or someone who has looked up a fatal result could end the match in place of entering it.
    if any(_owes_a_look_up(table, seat) for seat in table.people if seat not in seats):
        raise NotNowError(Message("The moves are revealed, so read out your book first."), rule="table-14")


def _check_claim(table: Table, actor: str) -> None:
    match = table.match
    is_standing = any(seat not in table.departed for seat in match.rules.allies(match.state, actor))
    if match.master_plays or not is_standing or not absent_sides(table):
        raise NotAllowedError(Message("A win can be claimed only against a side that is all absent."), rule="table-14")
    if table.is_held:
        raise NotNowError(Message("Play is on hold."), rule="table-14")


def absent_sides(table: Table) -> tuple[str, ...]:
    """The seats still in the match whose whole side is absent. One that the master has emptied does not count."""
    match, departed = table.match, table.departed
    gone = {seat for seat in unplayed(table) if table.is_absent(seat) or not table.is_master_here}
    standing = [seat for seat in table.players if seat not in departed]
    return tuple(
        seat
        for seat in standing
        if all(ally in gone or ally in departed for ally in match.rules.allies(match.state, seat))
    )


def would_win(table: Table, actor: str) -> bool:
    """Whether a claim would leave no other side in the match."""
    out = {*table.departed, *absent_sides(table), *table.match.rules.allies(table.match.state, actor)}
    return out.issuperset(table.players)


def apply(table: Table, actor: str, remedy: Remedy) -> None:
    match remedy:
        case Reissue(seat):
            table.state.inviters[seat] = actor
            table.note(SeatReissued(seat))
        case HandToBot(seat, bot):
            agreement.seat_bot(table, seat, bot)
        case CallOff():
            objection_period.call_off(table)
        case ClaimWin():
            _claim_win(table, actor)


def _claim_win(table: Table, actor: str) -> None:
    match = table.match
    # A ruling that waits for real dice is finished first, and may end the match by itself.
    while match.awaits_dice:
        match.submit(next(iter(match.open_requests)), LEAVE_TO_REFEREE)
        if MASTER in match.open_requests:
            # Only the master can finish it now. A refusal would take the throws back, and the next claim would too.
            return
    if seats := absent_sides(table):
        table.note(WinClaimed(actor, seats))
        match.forfeit(seats)
