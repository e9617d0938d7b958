"""The reading of a comment that is being typed, for the box in templates/comment_box.html."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.errors import ContentError, SetupError
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.comments.reader import read_comment
from tachiai.games.gamebook.content.comments.sheets import sheet_in
from tachiai.games.gamebook.web.book_downloads import book_in_match
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.upload_check import in_worker
from tachiai.text import Message
from tachiai.web.render import fragment

route = Routes()


class Typed(Struct, frozen=True):
    comment: str
    book: dict[str, Any] = {}
    """A book's data, of which only the sheet is read."""


@route("POST", "/comments/reading")
def for_a_draft(call: HttpCall, body: Typed) -> Response:
    return _reading(call, body.comment, sheet_of_draft(body.book))


@route("POST", "/m/{id}/comment")
def for_a_match(call: HttpCall, body: Typed) -> Response:
    return _reading(call, body.comment, book_in_match(call).book)


def sheet_of_draft(data: Mapping[str, Any]) -> Book:
    try:
        return sheet_in(data)
    except ContentError:
        raise SetupError(
            Message("A comment is read against the book's moves, so put their mistakes right first.")
        ) from None


def _reading(call: HttpCall, comment: str, book: Book) -> Response:
    reading = in_worker(call, read_comment, comment, book)
    return fragment(call, "gamebook/comment_reading.html", reading=reading, book=book)
