"""A finished duel, reviewed as far as its books have been solved."""

from collections import Counter

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.games.gamebook.coach.exchanges import duel_history_of
from tachiai.games.gamebook.coach.review import Grade, Review, ReviewedExchange, review
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.library import known_solution

TURNING_POINTS = 3


class Lesson(Struct, frozen=True):
    review: Review
    unsolved: list[BookPair]

    def grades_of(self, seat: str) -> dict[Grade, int]:
        counted = Counter(moment.remarks[seat].grade for moment in self.review.moments)
        return {grade: counted[grade] for grade in Grade}

    def costliest_for(self, seat: str) -> list[ReviewedExchange]:
        flawed = (moment for moment in self.review.moments if moment.remarks[seat].grade is not Grade.SOUND)
        return sorted(flawed, key=lambda moment: -moment.remarks[seat].cost)[:TURNING_POINTS]


def lesson_from(record: Data) -> Lesson:
    """Reviews a whole record. Raises RecordError, or SetupError unless two complete books fought one on one."""
    history = duel_history_of(record)
    return Lesson(review(history), [pairing for pairing in history.pairings if known_solution(pairing) is None])
