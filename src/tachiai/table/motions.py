"""Proposals that need the players' consent where there is no master (table-9, table-14). Bots always consent."""

from tachiai.core.events import MASTER
from tachiai.table import corrections, events, remedies
from tachiai.table.commands import ByConsent, CallOff, ClaimWin, Consent, Correct, HandToBot, Reissue, Remedy
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.state import Motion
from tachiai.table.table import Table
from tachiai.text import Message


def ask_to_correct(table: Table, actor: str, command: Correct) -> None:
    corrections.check_standing(table, actor, command)
    if actor not in table.players:
        if table.correction_proposed:
            # It would no longer do what the players were shown.
            let_lapse(table)
        corrections.correct(table, actor, command, [actor])
        return
    if any(map(table.is_absent, table.voters)):
        raise NotNowError(Message("A correction needs the consent of someone who is absent."), rule="table-14")
    # Nobody is asked to consent to a correction that would be refused.
    corrections.preview(table, actor, command)
    table.note(events.CorrectionProposed(actor, corrections.reason_of(command)))
    _move(table, actor, command, table.voters)


def ask_for_remedy(table: Table, actor: str, remedy: Remedy) -> None:
    remedies.check(table, actor, remedy)
    if actor == MASTER or isinstance(remedy, ClaimWin):
        remedies.apply(table, actor, remedy)
        return
    match remedy:
        case Reissue(seat):
            table.note(events.ReissueProposed(actor, seat))
        case HandToBot(seat):
            table.note(events.BotProposed(actor, seat))
        case CallOff():
            table.note(events.CallOffProposed(actor))
    _move(table, actor, remedy, [seat for seat in table.voters if not table.is_absent(seat)])


def _move(table: Table, actor: str, command: ByConsent, voters: list[str]) -> None:
    if table.state.motion is not None:
        raise NotNowError(Message("Another proposal is waiting for an answer."), rule="table-9")
    table.state.motion = Motion(table.state.next_id(), actor, command, [seat for seat in voters if seat != actor])
    _carry_if_all_agree(table, table.state.motion)


def has_a_say(table: Table, seat: str, motion: Motion) -> bool:
    return seat == motion.seat or seat in table.voters or (seat == MASTER and is_by_hand(motion))


def is_by_hand(motion: Motion) -> bool:
    """Such a motion stands even where there is a master, who may settle it too."""
    return isinstance(motion.command, Correct) and motion.command.by_hand is not None


def answer(table: Table, seat: str, consent: Consent) -> None:
    """Take a player's answer to a motion. One refusal ends it, which is also how its proposer takes it back."""
    motion = table.state.motion
    if seat != MASTER or (motion and not is_by_hand(motion)):
        table.require_player(seat)
    if motion is None or motion.id != consent.motion:
        raise NotNowError(Message("That proposal has already been settled."), code="stale", field="motion")
    if consent.agree and seat not in (*motion.awaited, MASTER):
        return
    if not has_a_say(table, seat, motion):
        raise NotAllowedError(Message("Only those who are still in the match are asked."), rule="table-14")
    table.note(events.Answered(seat, consent.agree))
    if not consent.agree:
        table.state.motion = None
    elif _is_moot(table, motion):
        let_lapse(table)
    elif seat == MASTER and isinstance(motion.command, Correct):
        table.state.motion = None
        corrections.correct(table, motion.seat, motion.command, [MASTER])
    else:
        motion.awaited.remove(seat)
        _carry_if_all_agree(table, motion)


def _carry_if_all_agree(table: Table, motion: Motion) -> None:
    if motion.awaited:
        return
    table.state.motion = None
    if isinstance(motion.command, Correct):
        deciding = [seat for seat in table.people if has_a_say(table, seat, motion)]
        corrections.correct(table, motion.seat, motion.command, deciding)
    else:
        remedies.apply(table, motion.seat, motion.command)


def drop_if_moot(table: Table) -> None:
    if motion := table.state.motion:
        voters = table.voters
        motion.awaited = [seat for seat in motion.awaited if seat in voters]
        if not motion.awaited or _is_moot(table, motion):
            let_lapse(table)


def _is_moot(table: Table, motion: Motion) -> bool:
    """Whether a motion should lapse: a master is there, it waits on someone absent, or its ground has gone."""
    command = motion.command
    if (table.is_master_here and not is_by_hand(motion)) or any(map(table.is_absent, motion.awaited)):
        return True
    if isinstance(command, Correct):
        return command.objection not in (None, *(objection.id for objection in table.state.objections))
    return not remedies.is_allowed(table, motion.seat, command)


def let_lapse(table: Table) -> None:
    table.state.motion = None
    table.note(events.ProposalLapsed())
