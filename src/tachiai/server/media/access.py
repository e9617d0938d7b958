"""Who may have an uploaded file: its owner, and the seats and master of a match that has it."""

from collections.abc import Iterable

from tachiai.core.events import ADMINISTRATOR, Data
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import hashed
from tachiai.store import media, seats
from tachiai.store.matches import encoded
from tachiai.store.media import Kind, MediaFile


def file_for(call: HttpCall, kind: Kind, file_id: str) -> MediaFile | None:
    """None alike for a file that is not there and for one that is not the caller's, by cookie or by token."""
    return call.site.database.read(media.find, kind, file_id) if _may_have(call, file_id) else None


def pass_on(call: HttpCall, earlier: Iterable[str], match_id: str, setup: Data) -> None:
    """Give a new match the files that its setup brings from earlier ones. Their owners need not sit at it."""
    call.site.database.write(media.pass_on, media.just(*earlier), match_id, encoded(setup))


def _may_have(call: HttpCall, file_id: str) -> bool:
    with call.site.database.reading() as connection:
        if call.token is None and call.player:
            if media.is_owned_by(connection, call.player, file_id):
                return True
            among = media.matches_of(call.player)
        else:
            bearer = seats.bearer_of(connection, hashed(call.token or ""))
            if bearer is None or bearer.actor in (None, ADMINISTRATOR):
                return False
            among = media.just(bearer.match_id)
        if media.is_attached(connection, file_id, among):
            return True
        match_id = media.brought_to(connection, file_id, among)
    if match_id:
        # Searching records is slow, and the file should stay if its owner leaves.
        call.site.database.write(media.attach, match_id, file_id)
    return match_id is not None
