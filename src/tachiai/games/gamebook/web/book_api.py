"""Turning a book's file into the data that a setup holds."""

from msgspec import Struct

from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload
from tachiai.server.upload_check import in_worker
from tachiai.text import Language, render

route = Routes()


class ReadBook(Struct, frozen=True):
    name: str
    book: Data
    warnings: list[str]


@route("POST", "/api/books/check")
def check_book(call: HttpCall, body: Upload) -> ReadBook:
    """The body is a book's or a style's file, named by `?filename=`. A refusal lists every problem. None is kept."""
    return in_worker(call, _read_book, body, call.query.get("filename", ""), call.language)


def _read_book(content: bytes, filename: str, language: Language) -> ReadBook:
    checked = playable_book(content, filename)
    warnings = [warning.render(language) for warning in checked.warnings]
    return ReadBook(render(checked.book.name, language), book_as_data(checked.book), warnings)
