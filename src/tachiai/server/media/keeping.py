"""Keeping an uploaded picture or track, within the limits for a player, a match and the site."""

from hashlib import sha256

from msgspec import Struct
from sqlalchemy import Connection

from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token
from tachiai.server.errors import no_room
from tachiai.store import media, seats
from tachiai.store.media import Kind, MediaFile, Usage
from tachiai.text import Message

MEGABYTE = 1_000_000


class Limit(Struct, frozen=True):
    refusal: Message
    files: int | None = None
    megabytes: int | None = None

    def enforce(self, used: Usage) -> None:
        if (self.files and used.files > self.files) or (self.megabytes and used.size > self.megabytes * MEGABYTE):
            raise no_room(self.refusal)


class Allowance(Struct, frozen=True):
    """How much may be kept of one kind of file."""

    player: Limit
    match: Limit
    site: Limit


def id_for(secret: str | None, kind: Kind, content: bytes) -> str:
    """A retry gets the same ID, and nobody without the uploader's secret can work it out."""
    return derived_token(str(secret), kind, sha256(content).hexdigest())


def keep_for_player(call: HttpCall, file: MediaFile, content: bytes, allowance: Allowance) -> None:
    with call.site.database.writing() as connection:
        _keep(call, connection, file, content, call.known_player(), allowance)


def keep_for_match(call: HttpCall, file: MediaFile, content: bytes, allowance: Allowance) -> None:
    """It also belongs to the player in the caller's seat, if there is one."""
    stored, actor = call.actor()
    with call.writing() as connection:
        seat = seats.of_match(connection, stored.id).get(actor)
        _keep(call, connection, file, content, seat.player if seat else None, allowance)
        media.attach(connection, stored.id, file.id)
        allowance.match.enforce(media.used_by_match(connection, file.kind, stored.id))


def _keep(
    call: HttpCall, connection: Connection, file: MediaFile, content: bytes, player: str | None, allowance: Allowance
) -> None:
    """A refusal undoes the transaction."""
    media.add(connection, file, content, player, call.site.time.glance().wall)
    if player:
        allowance.player.enforce(media.used_by_player(connection, file.kind, player))
    allowance.site.enforce(media.used_by_all(connection, file.kind))
