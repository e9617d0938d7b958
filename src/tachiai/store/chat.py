"""Chat, kept apart from the record."""

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from tachiai.store.matches import encoded
from tachiai.store.schema import chat, matches
from tachiai.table.chat import Line


def add(connection: Connection, match_id: str, line: Line) -> None:
    """A line whose ID is known is a retry, and is not added again."""
    if connection.scalar(select(chat.c.id).where(chat.c.match_id == match_id, chat.c.id == line.id)) is None:
        row = {
            "match_id": match_id,
            "id": line.id,
            "number": _next_revision(connection, match_id),
            "body": encoded(line),
        }
        connection.execute(insert(chat).values(row))


def remove(connection: Connection, match_id: str, line_id: str) -> None:
    connection.execute(delete(chat).where(chat.c.match_id == match_id, chat.c.id == line_id))
    _next_revision(connection, match_id)


def lines(connection: Connection, match_id: str) -> list[Line]:
    bodies = connection.scalars(select(chat.c.body).where(chat.c.match_id == match_id).order_by(chat.c.number))
    return [msgspec.json.decode(body, type=Line) for body in bodies]


def _next_revision(connection: Connection, match_id: str) -> int:
    connection.execute(
        update(matches).where(matches.c.id == match_id).values(chat_revision=matches.c.chat_revision + 1)
    )
    return int(connection.execute(select(matches.c.chat_revision).where(matches.c.id == match_id)).scalar_one())
