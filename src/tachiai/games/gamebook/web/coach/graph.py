"""One fighter's winning chances through a duel. Places are percentages of the picture, from its top left."""

import math
from dataclasses import dataclass

from tachiai.games.gamebook.coach.review import Grade, Review, ReviewedExchange

MOST_TICKS = 8


@dataclass(frozen=True)
class Point:
    x: float
    y: float


@dataclass(frozen=True)
class Stop:
    """Where an exchange left the chances."""

    moment: ReviewedExchange
    place: Point


class ChanceGraph:
    def __init__(self, review: Review, seat: str) -> None:
        """The review has at least one moment."""
        first, last = review.moments[0].number - 1, review.moments[-1].number
        self._first, self._span, self._seat = first, last - first, seat
        self.start = self._place(first, review.moments[0].before[seat])
        self.stops = [Stop(moment, self._place(moment.number, moment.after[seat])) for moment in review.moments]

    def _place(self, number: int, chance: float) -> Point:
        return Point(round(100 * (number - self._first) / self._span, 2), round(100 * (1 - chance), 2))

    @property
    def line(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in (self.start, *(stop.place for stop in self.stops)))

    @property
    def area(self) -> str:
        """Between the line and even chances."""
        return f"0,50 {self.line} 100,50"

    @property
    def ticks(self) -> list[Stop]:
        every = math.ceil(self._span / MOST_TICKS)
        return [stop for stop in self.stops if stop.moment.number % every == 0]

    @property
    def slips(self) -> list[Stop]:
        """The fighter's own mistakes and blunders."""
        grave = (Grade.MISTAKE, Grade.BLUNDER)
        return [stop for stop in self.stops if stop.moment.remarks[self._seat].grade in grave]
