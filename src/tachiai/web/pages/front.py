"""The front page, and the page about records."""

from starlette.responses import RedirectResponse, Response

from tachiai.core.registry import find_game
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload, json_refusal
from tachiai.server.routes.records import verify_record
from tachiai.web.game_pages import all_game_pages
from tachiai.web.render import fragment, page, refusal_page
from tachiai.web.seat_list import seat_list

route = Routes(refusal_page)
MATCHES_SHOWN = 5


@route("GET", "/")
def front(call: HttpCall) -> Response:
    games = all_game_pages()
    cards = [(pages.front, find_game(pages.name)) for pages in games]
    own = [(pages.front, things) for pages in games if (things := pages.own_things(call))]
    return page(call, "front.html", seats=seat_list(call, length=MATCHES_SHOWN), own=own, cards=cards, styled_as=games)


@route("GET", "/records")
def records(call: HttpCall) -> Response:
    return page(call, "records.html")


@route("POST", "/records/verdict", refuse=json_refusal)
def verdict(call: HttpCall, body: Upload) -> Response:
    return fragment(call, "verdict.html", verdict=verify_record(call, body))


@route("GET", "/favicon.ico")
def icon(call: HttpCall) -> Response:
    return RedirectResponse(f"{call.site.settings.root}/static/icon.svg")
