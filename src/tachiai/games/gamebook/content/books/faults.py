"""The places where a duel between two books could not go on."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from tachiai.games.gamebook.content.books.gear import gear_called, gear_in_use
from tachiai.games.gamebook.content.books.model import Book, Move, Range, range_of_move
from tachiai.games.gamebook.rules.legality import physical_bar


class MissingCell(Struct, frozen=True):
    row: int
    column: int


class NoMove(Struct, frozen=True):
    """On `page`, lacking `lost` and short of `spent`, nothing is legal even without the comment (duel-11)."""

    page: int
    range: Range
    lost: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()


class NoSureMove(Struct, frozen=True):
    """Every move at `range` has a cost, or needs gear that can be lost."""

    range: Range


Fault = MissingCell | NoMove | NoSureMove


def empty_cells(book: Book, rows: list[int]) -> list[MissingCell]:
    """The cells that `book` lacks in these rows, whether or not play can reach them."""
    return [
        MissingCell(row, move.page)
        for row in rows
        for move in book.moves
        if move.range == range_of_move(row) and move.page not in book.matrix.get(row, {})
    ]


def losable_gear(book: Book) -> set[str]:
    """What the book's own pages can take away, and the counted things that can run out (duel-44)."""
    pages = book.pages.values()
    takers = [each for page in pages for each in (page, page.critical, page.effect) if each]
    prices = [move.costs for move in book.moves] + [boost.costs for boost in book.boosts.values()]
    spent = {name for costs in prices for name, cost in costs.items() if cost}
    dropped = {name for page in pages for name, amount in page.gain.items() if amount < 0}
    counted = {name for name, points in book.attributes.items() if not points or name in spent | dropped}
    return counted.union(*(each.lose for each in takers))


def gear_taken(book: Book, opponents: Iterable[Book]) -> set[str]:
    """What these opponents' pages can take, of the gear that bears on the book's moves (duel-39)."""
    named = {word for each in opponents for page in each.pages.values() if page.inflict for word in page.inflict.lose}
    return gear_in_use(book).intersection(gear_called(book, word) for word in named)


def is_hard_to_follow(book: Book) -> bool:
    """Whether its legal moves depend on more than its page, what its pages took, and what its moves cost."""
    return bool(book.boosts) or any(
        page.critical or page.lasts > 1 or page.gain or (page.effect and page.effect.lose)
        for page in book.pages.values()
    )


def sure_moves(book: Book, lost: Collection[str] = ()) -> list[Move]:
    """Those that cost nothing, and need nothing that can be lost or already is."""
    gone = losable_gear(book).union(lost)
    # To have more never bars a move, not even one with a second column, so the worst case is enough.
    return [move for move in book.moves if not physical_bar(move, move.range, gone, {})]


def always_has_a_move(book: Book, at_range: Range, lost: Collection[str] = ()) -> bool:
    return any(move.range == at_range for move in sure_moves(book, lost))
