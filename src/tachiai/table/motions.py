"""With no master, a correction or a new invite to a lost seat needs everyone's consent (table-9). Bots give theirs."""

from tachiai.core.errors import OrderError
from tachiai.table import correcting
from tachiai.table.commands import Consent, Correct, Reissue
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.events import Answered, CorrectionProposed, ProposalLapsed, ReissueProposed, SeatKept, SeatReissued
from tachiai.table.objections import required_reason
from tachiai.table.state import Motion
from tachiai.table.table import Table
from tachiai.text import Message


def ask_to_correct(table: Table, actor: str, command: Correct) -> None:
    correcting.check_standing(table, actor, command)
    if actor not in table.players:
        correcting.correct(table, actor, command, [actor])
        return
    # Nobody is asked to consent to a correction that would be refused.
    correcting.preview(table, actor, command)
    table.note(CorrectionProposed(actor, required_reason(command.reason)))
    _move(table, actor, command, table.people)


def ask_to_reissue(table: Table, actor: str, command: Reissue) -> None:
    table.require_player(actor)
    table.require_not_closed()
    if table.has_master:
        raise NotAllowedError(Message("Only the master can do that."), rule="table-9")
    if command.seat == actor or command.seat not in table.people:
        raise OrderError(Message("Only a seat that another person holds can be lost."), field="seat")
    table.note(ReissueProposed(actor, command.seat))
    _move(table, actor, command, [seat for seat in table.people if seat != command.seat])


def _move(table: Table, actor: str, command: Correct | Reissue, voters: list[str]) -> None:
    if table.state.motion is not None:
        raise NotNowError(Message("Another proposal is waiting for an answer."), rule="table-9")
    table.state.motion = Motion(table.state.next_id(), actor, command, [seat for seat in voters if seat != actor])
    _carry_if_all_agree(table, table.state.motion)


def answer(table: Table, seat: str, consent: Consent) -> None:
    """One refusal ends a motion, and the player who made it can take it back in the same way."""
    table.require_player(seat)
    motion = table.state.motion
    if motion is None or motion.id != consent.motion:
        raise NotNowError(Message("That proposal has already been settled."), code="stale", field="motion")
    if consent.agree and seat not in motion.awaited:
        return
    table.note(Answered(seat, consent.agree))
    if consent.agree:
        motion.awaited.remove(seat)
        _carry_if_all_agree(table, motion)
    else:
        table.state.motion = None


def _carry_if_all_agree(table: Table, motion: Motion) -> None:
    if motion.awaited:
        return
    table.state.motion = None
    if isinstance(motion.command, Correct):
        correcting.correct(table, motion.seat, motion.command, table.people)
    elif motion.command.seat not in table.state.lost_seats:
        table.state.lost_seats.append(motion.command.seat)
        table.note(SeatReissued(motion.command.seat))


def drop_if_moot(table: Table) -> None:
    """A proposal lapses when a master sits down, or when the objection that it would uphold is settled."""
    proposed = table.correction_proposed
    still_open = (None, *(objection.id for objection in table.state.objections))
    if table.state.motion and (table.has_master or (proposed and proposed.objection not in still_open)):
        table.state.motion = None
        table.note(ProposalLapsed())


def stay(table: Table, seat: str) -> None:
    """A seat is not lost while its holder can still say so, which they can until the new invite is used."""
    if seat not in table.state.lost_seats:
        raise NotNowError(Message("Nobody has taken your seat for lost."))
    table.state.lost_seats.remove(seat)
    table.note(SeatKept(seat))
