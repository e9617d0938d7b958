"""A player's fighters, and the pages that start each kind of duel."""

from starlette.responses import Response

from tachiai.core.events import Data
from tachiai.files import read_document
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters.standard import standard
from tachiai.games.gamebook.rules.paper.sheets import printed_book
from tachiai.games.gamebook.rules.setup_validation import MOST_FIGHTERS
from tachiai.games.gamebook.web.book_api import ReadBook
from tachiai.games.gamebook.web.book_downloads import book_file
from tachiai.games.gamebook.web.careers.routes import own_fighter
from tachiai.games.gamebook.web.printed_words import COLOURS
from tachiai.games.gamebook.web.profile import Profile, profiles_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload, json_refusal
from tachiai.server.upload_check import in_worker
from tachiai.store import matches
from tachiai.table.options import Options
from tachiai.text import Language, render
from tachiai.text.spelling import whole_number
from tachiai.web.render import page, refusal_page

route = Routes(refusal_page)
FEWEST_OF_SEVERAL = 3


@route("GET", "/fighters")
def fighters_page(call: HttpCall) -> Response:
    return page(call, "gamebook/fighters.html", profiles=profiles_of(call))


@route("GET", "/fighters/{fighter}")
def fighter_page(call: HttpCall) -> Response:
    with call.site.database.reading() as connection:
        kept = own_fighter(call, connection)
        has_begun = kept.duel is not None and matches.has_started(connection, kept.duel)
        duels = (stage.chapter.duel for stage in kept.journal.stages)
        stored = set(matches.stamps(connection, [duel.match for duel in duels if duel and duel.match]))
    return page(call, "gamebook/fighter.html", fighter=Profile(kept), has_begun=has_begun, stored=stored)


@route("GET", "/fighters/{fighter}/book.toml")
def fighters_book(call: HttpCall) -> Response:
    with call.site.database.reading() as connection:
        return book_file(own_fighter(call, connection).journal.first_book, "book")


@route("GET", "/new")
def new_duel(call: HttpCall) -> Response:
    careers, chosen = profiles_of(call), call.query.get("fighter")
    return page(
        call, "gamebook/new.html", options=Options(), against_bot="bot" in call.query, careers=careers, chosen=chosen
    )


@route("GET", "/new/several")
def new_fight(call: HttpCall) -> Response:
    counts = range(FEWEST_OF_SEVERAL, MOST_FIGHTERS + 1)
    count = whole_number(call.query.get("fighters", ""))
    context: Data = {"counts": counts, "count": count if count in counts else FEWEST_OF_SEVERAL}
    return page(call, "gamebook/new_several.html", options=Options(), careers=profiles_of(call), **context)


@route("GET", "/new/paper")
def new_paper_duel(call: HttpCall) -> Response:
    sheet: Data = {"moves": standard().moves, "colours": COLOURS}
    return page(call, "gamebook/new_paper.html", options=Options(), careers=profiles_of(call), **sheet)


@route("POST", "/new/paper/book", refuse=json_refusal)
def read_partial_book(call: HttpCall, body: Upload) -> ReadBook:
    return in_worker(call, _read_partial_book, body, call.query.get("filename", ""), call.language)


def _read_partial_book(content: bytes, filename: str, language: Language) -> ReadBook:
    book = printed_book(read_document(content, filename).data, ())
    return ReadBook(render(book.name, language), book_as_data(book), [])
