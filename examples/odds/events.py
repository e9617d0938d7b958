"""What happens in odds and evens."""

from tachiai.core.events import SeatEvent


class PointWon(SeatEvent, frozen=True):
    odds: int
    evens: int
    rule: str = "odds-1"


class Resigned(SeatEvent, frozen=True):
    rule: str = "odds-2"
