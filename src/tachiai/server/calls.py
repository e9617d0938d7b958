"""One call to the server, and who is making it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct
from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.responses import Response

from tachiai.core.errors import TachiaiError
from tachiai.core.events import ADMINISTRATOR, MASTER, Data, Viewer
from tachiai.server.credentials import code_as_typed, hashed
from tachiai.server.errors import HttpError, Refusal, plain_refusal_of, refusal_of
from tachiai.server.matches import Answer, MatchChange, StoredMatch
from tachiai.server.site import Site
from tachiai.store import matches, players, seats
from tachiai.store.seats import Bearer, Seating
from tachiai.table.calls import answer
from tachiai.table.objections import is_referred
from tachiai.table.table import Table
from tachiai.table.time import DAY
from tachiai.text import Language, Message, browser_language
from tachiai.text.languages import language_named
from tachiai.text.own_words import NO_OWN_WORDS, OwnWords, speaking

PLAYER_COOKIE = "tachiai_player"
BROWSER_COOKIE = "tachiai_browser"
LANGUAGE_COOKIE = "tachiai_language"
# The longest that browsers allow. Every page renews the player's.
COOKIE_LIFE = 400 * DAY


class Caller(Struct, frozen=True):
    """Who is calling about a match, and the match as it was when they called."""

    stored: StoredMatch
    actor: str | None
    """Whose token it is: a seat, the master or the administrator. None only watches."""
    seat: str | None
    """The actor's place at the table, with its sealed order and its private chat.

    The administrator has none, and nor has someone whose seat a correction has taken out of the match.
    """
    is_owner: bool = False

    @property
    def table(self) -> Table:
        return self.stored.table

    @property
    def viewer(self) -> Viewer:
        """Whose view of the game they get. The administrator gets the master's."""
        return MASTER if self.actor == ADMINISTRATOR else self.seat

    @property
    def reader(self) -> Viewer:
        """Whose events they get. These are counted alike for as long as the token lasts, even if its seat leaves."""
        return MASTER if self.actor == ADMINISTRATOR else self.actor

    def events(self, after: int = 0) -> list[Data]:
        return self.table.match.history.events(self.reader, after)


