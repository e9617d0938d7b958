"""What happens when two standard moves meet, and the page that pictures it.

Both pages of an exchange are read from the same two outcomes, which is why they always agree.
"""

from enum import Enum, auto
from functools import cache

from tachiai.games.gamebook.content.books.model import Range, range_of_move
from tachiai.games.gamebook.content.fighters.actions import ACTIONS, LOW, Action, Stroke

OFF_BALANCE, TURNED_AROUND, BEHIND_YOU, DISARMED, GUARD_SMASHED = 19, 21, 23, 27, 55
PARRYING_HIGH, PARRYING_LOW = 45, 49
BODY_WOUND_AT_RANGE, LEG_WOUND_AT_RANGE, OVERREACHING, OFF_BALANCE_AT_RANGE = 35, 47, 51, 59
WOUNDS = {
    Stroke.DOWN: 7,
    Stroke.HIGH_SWING: 31,
    Stroke.WAIST_SWING: 53,
    Stroke.LOW_SWING: 13,
    Stroke.HIGH_THRUST: 53,
    Stroke.LOW_THRUST: 13,
    Stroke.KICK: 41,
    Stroke.RUSH: 53,
}


class BlowOutcome(Enum):
    """What becomes of one fighter's blow."""

    NO_BLOW = auto()
    EVADED = auto()
    COVERED = auto()
    TOO_SLOW = auto()
    LANDS = auto()
    SMASHES_GUARD = auto()


@cache
def page_after(own_move: int, their_move: int) -> int:
    """The page of a fighter's own book that two moves at the same range lead to."""
    own, theirs = ACTIONS[own_move], ACTIONS[their_move]
    if range_after(own, theirs, range_of_move(own_move)) == "extended":
        return _page_at_range(own, theirs)
    return _close_page(own, theirs)


def outcome(attack: Action, reply: Action) -> BlowOutcome:
    unopposed = _against_defence(attack, reply)
    if unopposed is _against_defence(reply, attack) is BlowOutcome.LANDS and reply.speed > attack.speed:
        return BlowOutcome.TOO_SLOW
    return unopposed


def range_after(one: Action, other: Action, before: Range) -> Range:
    closing = _step(one, other) + _step(other, one)
    if closing == 0:
        return before
    return "close" if closing > 0 else "extended"


def _against_defence(attack: Action, reply: Action) -> BlowOutcome:
    if not attack.stroke:
        return BlowOutcome.NO_BLOW
    if attack.stroke in reply.evades:
        return BlowOutcome.EVADED
    if attack.fake or attack.stroke not in reply.covers:
        return BlowOutcome.LANDS
    if attack.heavy and reply.stroke:
        return BlowOutcome.LANDS
    if attack.heavy and attack.stroke is Stroke.DOWN:
        return BlowOutcome.SMASHES_GUARD
    return BlowOutcome.COVERED


def _step(own: Action, theirs: Action) -> int:
    """How far a fighter closes. One who is hit, and does not hit back, is stopped on the spot."""
    stopped = outcome(theirs, own) is BlowOutcome.LANDS and outcome(own, theirs) is not BlowOutcome.LANDS
    return 0 if stopped else own.step


def _close_page(own: Action, theirs: Action) -> int:
    match outcome(own, theirs), outcome(theirs, own):
        case _, BlowOutcome.LANDS:
            return WOUNDS[theirs.stroke]
        case _, BlowOutcome.SMASHES_GUARD:
            return GUARD_SMASHED
        case BlowOutcome.COVERED, _ if theirs.disarms:
            return DISARMED
        case BlowOutcome.EVADED, _ if own.heavy and theirs.circles:
            return TURNED_AROUND
        case _, BlowOutcome.EVADED if theirs.heavy and own.circles:
            return BEHIND_YOU
        case ((BlowOutcome.EVADED | BlowOutcome.COVERED), _) if own.heavy:
            return OFF_BALANCE
        case BlowOutcome.NO_BLOW, BlowOutcome.COVERED:
            return PARRYING_LOW if theirs.stroke in LOW | Stroke.KICK else PARRYING_HIGH
        case _:
            return own.pose


def _page_at_range(own: Action, theirs: Action) -> int:
    match outcome(own, theirs), outcome(theirs, own):
        case _, BlowOutcome.LANDS:
            return LEG_WOUND_AT_RANGE if theirs.stroke in LOW else BODY_WOUND_AT_RANGE
        case BlowOutcome.EVADED, _:
            return OFF_BALANCE_AT_RANGE if own.heavy else OVERREACHING
        case BlowOutcome.COVERED, _:
            return OVERREACHING
        case _:
            return own.pose_at_range
