"""Chat, kept apart from the record."""

from collections.abc import Iterator

import msgspec
from sqlalchemy import Connection, insert, select, update

from tachiai.store.matches import encoded
from tachiai.store.schema import chat, matches
from tachiai.table.chat import Line

DELETED = ""
PAGE = 200


def add(connection: Connection, match_id: str, line: Line) -> Line:
    """A line whose ID is known is a retry. It gets the first line back, and cannot undo a deletion."""
    first = connection.scalar(select(chat.c.body).where(chat.c.match_id == match_id, chat.c.id == line.id))
    if first is None:
        number = _next_revision(connection, match_id)
        connection.execute(insert(chat).values(match_id=match_id, id=line.id, number=number, body=encoded(line)))
    return msgspec.json.decode(first, type=Line) if first else line


def remove(connection: Connection, match_id: str, line_id: str) -> None:
    connection.execute(update(chat).where(chat.c.match_id == match_id, chat.c.id == line_id).values(body=DELETED))
    _next_revision(connection, match_id)


def lines(connection: Connection, match_id: str) -> list[Line]:
    query = select(chat.c.body).where(chat.c.match_id == match_id, chat.c.body != DELETED).order_by(chat.c.number)
    return [msgspec.json.decode(body, type=Line) for body in connection.scalars(query)]


def newest_first(connection: Connection, match_id: str) -> Iterator[Line]:
    """It reads only as far back as it is followed."""
    said = select(chat.c.number, chat.c.body).where(chat.c.match_id == match_id, chat.c.body != DELETED)
    page = said.order_by(chat.c.number.desc()).limit(PAGE)
    rows = connection.execute(page).all()
    while rows:
        yield from (msgspec.json.decode(row.body, type=Line) for row in rows)
        rows = connection.execute(page.where(chat.c.number < rows[-1].number)).all() if len(rows) == PAGE else []


def _next_revision(connection: Connection, match_id: str) -> int:
    connection.execute(
        update(matches).where(matches.c.id == match_id).values(chat_revision=matches.c.chat_revision + 1)
    )
    return int(connection.execute(select(matches.c.chat_revision).where(matches.c.id == match_id)).scalar_one())
