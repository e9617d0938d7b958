"""One fighter's winning chances through a duel. Places are percentages of the picture, from its top left."""

import math
from dataclasses import dataclass

from tachiai.games.gamebook.coach.review import Review, ReviewedExchange

MOST_TICKS = 8


@dataclass(frozen=True)
class Stop:
    """Where an exchange left the chances."""

    moment: ReviewedExchange
    x: float
    y: float


class ChanceGraph:
    def __init__(self, review: Review, seat: str) -> None:
        """The review has at least one moment."""
        first = review.moments[0].number - 1
        span = review.moments[-1].number - first

        def place(number: int, chance: float) -> tuple[float, float]:
            return round(100 * (number - first) / span, 2), round(100 * (1 - chance), 2)

        self.stops = [Stop(moment, *place(moment.number, moment.after[seat])) for moment in review.moments]
        self.ticks = [stop for stop in self.stops if stop.moment.number % math.ceil(span / MOST_TICKS) == 0]
        points = [place(first, review.moments[0].before[seat]), *((stop.x, stop.y) for stop in self.stops)]
        self.line = " ".join(f"{x},{y}" for x, y in points)
        self.area = f"0,50 {self.line} 100,50"
        """Between the line and even chances."""
