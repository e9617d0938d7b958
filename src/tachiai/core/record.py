"""The record as JSON data: whole, or the excerpt that one viewer may see."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tachiai.core.entries import Entry, hash_of
from tachiai.core.epoch_runs import has_runs
from tachiai.core.errors import RecordError, SetupError
from tachiai.core.events import Data, Viewer, is_visible
from tachiai.core.history import History, as_data, as_object
from tachiai.core.protocol import FindGame, Game
from tachiai.core.requests import Sealed
from tachiai.core.seeds import Seeds, commitment
from tachiai.text import Message

FORMAT = "tachiai-record/1"
COMPACT_FORMAT = "tachiai-record/2"
"""Only a record whose checkpoints have chunks or runs of epochs is marked so. Any other is still in format 1."""
TOO_NEW = Message("This record was made by a later release of tachiai. Upgrade to open it.")


class SealedOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """An order that is yet to be played. Only then does it join the chain, so nobody learns of one that is replaced."""

    request: str
    order: Any
    digest: str


class _Header(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    game: str
    complete: bool
    head: str


class Record(_Header, frozen=True):
    secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")] | None
    secret_digest: str | None
    entries: Annotated[list[Entry], Meta(min_length=1)]
    sealed: dict[str, SealedOrder]


class ExcerptEntry(Struct, frozen=True, forbid_unknown_fields=True):
    step: int
    at: str | None
    events: list[Data]
    digest: str | None
    """None unless the entry is public."""
    head: str


class Excerpt(_Header, frozen=True):
    entries: Annotated[list[ExcerptEntry], Meta(min_length=1)]


def sealed_digest(last: Entry, seat: str, request: str, order: object) -> str:
    return hash_of([last.digest, last.salt, seat, request, as_data(order)])


def whole(history: History, sealed: Mapping[str, Sealed], with_secret: bool) -> Data:
    entries = list(history.entries)
    orders = {
        seat: SealedOrder(order.request, order.order, sealed_digest(entries[-1], seat, order.request, order.order))
        for seat, order in sorted(sealed.items())
    }
    secret = history.seeds.secret if with_secret else None
    record = Record(
        format=_format_of(entries),
        game=history.game.name,
        complete=True,
        head=entries[-1].head,
        secret=secret,
        secret_digest=secret and commitment(secret),
        entries=entries,
        sealed=orders,
    )
    return as_object(record)


def _format_of(entries: Sequence[Entry | ExcerptEntry]) -> str:
    checkpoints = (entry.checkpoint for entry in entries if isinstance(entry, Entry) and entry.checkpoint)
    is_compact = any(each.links or (each.dice and has_runs(each.dice)) for each in checkpoints)
    return COMPACT_FORMAT if is_compact else FORMAT


def excerpt(history: History, viewer: Viewer) -> Data:
    entries = [
        ExcerptEntry(entry.step, entry.at, events, entry.digest if entry.is_public else None, entry.head)
        for entry in history.entries
        if (events := [event for event in entry.events if is_visible(event, viewer)])
    ]
    return as_object(Excerpt(FORMAT, history.game.name, complete=False, head=entries[-1].head, entries=entries))


class _Envelope(Struct, frozen=True):
    """What every event has, whatever its kind."""

    kind: str
    rule: str
    audience: list[str] | None


def read(data: object) -> Record | Excerpt:
    stated = data.get("format") if isinstance(data, Mapping) else None
    if not isinstance(data, Mapping) or not isinstance(stated, str) or not stated.startswith("tachiai-record/"):
        raise RecordError(Message("This is not a tachiai record."), field="format")
    if stated not in (FORMAT, COMPACT_FORMAT):
        raise RecordError(TOO_NEW, code="too_new")
    shape: type[Record | Excerpt] = Excerpt if data.get("complete") is False else Record
    try:
        # Going through JSON copies the data, and refuses whatever is not JSON.
        found = msgspec.json.decode(msgspec.json.encode(data), type=shape)
    except (msgspec.MsgspecError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise damaged(error) from error
    entries: Sequence[Entry | ExcerptEntry] = found.entries
    if stated != _format_of(entries):
        raise RecordError(Message("The record is damaged: it is not in the format that it states."), field="format")
    for number, entry in enumerate(entries):
        try:
            msgspec.convert(entry.events, list[_Envelope])
        except msgspec.ValidationError as error:
            raise damaged(ValueError(str(error).replace("`$", f"`$.entries[{number}].events"))) from error
    return found


def damaged(error: Exception) -> RecordError:
    return RecordError(Message("The record is damaged: {reason}", reason=str(error)[:200]))


def game_of(name: str, newest_revision: int, find_game: FindGame) -> Game:
    try:
        game = find_game(name)
    except SetupError as error:
        raise RecordError(error.message, field="game") from error
    if newest_revision > game.revision:
        raise RecordError(TOO_NEW, code="too_new")
    return game


def game_in(record: Record, find_game: FindGame) -> Game:
    return game_of(record.game, max(entry.revision for entry in record.entries), find_game)


def revealed_seeds(entries: Sequence[Entry | ExcerptEntry]) -> dict[tuple[str, bool], str]:
    events = (event for entry in entries for event in entry.events if event.get("kind") == "seed_revealed")
    return {(event["epoch"], event["secret"]): event["seed"] for event in events}


def history_of(record: Record, find_game: FindGame) -> tuple[History, dict[str, Sealed]]:
    """A record's history and sealed orders. One that came without its secret goes on with a new one."""
    seeds = Seeds(record.secret or secrets.token_hex(32), revealed_seeds(record.entries))
    history = History(game_in(record, find_game), seeds, record.entries)
    return history, {seat: Sealed(sealed.request, sealed.order) for seat, sealed in record.sealed.items()}
