"""The front page, the page that starts a match, and the page about records."""

from starlette.responses import RedirectResponse, Response

from tachiai.games.gamebook.web.profile import profiles_of
from tachiai.server.calls import Call
from tachiai.server.router import Routes, Upload, json_refusal
from tachiai.server.routes.players import list_own_matches
from tachiai.server.routes.records import verify_record
from tachiai.table.options import Options
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)


@route("GET", "/")
def front(call: Call) -> Response:
    return page(call, "front.html", listings=list_own_matches(call))


@route("GET", "/new")
def new_duel(call: Call) -> Response:
    careers, chosen = profiles_of(call), call.query.get("fighter")
    return page(
        call, "gamebook/new.html", options=Options(), against_bot="bot" in call.query, careers=careers, chosen=chosen
    )


@route("GET", "/records")
def records(call: Call) -> Response:
    return page(call, "records.html")


@route("POST", "/records/verdict", refuse=json_refusal)
def verdict(call: Call, body: Upload) -> Response:
    return fragment(call, "verdict.html", verdict=verify_record(call, body))


@route("GET", "/favicon.ico")
def icon(call: Call) -> Response:
    return RedirectResponse(f"{call.site.settings.root}/static/icon.svg")
