"""Whether a server is using this database, judged by its heartbeat row."""

import time

from tachiai.server import clock
from tachiai.store import heartbeat
from tachiai.store.database import Database
from tachiai.store.errors import StoreError
from tachiai.text import Message

SECONDS_BETWEEN_LOOKS = 0.2


def seconds_to_be_sure(database: Database) -> float:
    """How long to watch the heartbeat, whose last beat may be a running server's or a stopped one's."""
    last = database.read(heartbeat.last_beat)
    return 0 if last is None else min(max(last + clock.LONGEST_GAP - time.time(), 0), clock.LONGEST_GAP)


def require_no_server(database: Database) -> None:
    first, sure_at = database.read(heartbeat.last_beat), time.monotonic() + seconds_to_be_sure(database)
    while time.monotonic() < sure_at:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        if database.read(heartbeat.last_beat) != first:
            message = Message("A server is running on {path}. Stop it first.", path=database.name)
            raise StoreError(message, code="in_use")
