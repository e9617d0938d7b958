"""What a fighter has left, as far as it decides which moves are legal."""

from collections.abc import Collection, Sequence
from itertools import product
from math import gcd

from msgspec import Struct

from tachiai.games.gamebook.content.books.faults import Fault, NoMove, NoSureMove, sure_moves
from tachiai.games.gamebook.content.books.gear import gear_in_use
from tachiai.games.gamebook.content.books.model import Book, Move, Page, Range
from tachiai.games.gamebook.rules.legality import comment_bar, gear_lost_after, options, physical_bar

# Points are counted exactly up to this many uses of the dearest move. More than that is "plenty", which may last
# for any number of uses; otherwise 100 magic points on each side would be 10,000 positions.
EXACT_USES = 4


class Stock(Struct, frozen=True, cache_hash=True):
    """The gear that a fighter has lost, and the points left in each `Pool`."""

    lost: tuple[str, ...]
    points: tuple[int, ...]


class Pool(Struct, frozen=True):
    """An attribute that moves are paid from, or that they need (duel-44)."""

    name: str
    step: int
    exact_up_to: int

    def opening(self, points: int) -> int:
        """The points themselves or, standing for plenty, the least amount over the exact ones that they can fall to."""
        plenty = self.exact_up_to + 1 + (points - self.exact_up_to - 1) % self.step
        return min(points, plenty)

    def after_paying(self, points: int, cost: int) -> range:
        most = points if points > self.exact_up_to else points - cost
        return range(points - cost, most + 1, self.step)


class Stocks:
    """The stocks that one book's fighter can have, and how one leads to the next."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.moves = {move.page: move for move in book.moves}
        self.needed = gear_in_use(book)
        self.pools = pools_of(book)
        self.words = sum(len(move.tags) + len(move.needs) + len(move.costs) for move in book.moves)
        self.fresh = Stock((), tuple(pool.opening(book.attributes.get(pool.name, 0)) for pool in self.pools))

    def on_arriving(self, stock: Stock, page: int) -> Stock:
        lost = gear_lost_after(self.book.pages[page], stock.lost)
        return Stock(tuple(gear for gear in lost if gear in self.needed), stock.points)

    def ways_to_pay(self, stock: Stock, move: Move) -> "product[tuple[int, ...]]":
        holdings = zip(self.pools, stock.points, strict=True)
        return product(*(pool.after_paying(points, move.costs.get(pool.name, 0)) for pool, points in holdings))

    def attributes(self, stock: Stock) -> dict[str, int]:
        holdings = zip(self.pools, stock.points, strict=True)
        return {pool.name: points for pool, points in holdings if pool.name in self.book.attributes}

    def legal(self, stock: Stock, page: int, at_range: Range) -> frozenset[int]:
        choices = options(self.book, [self.book.pages[page]], at_range, stock.lost, self.attributes(stock))
        return frozenset(choices.legal)

    def effort(self, page: int) -> int:
        """About how long `legal` takes, in the search's steps."""
        terms = len(self.book.pages[page].only) + len(self.book.pages[page].no)
        return (2 + terms) * (len(self.moves) + self.words // 8)

    def dead_end(self, stock: Stock, page: int, at_range: Range) -> Fault:
        """Why nothing is legal."""
        held = self.attributes(stock)
        costs = [cost for move in self.book.moves if move.range == at_range for cost in move.costs.items()]
        short_of = {name for name, cost in costs if cost > held.get(name, 0)}
        run_out = {name for name in self.needed if held.get(name) == 0}
        return NoMove(page, at_range, stock.lost, tuple(sorted(short_of | run_out)))


class RoughStocks(Stocks):
    """Gear only: a fighter may hold any points up to the book's. This allows all that the exact ones do, and more."""

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.pools = []
        self.fresh = Stock((), ())

    def legal(self, stock: Stock, page: int, at_range: Range) -> frozenset[int]:
        book, lost = self.book, stock.lost
        penniless = options(book, [book.pages[page]], at_range, lost, dict.fromkeys(book.attributes, 0))
        if not penniless.legal:
            return frozenset()
        if penniless.comment_dropped:
            return frozenset(
                move.page for move in book.moves if not physical_bar(move, at_range, lost, book.attributes)
            )
        return frozenset(options(book, [book.pages[page]], at_range, lost, book.attributes).legal)


class LooseStocks(Stocks):
    """Any gear and points may be there or gone, and a comment binds only if no others can get it dropped (duel-11)."""

    def __init__(self, book: Book, among_several: bool, lost: Collection[str] = ()) -> None:
        super().__init__(book)
        self.pools, self.needed, self.fresh = [], set(), Stock((), ())
        self.among_several = among_several
        self.sure = sure_moves(book, lost)
        self.lasting = [page for page in book.pages.values() if page.lasts > 1]
        self.crippling = tuple(term for page in book.pages.values() if page.critical for term in page.critical.no)
        self.freeing = [boost for boost in book.boosts.values() if boost.frees]
        self.never_dropped = among_several and not self.freeing and self._suits_all_comments_at_once()

    def legal(self, stock: Stock, page: int, at_range: Range) -> frozenset[int]:
        if not any(move.range == at_range for move in self.sure):
            return frozenset()
        book, comment = self.book, self.book.pages[page]
        binds = self.never_dropped if self.among_several else self._always_left(at_range, [comment])
        possible = (move for move in book.moves if not physical_bar(move, at_range, (), book.attributes))
        return frozenset(
            move.page for move in possible if not (binds and comment_bar(move, [comment])) or self._can_be_freed(move)
        )

    def _can_be_freed(self, move: Move) -> bool:
        return any(boost.goes_with(move) for boost in self.freeing)

    def dead_end(self, stock: Stock, page: int, at_range: Range) -> Fault:
        return NoSureMove(at_range)

    def _always_left(self, at_range: Range, comments: Sequence[Page]) -> list[Move]:
        unharmed = (move for move in self.sure if move.range == at_range and not move.matches(self.crippling))
        return [move for move in unharmed if not comment_bar(move, [*comments, *self.lasting])]

    def _suits_all_comments_at_once(self) -> bool:
        """Close pairs' comments bind the move, and extended pairs' comments bind its x (duel-32)."""
        pages = list(self.book.pages.values())
        far = {move.page for move in self._always_left("extended", [p for p in pages if p.range == "extended"])}
        never_closes = all(move.range == "extended" for move in self.book.moves)
        return bool(far) and (never_closes or any(move.x in {None, *far} for move in self._always_left("close", pages)))


def pools_of(book: Book) -> list[Pool]:
    costs: dict[str, list[int]] = {name: [] for name in sorted(gear_in_use(book).intersection(book.attributes))}
    for move in book.moves:
        for name, cost in move.costs.items():
            if cost:
                costs.setdefault(name, []).append(cost)
    return [Pool(name, gcd(*amounts) or 1, EXACT_USES * max(amounts, default=0)) for name, amounts in costs.items()]
