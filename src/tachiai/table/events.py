"""What is said and done at the table. These go into the record beside the game's own events (table-10)."""

from typing import Literal

from tachiai.core.events import Event
from tachiai.table.options import Default, Options


class TermsSet(Event, frozen=True):
    seat: str | None
    version: int
    options: Options
    rule: str = "table-1"


class SeatTaken(Event, frozen=True):
    seat: str
    name: str
    bot: str | None
    rule: str = "table-1"


class Declined(Event, frozen=True):
    seat: str
    reason: str
    rule: str = "table-1"


class Agreed(Event, frozen=True):
    seat: str
    version: int
    rule: str = "table-1"


class PlayBegan(Event, frozen=True):
    rule: str = "table-1"


class Objected(Event, frozen=True):
    objection: int
    seat: str
    against: int
    reason: str
    rule: str


class ObjectionWithdrawn(Event, frozen=True):
    objection: int
    seat: str
    rule: str = "table-3"


class ObjectionRejected(Event, frozen=True):
    objection: int
    seat: str
    reason: str
    rule: str


class Referred(Event, frozen=True):
    objection: int
    reason: str
    rule: str = "table-5"


class CorrectionProposed(Event, frozen=True):
    seat: str
    reason: str
    rule: str = "table-9"


class ReissueProposed(Event, frozen=True):
    seat: str
    lost: str
    rule: str = "table-14"


class Answered(Event, frozen=True):
    seat: str
    agree: bool
    rule: str = "table-9"


class ProposalLapsed(Event, frozen=True):
    rule: str = "table-9"


class Corrected(Event, frozen=True):
    asked_by: tuple[str, ...]
    decided_by: tuple[str, ...]
    reason: str
    rule: str = "table-10"


class AwardsVoided(Event, frozen=True):
    rule: str = "table-9"


class Amended(Event, frozen=True):
    key: str
    before: int
    after: int
    rule: str = "table-3"


class SeatReissued(Event, frozen=True):
    seat: str
    rule: str = "table-14"


class SeatKept(Event, frozen=True):
    """A call was answered."""

    seat: str
    rule: str = "table-14"


class Called(Event, frozen=True):
    seat: str
    called: str
    seconds: int
    rule: str = "table-14"


class FoundAbsent(Event, frozen=True):
    seat: str
    rule: str = "table-14"


class BotProposed(Event, frozen=True):
    seat: str
    lost: str
    rule: str = "table-14"


class CallOffProposed(Event, frozen=True):
    seat: str
    rule: str = "table-14"


class CalledOff(Event, frozen=True):
    rule: str = "table-14"


class WinClaimed(Event, frozen=True):
    seat: str
    absent: tuple[str, ...]
    rule: str = "table-14"


class PauseLapsed(Event, frozen=True):
    rule: str = "table-14"


class ObjectionLapsed(Event, frozen=True):
    objection: int
    seat: str
    rule: str = "table-14"


class OrderEntered(Event, frozen=True):
    """The master gave a seat's order."""

    seat: str
    rule: str = "table-8"


class DeadlinePassed(Event, frozen=True):
    seat: str
    used: Default | Literal["draft"]
    rule: str = "table-11"


class BotFailed(Event, frozen=True):
    seat: str
    bot: str
    stand_in: str | None
    """The bot that gave the order instead. None for the harmless order."""
    rule: str = "table-11"


class DeadlineExtended(Event, frozen=True):
    seat: str | None
    seconds: int
    rule: str = "table-11"


class Paused(Event, frozen=True):
    paused: bool
    rule: str = "table-11"


class Left(Event, frozen=True):
    seat: str
    rule: str = "table-9"


class RematchOffered(Event, frozen=True):
    seat: str
    rule: str = "table-4"


class Closed(Event, frozen=True):
    rule: str
