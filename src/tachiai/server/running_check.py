"""Whether any server is running on a database, which its pulse tells from any computer."""

import time

from tachiai.server import clock
from tachiai.store import heartbeat
from tachiai.store.database import Database
from tachiai.store.errors import StoreError
from tachiai.text import Message

SECONDS_BETWEEN_LOOKS = 0.2


def seconds_to_be_sure(database: Database) -> float:
    """A recent beat may be a running server's, or the last of one that has just been stopped."""
    last = _last_beat(database)
    return 0 if last is None else min(max(last + clock.LONGEST_GAP - time.time(), 0), clock.LONGEST_GAP)


def require_vacant(database: Database) -> None:
    first, sure_at = _last_beat(database), time.monotonic() + seconds_to_be_sure(database)
    while time.monotonic() < sure_at:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        if _last_beat(database) != first:
            message = Message("A server is running on {path}. Stop it first.", path=database.name)
            raise StoreError(message, code="in_use")


def _last_beat(database: Database) -> float | None:
    with database.reading() as connection:
        return heartbeat.last_beat(connection)
