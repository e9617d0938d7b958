"""Turning a book's file into the data that a setup holds."""

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.games.gamebook.books.writing import book_as_data
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.server.calls import Call
from tachiai.server.routing import Routes, Upload
from tachiai.text import render

route = Routes()


class ReadBook(Struct, frozen=True):
    name: str
    book: Data
    warnings: list[str]


@route("POST", "/api/books/check")
def check_book(call: Call, body: Upload) -> ReadBook:
    """The body is a book's or a style's file, named by `?filename=`. A refusal lists every problem. None is kept."""
    checked = playable_book(body, call.query.get("filename", ""))
    warnings = [warning.render(call.language) for warning in checked.warnings]
    return ReadBook(render(checked.book.name, call.language), book_as_data(checked.book), warnings)
