"""A book with its blanks filled in, so that looking ahead never meets a missing cell or page."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book, Move, Page
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE

STANDARD_FIGHTER = "knight"
"""It has every standard move, so what is not known of a book is expected to be like it."""
QUIET_PAGES = {"close": 23, "extended": OPENING_PAGE}


def filled_in(book: Book, opponent: Book) -> Book:
    """The blanks are what a printed book has not had read out, and what play never reaches in a complete one."""
    usual = bundled_book(STANDARD_FIGHTER)

    def cell(theirs: Move, own: Move) -> int:
        known = book.matrix.get(theirs.page, {}).get(own.page)
        return known or usual.matrix.get(theirs.page, {}).get(own.page) or QUIET_PAGES[own.range]

    ranged = {at_range: [move for move in book.moves if move.range == at_range] for at_range in QUIET_PAGES}
    matrix = {theirs.page: {own.page: cell(theirs, own) for own in ranged[theirs.range]} for theirs in opponent.moves}
    named = {page for row in matrix.values() for page in row.values()}.union(_sent_to(book, opponent, usual))
    guessed = {number: usual.pages.get(number, Page("")) for number in sorted(named - set(book.pages))}
    return replace(book, matrix=matrix, pages=book.pages | guessed)


def _sent_to(book: Book, opponent: Book, usual: Book) -> Iterator[int]:
    yield from (page.otherwise for page in book.pages.values() if page.otherwise)
    yield from (page.redirect.to for page in (*opponent.pages.values(), *usual.pages.values()) if page.redirect)
