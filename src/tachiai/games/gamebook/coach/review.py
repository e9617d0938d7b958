"""After a duel: how the winning chances went, what each move cost, and what was better.

A winning chance is the value to a fighter, taken from -1 to 1 onto 0 to 1. So a draw counts as half a win, and the
discount draws a distant result a little toward a half. Where no solution holds a position, a search estimates it.
"""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.games.gamebook.bots.basis import Basis, solved_advice
from tachiai.games.gamebook.bots.search.estimate import search_of
from tachiai.games.gamebook.bots.search.sketch import sketch_of
from tachiai.games.gamebook.coach.exchanges import PlayedExchange, exchanges_in
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.narration.move_names import full_name
from tachiai.games.gamebook.narration.words import word
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.solver.book_pair import SEATS, BookPair
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import known_solution
from tachiai.games.gamebook.solver.problem import DISCOUNT
from tachiai.games.gamebook.solver.strategy import Advice, MoveAdvice
from tachiai.text import Name

RAREST_SHOWN = 0.005
TURNING_POINTS = 3


class Grade(StrEnum):
    SOUND = "sound"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_COSTS = {Grade.BLUNDER: 0.10, Grade.MISTAKE: 0.05, Grade.INACCURACY: 0.01, Grade.SOUND: 0.0}


class MoveShare(Struct, frozen=True):
    move: int
    name: Name
    share: float
    """Of the best mix in that position."""
    boost: object = None
    """Its name, if the move has one."""


class Remark(Struct, frozen=True):
    """The coach's judgement of a move, against the opponent's perfect mix, since the reply could not be known."""

    played: MoveShare
    cost: float
    """In winning chances."""
    grade: Grade
    perfect: list[MoveShare]
    """The likeliest first. Each of these would have cost nothing."""
    in_hindsight: MoveShare
    """The best answer to the reply that came."""


class ReviewedExchange(Struct, frozen=True):
    number: int
    before: dict[str, float]
    after: dict[str, float]
    """Each seat's winning chances."""
    remarks: dict[str, Remark]
    basis: Basis


class Review(Struct, frozen=True):
    seats: tuple[str, str]
    moments: list[ReviewedExchange]
    unjudged: list[int]
    """The numbers of the exchanges that were played under older rules, with a move that is now barred."""
    unsolved: list[BookPair]
    """There can be several, if a move was raised (duel-28) or a book corrected."""
    costs: dict[str, float]
    is_stalemate: bool
    """Whether perfect play between these books seldom ends."""

    @property
    def bases(self) -> dict[Basis, list[int]]:
        """The numbers of the exchanges that rest on each."""
        found: dict[Basis, list[int]] = {}
        for moment in self.moments:
            found.setdefault(moment.basis, []).append(moment.number)
        return found

    def grades_of(self, seat: str) -> dict[Grade, int]:
        counted = Counter(moment.remarks[seat].grade for moment in self.moments)
        return {grade: counted[grade] for grade in Grade}

    def costliest_for(self, seat: str) -> list[ReviewedExchange]:
        flawed = (moment for moment in self.moments if moment.remarks[seat].grade is not Grade.SOUND)
        return sorted(flawed, key=lambda moment: -moment.remarks[seat].cost)[:TURNING_POINTS]


def review_of(record: Data) -> Review:
    """Reviews a whole record. Raises RecordError, or SetupError unless two complete books fought one on one."""
    seats, exchanges = exchanges_in(record)
    moments, unjudged = [], []
    for played in exchanges:
        basis, advice = solved_advice(played.pairing, played.position, played.bodies)
        advice = advice or _estimate(played)
        if all(played.choices[side] in _choices(advice, side) for side in (0, 1)):
            moments.append(_moment(seats, played, advice, basis))
        else:
            unjudged.append(played.number)
    pairings = {key_of(played.pairing): played.pairing for played in exchanges}
    unsolved = [pairing for pairing in pairings.values() if known_solution(pairing) is None]
    costs = {seat: sum(moment.remarks[seat].cost for moment in moments) for seat in seats}
    solutions = filter(None, map(known_solution, pairings.values()))
    return Review(seats, moments, unjudged, unsolved, costs, any(each.sample.is_stalemate for each in solutions))


def _estimate(played: PlayedExchange) -> Advice:
    search = search_of(sketch_of(played.pairing.setup, *SEATS))
    return search.advice(played.position, played.bodies, played.choices)


def _choices(advice: Advice, side: int) -> list[tuple[int, str | None]]:
    return [(option.move, option.boost) for option in advice.options[side]]


def _moment(seats: tuple[str, str], played: PlayedExchange, advice: Advice, basis: Basis) -> ReviewedExchange:
    row, column = (_choices(advice, side).index(choice) for side, choice in enumerate(played.choices))
    against_the_reply = [payoffs[column] for payoffs in advice.payoffs], [-each for each in advice.payoffs[row]]
    remarks = {
        seats[side]: _remark(played, advice, side, index, against_the_reply[side])
        for side, index in enumerate((row, column))
    }
    after = advice.payoffs[row][column]
    if min(advice.exchange.outcomes[row][column].bodies) > 0:
        after /= DISCOUNT
    return ReviewedExchange(played.number, _chances(seats, advice.value), _chances(seats, after), remarks, basis)


def _remark(played: PlayedExchange, advice: Advice, side: int, index: int, against_the_reply: list[float]) -> Remark:
    options, book = advice.options[side], played.pairing.books[side]
    choices = [_share(book, each) for each in options]
    cost = (max(each.worth for each in options) - options[index].worth) / 2
    grade = next(grade for grade, least in LEAST_COSTS.items() if cost >= least)
    perfect = sorted((each for each in choices if each.share >= RAREST_SHOWN), key=lambda each: -each.share)
    best = max(range(len(options)), key=lambda each: (against_the_reply[each], each == index, options[each].worth))
    return Remark(choices[index], cost, grade, perfect, choices[best])


def _share(book: Book, option: MoveAdvice) -> MoveShare:
    boost = word(option.boost, book.words) if option.boost else None
    name = full_name(move_numbered(book, option.move), book.moves, book.words)
    return MoveShare(option.move, name, option.chance, boost)


def _chances(seats: tuple[str, str], value: float) -> dict[str, float]:
    return {seats[0]: (1 + value) / 2, seats[1]: (1 - value) / 2}
