"""The places where a duel between two books could not go on."""

from collections.abc import Collection

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Book, Move, Range, range_of_move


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
    criticals = [page.critical for page in book.pages.values() if page.critical]
    return {gear for page in book.pages.values() for gear in page.lose}.union(*(each.lose for each in criticals))


def has_lasting_effects(book: Book) -> bool:
    return any(page.critical or page.lasts > 1 for page in book.pages.values())


def sure_moves(book: Book, lost: Collection[str] = ()) -> list[Move]:
    """Those that cost nothing, and need nothing that can be lost or already is."""
    gone = losable_gear(book).union(lost)
    return [move for move in book.moves if gone.isdisjoint(move.needs) and not any(move.costs.values())]


def always_has_a_move(book: Book, at_range: Range, lost: Collection[str] = ()) -> bool:
    return any(move.range == at_range for move in sure_moves(book, lost))
