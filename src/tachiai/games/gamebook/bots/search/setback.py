"""What a fighter's losses and effects are worth, in points of body. These are rules of thumb."""

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Book, Move
from tachiai.games.gamebook.rules.legality import comment_bar, physical_bar, second_column
from tachiai.games.gamebook.rules.menus import crippled_by
from tachiai.games.gamebook.rules.state import Attributes, Lasting
from tachiai.games.gamebook.solver.book_pair import Stance

WORTH_OF_ALL_MOVES = 5.0
USUAL_SCORE = 4
WORTH_OF_A_POINT = 0.5
WORTH_OF_ALL_POINTS = 3.0
"""Of one attribute, however many points it has."""
EXCHANGES_TO_COME = 5
CHANCE_OF_A_HIT = 0.3
WORTH_OF_A_FREE_CHOICE = 1.5
"""For one exchange."""


class Shape(Struct, frozen=True, gc=False, cache_hash=True):
    """The part of a stance that outlasts its page."""

    lost: tuple[str, ...]
    attributes: Attributes
    criticals: tuple[int, ...]
    effects: tuple[Lasting, ...]

    @classmethod
    def of(cls, stance: Stance) -> "Shape":
        return cls(stance.lost, stance.attributes, stance.criticals, stance.effects)


def setback(book: Book, shape: Shape) -> float:
    """How far the fighter is from being fresh, wounds apart."""
    points, crippled = dict(shape.attributes), crippled_by(book, shape.criticals)
    usable = [
        move
        for move in book.moves
        if not physical_bar(move, move.range, shape.lost, points) and not (crippled and move.matches(crippled))
    ]
    left = sum(_power((second_column(move, shape.lost, points) or move).modifier) for move in usable)
    disarmed = WORTH_OF_ALL_MOVES * (1 - left / sum(_power(move.modifier) for move in book.moves))
    spent = sum(_worth_of_a_point(most) * (most - points.get(name, 0)) for name, most in book.attributes.items())
    return disarmed + spent + sum(_burden(book, each) for each in shape.effects)


def _power(modifier: int) -> int:
    """Even a move that never wounds is of some use."""
    return max(USUAL_SCORE + modifier, 1)


def _worth_of_a_point(most: int) -> float:
    return min(WORTH_OF_A_POINT, WORTH_OF_ALL_POINTS / max(most, 1))


def _burden(book: Book, lasting: Lasting) -> float:
    effect = lasting.effect
    covered = _share(book, [move for move in book.moves if effect.covers(move)])
    barred = _share(book, [move for move in book.moves if comment_bar(move, [effect])])
    scoring = [number for number, page in book.pages.items() if page.score is not None]
    weakened = sum(number in (effect.pages or scoring) for number in scoring) / max(len(scoring), 1)
    lent = covered * (effect.modifier * lasting.count + USUAL_SCORE * effect.double)
    each_exchange = (
        effect.damage * lasting.count
        + CHANCE_OF_A_HIT * (weakened * effect.score * lasting.count - lent)
        + WORTH_OF_A_FREE_CHOICE * barred
    )
    return each_exchange * min(lasting.left or EXCHANGES_TO_COME, EXCHANGES_TO_COME)


def _share(book: Book, moves: list[Move]) -> float:
    return sum(_power(move.modifier) for move in moves) / sum(_power(move.modifier) for move in book.moves)
