"""What happens in a duel. Events hold numbers and no titles, so spectators learn nothing of an uploaded book's text."""

from tachiai.core.events import Event, SeatEvent
from tachiai.games.gamebook.content.books.model import Range
from tachiai.games.gamebook.rules.state import Fate, Reason


class DuelOpened(Event, frozen=True):
    page: int
    rule: str = "duel-2"


class MovesRevealed(Event, frozen=True):
    exchange: int
    moves: dict[str, int]
    rule: str = "duel-4"


class PageTurned(SeatEvent, frozen=True):
    opponent: str
    move: int
    against: int
    page: int
    rule: str = "duel-5"


class Redirected(SeatEvent, frozen=True):
    opponent: str
    from_page: int
    page: int
    by_page: int
    rule: str = "duel-10"


class CostPaid(SeatEvent, frozen=True):
    attribute: str
    cost: int
    left: int
    rule: str = "duel-23"


class BlowLanded(SeatEvent, frozen=True):
    by: str
    move: int
    score: int
    modifier: int
    height: int
    bonus: int
    damage: int
    body: int
    rule: str = "duel-6"


class ScoreIgnored(SeatEvent, frozen=True):
    by: str
    rule: str = "duel-31"


class CriticalSuffered(SeatEvent, frozen=True):
    page: int
    rule: str = "duel-35"


class Healed(SeatEvent, frozen=True):
    amount: int
    body: int
    rule: str = "duel-12"


class GearChanged(SeatEvent, frozen=True):
    lost: tuple[str, ...]
    regained: tuple[str, ...]
    rule: str = "duel-8"


class RangeChanged(Event, frozen=True):
    seats: tuple[str, str]
    range: Range
    rule: str = "duel-3"


class CommentDropped(SeatEvent, frozen=True):
    page: int
    rule: str = "duel-11"


class DrawOffered(SeatEvent, frozen=True):
    rule: str = "duel-21"


class DrawDeclined(SeatEvent, frozen=True):
    rule: str = "duel-21"


class Escaped(SeatEvent, frozen=True):
    rule: str = "duel-16"


class Withdrew(SeatEvent, frozen=True):
    """One of several has resigned or run out of time, and the others fight on."""

    reason: Reason
    rule: str = "duel-30"


class Fell(SeatEvent, frozen=True):
    body: int
    fate: Fate
    rule: str = "duel-15"


class DuelEnded(Event, frozen=True):
    winners: tuple[str, ...]
    reason: Reason
    rule: str


class Earned(SeatEvent, frozen=True):
    opponent: str
    experience: int
    basis: int
    """The opponent's maximum body, or the damage that the award comes from."""
    rule: str


class DuelResumed(Event, frozen=True):
    rule: str = "table-4"


class MoveRaised(SeatEvent, frozen=True):
    move: int
    cost: int
    left: int
    rule: str = "duel-28"


class CellEntered(SeatEvent, frozen=True):
    by: str
    move: int
    against: int
    page: int
    rule: str = "duel-34"


class PageEntered(SeatEvent, frozen=True):
    by: str
    page: int
    score: int | None
    rule: str = "duel-34"