@dataclass
class HttpCall:
    """One HTTP request or socket: the site, its address, and the credentials that came with it."""

    site: Site
    language: Language
    token: str | None
    player_code: str | None
    """The recovery code in the browser's cookie."""
    path: Mapping[str, str]
    query: Mapping[str, str]
    came_by: str
    client: str = ""
    """Whose share of the limits the call uses: an address."""
    browser: str | None = None
    """A secret of this one browser, which its player's other devices do not share."""
    wants_plain_words: bool = False
    """A page asks for refusals with no paths or IDs in them."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    _hashed: tuple[str, str] | None = field(default=None, init=False, repr=False)
    """A token and its hash, since a socket's is looked up for every frame."""

    @classmethod
    def of(cls, connection: HTTPConnection) -> "HttpCall":
        headers, cookies = connection.headers, connection.cookies
        chosen = language_named(connection.query_params.get("lang")) or language_named(cookies.get(LANGUAGE_COOKIE))
        authorization = headers.get("authorization")
        # Another site's page can make a browser post a form, but not JSON.
        is_json = headers.get("content-type", "").startswith("application/json")
        may_be_forged = connection.scope.get("method") == "POST" and not is_json
        return cls(
            site=connection.app.state.site,
            language=chosen or browser_language(headers.get("accept-language", "")),
            token=None if authorization is None else authorization.strip().rpartition(" ")[2],
            player_code=None if may_be_forged else code_as_typed(cookies.get(PLAYER_COOKIE, "")),
            path=connection.path_params,
            query=connection.query_params,
            came_by=str(connection.base_url).rstrip("/"),
            client=connection.client.host if connection.client else "",
            browser=cookies.get(BROWSER_COOKIE) or None,
            wants_plain_words="wording=plain" in headers.get("prefer", ""),
            headers=headers,
        )

    def refusal_of(self, error: TachiaiError) -> Refusal:
        with speaking(self.own_words):
            return (plain_refusal_of if self.wants_plain_words else refusal_of)(error, self.language)

    @property
    def own_words(self) -> OwnWords:
        """Those of the game whose match the call is about, once it has read that match."""
        game = self.site.matches.cache.game_of(self.path.get("id", ""))
        return game.own_words if game else NO_OWN_WORDS

    @property
    def match_id(self) -> str:
        return self.path["id"]

    @property
    def public_url(self) -> str:
        return self.site.settings.public_url or self.came_by

    @cached_property
    def player(self) -> str | None:
        """The ID of the player whose cookie the call has."""
        return self.site.database.read(players.identify, hashed(self.player_code)) if self.player_code else None

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        """Set one of the site's cookies, which go only to its own path and are kept from scripts."""
        path, secure = self.site.settings.root or "/", self.came_by.startswith("https:")
        response.set_cookie(name, value, max_age=COOKIE_LIFE, path=path, httponly=True, samesite="lax", secure=secure)

    def known_player(self) -> str:
        if self.player is None:
            raise HttpError(401, "no_player", Message("This needs the site's cookie. Allow cookies, and reload."))
        return self.player

    def stored(self) -> StoredMatch:
        return self.site.matches.current(self.match_id)

    def caller(self) -> Caller:
        """Whoever may at least watch the match as it is now. Anyone else is refused."""
        return self.caller_in(self.stored())

    def caller_in(self, stored: StoredMatch) -> Caller:
        table = stored.table
        if self.token is None and not table.state.options.spectators:
            raise HttpError(403, "no_spectators", Message("This match is closed to spectators."))
        if self.token is None:
            return Caller(stored, None, None)
        actor = self._bearer(table, stored.seating).actor
        is_placed = table.state.options.master if actor == MASTER else actor in table.match.seats
        return Caller(stored, actor, actor if is_placed else None, is_owner=actor is None)

    def actor(self) -> tuple[StoredMatch, str]:
        """The match, and the seat, master or administrator whose token this is. Anyone else is refused."""
        stored = self.stored()
        return stored, self.actor_at(stored.table, stored.seating)

    def actor_at(self, table: Table, seating: Seating) -> str:
        if self.token is None:
            raise HttpError(401, "no_token", Message("This needs a seat's token."))
        if (actor := self._bearer(table, seating).actor) is None:
            raise HttpError(403, "forbidden", Message("This needs a seat's token."))
        return actor

    def _bearer(self, table: Table, seating: Seating) -> Bearer:
        """The one check of a token. It reads the store only to say why an unknown one is refused."""
        token = self.token or ""
        if self._hashed is None or self._hashed[0] != token:
            self._hashed = token, hashed(token)
        bearer = seating.bearers.get(self._hashed[1])
        if bearer and (bearer.actor != ADMINISTRATOR or is_referred(table)):
            return bearer
        elsewhere = self.site.database.read(seats.bearer_of, self._hashed[1])
        if elsewhere and elsewhere.match_id != self.match_id:
            raise HttpError(403, "bad_token", Message("That token is for another match."))
        raise HttpError(401, "bad_token", Message("That token is not valid, or its seat has changed hands."))

    def change(self, make: Callable[[MatchChange], Answer]) -> Answer:
        """Change the match with the token's authority, unless its seat has changed hands since the call came in."""

        def while_entitled(change: MatchChange) -> Answer:
            self._bearer(change.table, change.seating)
            return make(change)

        return self.site.matches.change(self.match_id, while_entitled)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction for what is stored beside the match, such as chat, on the same condition as `change`.

        The match's sockets are then woken, and each sends only what has changed for its own viewer.
        """
        caller = self.show_presence()
        with self.site.database.writing() as connection:
            is_as_read = matches.stamp_of(connection, self.match_id) == caller.stored.stamp
            seating = caller.stored.seating if is_as_read else seats.seating_of(connection, self.match_id)
            self._bearer(caller.table, seating)
            yield connection
            stamp = matches.stamp_of(connection, self.match_id)
        self.site.hub.wake(self.match_id, stamp)

    def show_presence(self) -> Caller:
        """Answer a call to the caller's seat (table-14), for what changes nothing else, such as chat."""
        caller = self.caller()
        if (seat := caller.actor) and seat in caller.table.state.calls:
            self.change(lambda change: answer(change.table, seat))
        return caller
