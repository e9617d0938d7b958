"""Whether the database would take an order now."""

import secrets
import shutil

from sqlalchemy import delete, insert
from sqlalchemy.exc import OperationalError

from tachiai.store.database import Database
from tachiai.store.schema import outbox

ROOM_FOR_PLAY = 256 * 1024
TRIAL = {"id": -1, "player": "", "channel": "", "attempts": 0, "due_at": 0}


def require_writable(database: Database) -> None:
    """Commit a row that the same transaction deletes, and so fail as any write would.

    A small row still fits where an order did not, so after a failure it takes a large one to pass.
    """
    if database.path and shutil.disk_usage(database.path.parent).free < ROOM_FOR_PLAY:
        raise OperationalError(None, None, OSError("its disk is full"))
    is_recovering = database.has_failed
    filler = secrets.token_hex(ROOM_FOR_PLAY // 2) if is_recovering else ""
    with database.writing() as connection:
        connection.execute(insert(outbox).values(**TRIAL, body=filler))
        connection.execute(delete(outbox).where(outbox.c.id == TRIAL["id"]))
    if is_recovering:
        database.has_failed = False
