"""The match page. It comes with its board, which its socket then keeps up to date (web/live)."""

from collections import Counter
from collections.abc import Mapping
from urllib.parse import unquote

from starlette.responses import HTMLResponse, Response

from tachiai.core.events import ADMINISTRATOR
from tachiai.files import conform
from tachiai.server import browser_tokens, invites
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import hashed
from tachiai.server.errors import no_such_match
from tachiai.server.router import Routes, json_refusal
from tachiai.server.routes.matches import terms_in_words
from tachiai.server.routes.play import NewCommand, correction_in
from tachiai.server.routes.seats import is_creator, own_seats
from tachiai.server.upload_check import validate_setup_in
from tachiai.store import administrators, matches, seats
from tachiai.store.seats import Bearer
from tachiai.table.narration import name_of, title_of
from tachiai.table.objections import is_referred
from tachiai.web import comparisons
from tachiai.web.board import MatchBoard, Opened
from tachiai.web.game_pages import pages_of
from tachiai.web.live.drawing import Drawing, draw
from tachiai.web.live.socket import as_page
from tachiai.web.render import fragment, page, refusal_page

route = Routes(refusal_page)


def may_administer(call: HttpCall) -> bool:
    """Whether the caller is an administrator who may judge this match: not one in which they sit (table-5)."""
    if call.player is None or not is_referred(call.stored().table):
        return False
    with call.site.database.reading() as connection:
        own = administrators.of_player(connection, call.player)
        return bool(own) and not own & administrators.seated_in(connection, call.match_id)


def browsers_token(call: HttpCall) -> str | None:
    """The token that this browser's page acts with, as any other client would. The cookie only opens pages."""
    held, wanted = own_seats(call), call.query.get("seat")
    actor: str | None
    if held:
        actor = wanted if wanted in held else held[0]
    elif may_administer(call):
        actor = ADMINISTRATOR
    elif is_creator(call):
        actor = None
    else:
        return None
    token = browser_tokens.page_token(call, Bearer(call.match_id, actor))
    known = call.site.database.read(seats.bearer_of, hashed(token))
    if known is None:
        with call.site.database.writing() as connection:
            if matches.stamp_of(connection, call.match_id) is None:
                raise no_such_match()
            # The seat may have changed hands since it was looked up.
            if actor not in held or seats.of_match(connection, call.match_id)[actor].player == call.player:
                seats.add_token(connection, hashed(token), Bearer(call.match_id, actor))
    return token


def drawing_for(call: HttpCall, opened: Mapping[str, int]) -> Drawing:
    return draw(call, MatchBoard(call, call.caller(), opened))


@route("GET", "/m/{id}")
def match_page(call: HttpCall) -> Response:
    table = call.stored().table
    token = browsers_token(call)
    is_barred = token is None and not table.state.options.spectators
    title, pages = title_of(table), pages_of(table.game.name)
    # An invite is after the #, which only the page can read. Its query says that the door is likely to be wanted.
    drawing = None if is_barred or invites.LINK_QUERY in call.query else drawing_for(as_page(call, token), {})
    context = {"title": title, "pages": pages, "token": token, "is_barred": is_barred, "drawing": drawing}
    return page(call, "match/page.html", id=call.match_id, styled_as=[pages], now=table.now.wall, **context)


@route("GET", "/m/{id}/board", refuse=json_refusal)
def board(call: HttpCall) -> Response:
    """For a page whose socket is down. `?opened=` lists what it has asked for, each as many times as it has."""
    names = Counter(unquote(name) for name in call.query.get("opened", "").split(",") if name)
    return HTMLResponse(drawing_for(as_page(call, call.token), conform(dict(names), Opened)).html)


@route("GET", "/m/{id}/door", refuse=json_refusal)
def door(call: HttpCall) -> Response:
    """What someone with an invite to `?seat=` sees. Nothing is used up by looking."""
    table, seat, held = call.stored().table, call.query.get("seat", ""), own_seats(call)
    if seat in held:
        return Response(status_code=204)
    match, pages = table.match, pages_of(table.game.name)
    may_watch = table.state.options.spectators
    return fragment(
        call,
        "match/door.html",
        id=call.match_id,
        title=title_of(table),
        seat=seat,
        name=name_of(match.rules, seat) if seat in table.places else seat,
        is_open=invites.is_open(table, seat),
        held=[name_of(match.rules, each) for each in held],
        terms=terms_in_words(table),
        state=table.state,
        setup=pages.own_terms(call, match.rules.terms()),
        has_open_seating=table.game.open_seating,
        has_dice=table.game.rolls_dice,
        pages=pages,
        display=pages.display(match.view(None), []) if may_watch or not table.state.started else None,
    )


@route("POST", "/m/{id}/preview", refuse=json_refusal)
def preview(call: HttpCall, body: NewCommand) -> Response:
    stored, actor = call.actor()
    command = correction_in(body, stored.table, actor)
    validate_setup_in(call, body.command)
    seen = comparisons.of_correction(stored.table, actor, call.caller().viewer, command)
    return fragment(call, "match/preview.html", comparison=seen, pages=pages_of(stored.table.game.name))
