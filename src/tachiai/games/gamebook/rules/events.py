"""What happens in a duel. Events hold numbers and no titles, so spectators learn nothing of an uploaded book's text."""

from msgspec import UNSET, Struct, UnsetType

from tachiai.core.events import Event, SeatEvent
from tachiai.games.gamebook.content.books.model import Effect, Range
from tachiai.games.gamebook.rules.notes.changes import Change
from tachiai.games.gamebook.rules.state import Fate, Lasting, Reason
from tachiai.text import Name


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


class Diverted(SeatEvent, frozen=True):
    """The condition of the fighter's page failed, so its `otherwise` takes its place."""

    opponent: str
    from_page: int
    page: int
    rule: str = "duel-43"


class Boosted(SeatEvent, frozen=True):
    boost: str
    rule: str = "duel-45"


class CountChanged(SeatEvent, frozen=True):
    attribute: str
    change: int
    left: int
    rule: str = "duel-44"


class CostPaid(SeatEvent, frozen=True):
    attribute: str
    cost: int
    left: int
    rule: str = "duel-23"


class BlowExtras(Struct, frozen=True, gc=False, omit_defaults=True):
    """The rarer parts of a blow's working."""

    is_second_column: bool = False
    lasting: int = 0
    """From the striker's effects."""
    weakness: int = 0
    """From the victim's effects."""
    boost: int = 0
    is_doubled: bool = False
    guard: int = 0


class BlowLanded(SeatEvent, frozen=True):
    by: str
    move: int
    score: int
    modifier: int
    height: int
    bonus: int
    damage: int
    body: int
    extras: BlowExtras | UnsetType = UNSET
    rule: str = "duel-6"


class EffectBegan(SeatEvent, frozen=True):
    by: str
    page: int
    """In the book of `by`, who may be the fighter."""
    effect: Effect
    count: int
    rule: str = "duel-37"


class EffectEnded(SeatEvent, frozen=True):
    effect: Effect
    rule: str = "duel-37"


class EffectAmended(SeatEvent, frozen=True):
    lasting: Lasting
    rule: str = "table-3"


class EffectHurt(SeatEvent, frozen=True):
    name: str | None
    damage: int
    body: int
    rule: str = "duel-40"


class Recoiled(SeatEvent, frozen=True):
    damage: int
    body: int
    rule: str = "duel-42"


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


class RestrictionWaived(SeatEvent, frozen=True):
    """An effect would leave the fighter no move, so it bars nothing in the next exchange."""

    rule: str = "duel-39"


class NoteApplied(SeatEvent, frozen=True):
    page: int | None
    move: int | None
    rule: str = "duel-36"


class NoteQuoted(Event, frozen=True):
    """The one event with a book's text, so that of an uploaded book has only the players for its audience."""

    text: Name
    rule: str = "duel-36"


class ChangeAgreed(SeatEvent, frozen=True):
    change: Change
    body: int
    rule: str = "duel-36"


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
