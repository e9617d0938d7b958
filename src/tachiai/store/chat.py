"""Chat, kept apart from the record."""

from collections.abc import Iterator
from itertools import islice

import msgspec
from sqlalchemy import Connection, insert, select, update

from tachiai.store.matches import encoded
from tachiai.store.schema import chat, matches
from tachiai.table.chat import Line

DELETED = ""
PAGE = 200


def add(connection: Connection, match_id: str, line: Line) -> Line:
    """Store a line. One whose ID is known is a retry: it gets the first line back, and undoes no deletion."""
    first = connection.scalar(select(chat.c.body).where(chat.c.match_id == match_id, chat.c.id == line.id))
    if first is None:
        number = _next_revision(connection, match_id)
        connection.execute(insert(chat).values(match_id=match_id, id=line.id, number=number, body=encoded(line)))
    return msgspec.json.decode(first, type=Line) if first else line


def remove(connection: Connection, match_id: str, line_id: str) -> None:
    connection.execute(update(chat).where(chat.c.match_id == match_id, chat.c.id == line_id).values(body=DELETED))
    _next_revision(connection, match_id)


def heard_by(connection: Connection, match_id: str, seat: str | None, most: int | None = None) -> list[Line]:
    """The lines that a seat or a spectator may hear, or the last `most` of them, oldest first."""
    heard = (line for line in _newest_first(connection, match_id) if line.is_heard_by(seat))
    return list(islice(heard, most))[::-1]


def _newest_first(connection: Connection, match_id: str) -> Iterator[Line]:
    """The lines that are not deleted, read from the store only as far back as they are asked for."""
    said = select(chat.c.number, chat.c.body).where(chat.c.match_id == match_id, chat.c.body != DELETED)
    page = said.order_by(chat.c.number.desc()).limit(PAGE)
    rows = connection.execute(page).all()
    while rows:
        yield from (msgspec.json.decode(row.body, type=Line) for row in rows)
        rows = connection.execute(page.where(chat.c.number < rows[-1].number)).all() if len(rows) == PAGE else []


def _next_revision(connection: Connection, match_id: str) -> int:
    raised = update(matches).where(matches.c.id == match_id).values(chat_revision=matches.c.chat_revision + 1)
    connection.execute(raised)
    return int(connection.execute(select(matches.c.chat_revision).where(matches.c.id == match_id)).scalar_one())
