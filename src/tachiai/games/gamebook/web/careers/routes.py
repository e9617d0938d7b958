"""A player's fighters. They belong to the browser's player, so the recovery code carries them."""

from functools import partial
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection
from starlette.responses import Response

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.files import read_document
from tachiai.games.gamebook.careers.journal import Journal, new_journal, read_journal
from tachiai.games.gamebook.rules.growth import Raise
from tachiai.games.gamebook.web.careers import store
from tachiai.games.gamebook.web.careers.on_commit import require_free
from tachiai.games.gamebook.web.careers.store import StoredFighter
from tachiai.games.gamebook.web.careers.withdrawal import withdraw
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, new_match_id
from tachiai.server.errors import HttpError
from tachiai.server.router import Routes, Upload, json_response
from tachiai.server.upload_check import in_worker
from tachiai.table.errors import NotNowError
from tachiai.text import Message

route = Routes()
MOST_FIGHTERS = 50


class NewFighter(Struct, frozen=True):
    name: Any
    book: Any
    edition: Any = "new"


class Purchase(Struct, frozen=True):
    bought: Raise
    chapters: int
    """How long the history was when the choice was made, so that a retry buys nothing more."""


class Correction(Struct, frozen=True):
    book: Any = None


class Summary(Struct, frozen=True):
    id: str
    fighter: Data
    """As one of a setup's fighters."""
    chapters: int
    raises: list[Raise]
    duel: str | None


def summary_of(kept: StoredFighter) -> Summary:
    journal = kept.journal
    return Summary(kept.id, journal.as_fighter(kept.id), len(journal.history), journal.raises, kept.duel)


def own_fighters(call: HttpCall) -> list[StoredFighter]:
    return call.site.database.read(store.of_player, call.player) if call.player else []


def own_fighter(call: HttpCall, connection: Connection) -> StoredFighter:
    kept = store.find(connection, call.path["fighter"])
    if kept is None or kept.player != call.player:
        message = Message("You have no such fighter. If it is from another browser, use your recovery code.")
        raise HttpError(404, "not_found", message)
    return kept


@route("GET", "/api/fighters")
def list_fighters(call: HttpCall) -> list[Summary]:
    """Those of the cookie's player, oldest first."""
    return [summary_of(kept) for kept in own_fighters(call)]


@route("POST", "/api/fighters", status=201)
def add_fighter(call: HttpCall, body: NewFighter) -> Summary:
    """A retry with the same `?key=` adds no second one."""
    return _keep(call, new_journal(body.name, body.book, body.edition))


@route("POST", "/api/fighters/import", status=201)
def import_fighter(call: HttpCall, body: Upload) -> Summary:
    """The body is a file that was exported."""
    return _keep(call, in_worker(call, _journal_in, body))


def _journal_in(content: bytes) -> Journal:
    return read_document(content, "fighter.json").loaded(read_journal)


def _keep(call: HttpCall, journal: Journal) -> Summary:
    player = call.known_player()
    fighter_id = derived_token(str(call.player_code), "fighter", call.query.get("key") or new_match_id())[:20]
    with call.site.database.writing() as connection:
        if known := store.find(connection, fighter_id):
            return summary_of(known)
        if len(store.of_player(connection, player)) >= MOST_FIGHTERS:
            raise NotNowError(Message("You can keep {limit} fighters. Retire one first.", limit=MOST_FIGHTERS))
        store.add(connection, fighter_id, player, journal, call.site.time.glance().wall)
    return summary_of(StoredFighter(fighter_id, player, journal, None))


@route("GET", "/api/fighters/{fighter}/file", reply=Data)
def export_fighter(call: HttpCall) -> Response:
    """The book and the whole history, as a file that any site can import."""
    with call.site.database.reading() as connection:
        response = json_response(own_fighter(call, connection).journal)
    response.headers["Content-Disposition"] = 'attachment; filename="fighter.json"'
    return response


@route("POST", "/api/fighters/{fighter}/raises")
def buy_raise(call: HttpCall, body: Purchase) -> None:
    """Between duels. In a duel of the old edition, a raise is an act."""
    with call.site.database.writing() as connection:
        kept = own_fighter(call, connection)
        require_free(kept)
        if body.chapters != len(kept.journal.history):
            raise NotNowError(Message("The fighter has changed since this page was opened. Reload it."), code="stale")
        store.save(connection, kept.id, kept.journal.raised(body.bought))


@route("PUT", "/api/fighters/{fighter}/book")
def correct_book(call: HttpCall, body: Correction) -> None:
    """A fighter has its own copy of its book, which changes only by this. Its history and growth stay."""
    with call.site.database.reading() as connection:
        before = own_fighter(call, connection).journal
    if body.book is None:
        raise SetupError(Message("Choose the corrected book first."), field="book")
    corrected = in_worker(call, before.with_corrected_book, body.book)
    with call.site.database.writing() as connection:
        kept = own_fighter(call, connection)
        require_free(kept)
        if kept.journal != before:
            raise NotNowError(Message("The fighter has changed since this page was opened. Reload it."), code="stale")
        store.save(connection, kept.id, corrected)


@route("POST", "/api/fighters/{fighter}/withdraw")
def withdraw_fighter(call: HttpCall) -> None:
    """Before the duel begins, its seat goes on with the plain book. Afterwards, the career counts it as lost."""
    with call.site.database.reading() as connection:
        kept = own_fighter(call, connection)
        seats = {fighter: seat for seat, fighter in store.enlisted(connection, kept.duel or "").items()}
    if kept.duel and kept.id in seats:
        call.site.matches.change(kept.duel, partial(withdraw, kept=kept, match_id=kept.duel, seat=seats[kept.id]))


@route("DELETE", "/api/fighters/{fighter}")
def retire_fighter(call: HttpCall) -> None:
    """Delete the fighter. The records of its duels stay."""
    with call.site.database.writing() as connection:
        kept = own_fighter(call, connection)
        require_free(kept)
        store.remove(connection, kept.id)
