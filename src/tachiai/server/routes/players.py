"""The player behind a browser's cookie."""

from msgspec import Struct
from starlette.responses import Response

from tachiai.server import browser_tokens
from tachiai.server.calls import BROWSER_COOKIE, PLAYER_COOKIE, HttpCall
from tachiai.server.credentials import code_as_typed, hashed, new_code, new_token
from tachiai.server.errors import HttpError
from tachiai.server.router import Accepted, Routes, json_response
from tachiai.store import administrators, listings, players
from tachiai.store.listings import Listing
from tachiai.text import Message

route = Routes()


class Code(Struct, frozen=True):
    code: str


def remember(call: HttpCall, response: Response, code: str) -> Response:
    call.set_cookie(response, PLAYER_COOKIE, code)
    call.set_cookie(response, BROWSER_COOKIE, call.browser or new_token())
    return response


@route("GET", "/api/player/matches")
def list_own_matches(call: HttpCall) -> list[Listing]:
    """Those that wait for the player come first."""
    return call.site.database.read(listings.of_player, call.player) if call.player else []


@route("POST", "/api/player/recover", reply=Accepted)
def recover(call: HttpCall, body: Code) -> Response:
    """Become the player whose recovery code this is. Seats that this browser had are kept too."""
    current, code = call.known_player(), code_as_typed(body.code)
    if code is None:
        raise HttpError(422, "bad_code", Message("A recovery code has 24 letters and digits."), "code")
    with call.site.database.writing() as connection:
        player = players.identify(connection, hashed(code))
        if not players.is_known(connection, player):
            raise HttpError(403, "bad_code", Message("No player on this site has that recovery code."), "code")
        players.merge(connection, current, player)
    return remember(call, json_response(Accepted()), code)


@route("DELETE", "/api/player", reply=Accepted)
def forget(call: HttpCall) -> Response:
    """Make this browser a new player. The old recovery code still leads to the old seats."""
    browser_tokens.revoke_pages(call)
    call.browser = None
    return remember(call, json_response(Accepted()), new_code())


@route("POST", "/api/player/administrator")
def sign_in_as_administrator(call: HttpCall, body: Code) -> None:
    """With the credential that `tachiai admin` printed."""
    player = call.known_player()
    if not call.site.database.write(administrators.sign_in, hashed(code_as_typed(body.code) or ""), player):
        raise HttpError(403, "bad_code", Message("That is not an administrator's credential."), "code")
