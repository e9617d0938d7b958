"""Following every duel that two books can fight, to find where one could not go on.

Body is left out: it grows in a career, so no blow can be trusted to end a duel. So are the restrictions of
effects, which only ever narrow the legal moves, and never to none (duel-39).
"""

from collections import defaultdict, deque
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache
from itertools import product

from msgspec import Struct

from tachiai.games.gamebook.content.books.faults import (
    Fault,
    MissingCell,
    always_has_a_move,
    empty_cells,
    gear_taken,
    is_hard_to_follow,
)
from tachiai.games.gamebook.content.books.model import RANGES, Book, Range
from tachiai.games.gamebook.content.books.outcomes import possible_pages
from tachiai.games.gamebook.content.books.stocks import LooseStocks, RoughStocks, Stock, Stocks
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE
from tachiai.games.gamebook.rules.legality import range_between
from tachiai.games.gamebook.rules.turning import Mover

# A step takes about a microsecond. Following a book with a weapon, a shield and magic takes some 200,000.
MAX_STEPS = 1_000_000

Stance = tuple[int, Stock]
"""A fighter's page and stock."""


class Findings(Struct, frozen=True):
    """The faults of each book. `complete` is false if there were too many positions to follow them all."""

    faults: tuple[list[Fault], list[Fault]]
    complete: bool = True


class TooManyPositionsError(Exception):
    pass


def reachable_faults(one: Book, other: Book, among_several: bool = False, others: Sequence[Book] = ()) -> Findings:
    """`others` are the rest of a fight of several, who may take gear from either."""
    sides = [(one, gear_taken(one, [other, *others])), (other, gear_taken(other, [one, *others]))]
    if is_safe_anywhere(one, other, sides[0][1]) and is_safe_anywhere(other, one, sides[1][1]):
        return Findings(([], []))
    # Counting points multiplies the positions, so it is done only to confirm what the rough search suspects.
    rough = Search(*(stocks_of(book, taken, among_several, RoughStocks) for book, taken in sides)).findings()
    if rough.complete and not any(rough.faults):
        return rough
    return Search(*(stocks_of(book, taken, among_several) for book, taken in sides)).findings()


def stocks_of(
    book: Book,
    taken: Collection[str],
    among_several: bool,
    otherwise: type[Stocks] = Stocks,
    lost: Collection[str] = (),
) -> Stocks:
    """`taken` is what opponents can take at any time, and `lost` what is gone already."""
    if among_several or taken or is_hard_to_follow(book):
        return LooseStocks(book, among_several, {*taken, *lost})
    return otherwise(book)


def is_safe_anywhere(book: Book, opponent: Book, lost: Collection[str] = ()) -> bool:
    """Most books are whole, and need no search."""
    rows = [move.page for move in opponent.moves]
    return all(always_has_a_move(book, at_range, lost) for at_range in RANGES) and not empty_cells(book, rows)


class Search:
    """A breadth-first search over the pairs of stances that a duel can reach."""

    def __init__(self, one: Stocks, other: Stocks) -> None:
        self.books = (one.book, other.book)
        self.sides = (one, other)
        self.faults: tuple[dict[Fault, None], ...] = ({}, {})
        self.queue: deque[tuple[Stance, Stance, Range]] = deque()
        self.seen: set[tuple[Stance, Stance]] = set()
        # What follows a pair of moves depends on the stocks, not on the pages, so it is followed only once.
        self.tried: dict[tuple[Stock, Stock, int], set[int]] = defaultdict(set)
        self.steps = 0
        self.legal = cache(self.legal_moves)
        self.pages_after = cache(self.turn_pages)
        self.places_after = cache(self.next_places)

    def findings(self) -> Findings:
        with suppress(TooManyPositionsError):
            self.run()
        return Findings((list(self.faults[0]), list(self.faults[1])), complete=self.steps <= MAX_STEPS)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooManyPositionsError

    def run(self) -> None:
        one, other = ((OPENING_PAGE, side.fresh) for side in self.sides)
        self.queue.append((one, other, "extended"))
        while self.queue:
            self.follow(*self.queue.popleft())

    def follow(self, one: Stance, other: Stance, at_range: Range) -> None:
        moves, replies = self.legal(0, one, at_range), self.legal(1, other, at_range)
        self.spend(1 + len(moves) // 4)
        for move in moves:
            tried = self.tried[one[1], other[1], move]
            if not replies <= tried:
                for reply in replies - tried:
                    self.exchange(one[1], move, other[1], reply)
                tried |= replies

    def exchange(self, stock: Stock, move: int, other_stock: Stock, reply: int) -> None:
        self.spend(1)
        for page, other_page, at_range in self.pages_after(move, reply):
            places = self.places_after(0, stock, move, page)
            other_places = self.places_after(1, other_stock, reply, other_page)
            self.spend(len(places) * len(other_places) - 1)
            for position in product(places, other_places):
                if position not in self.seen:
                    self.seen.add(position)
                    self.queue.append((*position, at_range))

    def legal_moves(self, seat: int, place: Stance, at_range: Range) -> frozenset[int]:
        (page, stock), side = place, self.sides[seat]
        self.spend(side.effort(page))
        moves = side.legal(stock, page, at_range)
        if not moves:
            self.faults[seat][side.dead_end(stock, page, at_range)] = None
        return moves

    def next_places(self, seat: int, stock: Stock, move: int, page: int) -> list[Stance]:
        side = self.sides[seat]
        lost = side.on_arriving(stock, page).lost
        places = []
        for points in side.ways_to_pay(stock, side.moves[move]):
            self.spend(2 + len(lost) + len(points))
            places.append((page, Stock(lost, points)))
        return places

    def turn_pages(self, move: int, reply: int) -> list[tuple[int, int, Range]]:
        """Both final pages and the range, for each way in which the pages' conditions may turn out."""
        one, other = self.books
        movers = Mover("", one, self.sides[0].moves[move], ()), Mover("", other, self.sides[1].moves[reply], ())
        pairs = possible_pages(*movers, self.cell(0, reply, move), self.cell(1, move, reply))
        return [(own, theirs, range_between(one.pages[own], other.pages[theirs])) for own, theirs in pairs]

    def cell(self, seat: int, row: int, column: int) -> int:
        page = self.books[seat].matrix.get(row, {}).get(column, 0)
        if not page:
            self.faults[seat][MissingCell(row, column)] = None
        return page
