"""What of a book bears on play. Renaming or illustrating a book changes none of it."""

import hashlib

import msgspec
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book, Page, Range, SecondColumn


def essence(book: Book) -> Book:
    """The book without its names, notes and pictures."""
    moves = tuple(
        replace(move, name="-", note="", without=move.without and _usual(move.without)) for move in book.moves
    )
    pages = {number: _bare(page) for number, page in book.pages.items()}
    return replace(book, name="-", about="", words={}, moves=moves, pages=pages)


def fingerprint(book: Book) -> str:
    data = msgspec.to_builtins(essence(book), str_keys=True)
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:32]


def _usual(column: SecondColumn) -> SecondColumn:
    """With the default itself in place of an equal value, for the same reason as in `_bare`."""
    gear = SecondColumn(column.modifier).gear
    return replace(column, gear=gear) if column.gear == gear else column


def _bare(page: Page) -> Page:
    # msgspec leaves out a default only if it is the very same object, which an unpickled "close" is not.
    at_range: Range = "close" if page.range == "close" else "extended"
    return replace(page, title="-", note="", picture=None, range=at_range)
