"""What is said and done at the table. These go into the record beside the game's own events (table-10)."""

from typing import Literal

from tachiai.core.events import Event, SeatEvent
from tachiai.table.options import Default, Options


class TermsSet(Event, frozen=True):
    seat: str | None
    version: int
    options: Options
    rule: str = "table-1"


class SeatTaken(SeatEvent, frozen=True):
    name: str
    bot: str | None
    rule: str = "table-1"


class SeatReserved(SeatEvent, frozen=True):
    name: str
    rule: str = "table-16"


class WentAway(SeatEvent, frozen=True):
    rule: str = "table-16"


class Arrived(SeatEvent, frozen=True):
    rule: str = "table-16"


class Declined(SeatEvent, frozen=True):
    reason: str
    rule: str = "table-1"


class Agreed(SeatEvent, frozen=True):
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


class CorrectionProposed(SeatEvent, frozen=True):
    reason: str
    rule: str = "table-9"


class ReissueProposed(SeatEvent, frozen=True):
    lost: str
    rule: str = "table-14"


class Answered(SeatEvent, frozen=True):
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


class SeatReissued(SeatEvent, frozen=True):
    rule: str = "table-14"


class SeatKept(SeatEvent, frozen=True):
    """A call was answered."""

    rule: str = "table-14"


class Called(SeatEvent, frozen=True):
    called: str
    seconds: int
    rule: str = "table-14"


class FoundAbsent(SeatEvent, frozen=True):
    rule: str = "table-14"


class BotProposed(SeatEvent, frozen=True):
    lost: str
    rule: str = "table-14"


class CallOffProposed(SeatEvent, frozen=True):
    rule: str = "table-14"


class CalledOff(Event, frozen=True):
    rule: str = "table-14"


class WinClaimed(SeatEvent, frozen=True):
    absent: tuple[str, ...]
    rule: str = "table-14"


class PauseLapsed(Event, frozen=True):
    rule: str = "table-14"


class ObjectionLapsed(Event, frozen=True):
    objection: int
    seat: str
    rule: str = "table-14"


class OrderEntered(SeatEvent, frozen=True):
    """The master gave a seat's order."""

    rule: str = "table-8"


class DeadlinePassed(SeatEvent, frozen=True):
    used: Default | Literal["draft"]
    rule: str = "table-11"


class BotFailed(SeatEvent, frozen=True):
    bot: str
    stand_in: str | None
    """The bot that gave the order instead. None for the harmless order."""
    rule: str = "table-11"


class DeadlineExtended(Event, frozen=True):
    seat: str | None
    seconds: int
    rule: str = "table-11"


class DeadlineSet(Event, frozen=True):
    seconds: int | None
    on_deadline: Default
    rule: str = "table-16"


class Paused(Event, frozen=True):
    paused: bool
    rule: str = "table-11"


class Left(SeatEvent, frozen=True):
    rule: str = "table-9"


class RematchOffered(SeatEvent, frozen=True):
    rule: str = "table-4"


class Closed(Event, frozen=True):
    rule: str
