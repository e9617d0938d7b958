"""A player's fighters, and the pages that start each kind of duel."""

from starlette.responses import Response

from tachiai.core.events import Data
from tachiai.core.files import read_document, whole_number
from tachiai.games.gamebook.books.writing import book_as_data
from tachiai.games.gamebook.entering import MOST_FIGHTERS
from tachiai.games.gamebook.fighters.standard import standard
from tachiai.games.gamebook.paper.sheets import printed_book
from tachiai.server.calls import Call
from tachiai.server.careers.routes import own_fighter, own_fighters
from tachiai.server.checking import in_worker
from tachiai.server.routes.books import ReadBook
from tachiai.server.routing import Routes, Upload, json_refusal
from tachiai.store import erasing, matches
from tachiai.table.options import Options
from tachiai.text import Language, render
from tachiai.web.duels.profile import Profile, profiles_of
from tachiai.web.gamebook.reading_out import COLOURS
from tachiai.web.rendering import page, refusal_page

route = Routes(refusal_page)
FEWEST_OF_SEVERAL = 3


@route("GET", "/fighters")
def stable(call: Call) -> Response:
    return page(call, "duels/fighters.html", profiles=[Profile(kept) for kept in own_fighters(call)])


@route("GET", "/fighters/{fighter}")
def fighter_page(call: Call) -> Response:
    with call.site.database.reading() as connection:
        kept = own_fighter(call, connection)
        has_begun = kept.duel is not None and matches.has_started(connection, kept.duel)
        duels = (stage.chapter.duel for stage in kept.journal.stages)
        stored = erasing.existing(connection, [duel.match for duel in duels if duel and duel.match])
    return page(call, "duels/fighter.html", fighter=Profile(kept), has_begun=has_begun, stored=stored)


@route("GET", "/new/several")
def new_fight(call: Call) -> Response:
    counts = range(FEWEST_OF_SEVERAL, MOST_FIGHTERS + 1)
    count = whole_number(call.query.get("fighters", ""))
    context: Data = {"counts": counts, "count": count if count in counts else FEWEST_OF_SEVERAL}
    return page(call, "duels/new_several.html", options=Options(), careers=profiles_of(call), **context)


@route("GET", "/new/paper")
def new_paper_duel(call: Call) -> Response:
    return page(call, "duels/new_paper.html", options=Options(), moves=standard().moves, colours=COLOURS)


@route("POST", "/new/paper/book", refuse=json_refusal)
def read_partial_book(call: Call, body: Upload) -> ReadBook:
    return in_worker(call, _read_partial_book, body, call.query.get("filename", ""), call.language)


def _read_partial_book(content: bytes, filename: str, language: Language) -> ReadBook:
    book = printed_book(read_document(content, filename).data, ())
    return ReadBook(render(book.name, language), book_as_data(book), [])
