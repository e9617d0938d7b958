"""Books as files to edit: the bundled ones, and those of a match for its players."""

from starlette.responses import Response

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.writer import book_as_toml
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.rules.closed_books import may_read
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.paper.sheets import as_read_out
from tachiai.games.gamebook.rules.setup import Entrant
from tachiai.server.calls import HttpCall
from tachiai.server.errors import nothing_here
from tachiai.server.router import Routes
from tachiai.table.errors import NotAllowedError
from tachiai.text import Message
from tachiai.web.pages.replay import caller_by_cookie
from tachiai.web.render import refusal_page

route = Routes(refusal_page)


@route("GET", "/books/{name}.toml")
def bundled_file(call: HttpCall) -> Response:
    if call.path["name"] not in BUNDLED:
        raise nothing_here()
    return book_file(bundled_book(call.path["name"]), call.path["name"])


@route("GET", "/m/{id}/book.toml")
def match_file(call: HttpCall) -> Response:
    entrant = book_in_match(call)
    return book_file(entrant.book, entrant.bundled or "book")


def book_in_match(call: HttpCall) -> Entrant:
    """The fighter whom `?of=` names, with the book as it now stands, if the caller may read that."""
    caller = caller_by_cookie(call)
    rules = caller.table.match.rules
    entrants = rules.setup.fighters if isinstance(rules, DuelRules) else ()
    entrant = next((each for each in entrants if each.seat == call.query.get("of")), None)
    if entrant is None:
        raise nothing_here()
    if not may_read(entrant, caller.viewer):
        raise NotAllowedError(Message("An uploaded book is shown only to those who play."))
    return as_read_out(entrant, caller.table.match.state)


def book_file(book: Book, name: str) -> Response:
    stem = name if name in BUNDLED else "book"
    headers = {"Content-Disposition": f'attachment; filename="{stem}.toml"'}
    return Response(book_as_toml(book), headers=headers, media_type="application/toml; charset=utf-8")
