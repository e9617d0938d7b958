"""Chat, kept apart from the record. Saying, editing or deleting a line raises the match's `chat_revision` by one."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, insert, select, update

from tachiai.store.matches import encoded
from tachiai.store.schema import chat, matches
from tachiai.table.chat import Line, Topic, hears

PAGE = 200

Audience = tuple[str, ...] | None
"""All that is left of a deleted line, so that those who heard it can still ask for what came before it."""

_decode = msgspec.json.Decoder(Line).decode
_ROWS = select(chat.c.number, chat.c.body)
_IS_STANDING = chat.c.body.startswith("{")
# A line's text cannot pass for this, since its quotation marks are escaped.
_IS_EDITED = chat.c.body.contains('"edited":true')
# Built once, since they run at every line, and building one costs more than running it.
_OF_MATCH = _ROWS.where(chat.c.match_id == bindparam("match_id"))
_ONE = _OF_MATCH.where(chat.c.id == bindparam("id"))
_BETWEEN = _OF_MATCH.where(
    chat.c.number > bindparam("after"), chat.c.number <= bindparam("last"), _IS_STANDING
).order_by(chat.c.number)
_ADD = insert(chat)
_RAISE = update(matches).where(matches.c.id == bindparam("match_id")).values(chat_revision=matches.c.chat_revision + 1)
_REVISION = select(matches.c.chat_revision).where(matches.c.id == bindparam("match_id"))


class NumberedLine(Struct, frozen=True):
    number: int
    """The `chat_revision` that saying it made. It counts secret lines too, so no reader may learn it."""
    line: Line


def add(connection: Connection, match_id: str, line: Line) -> Line:
    """Store a line. One whose ID is known is a retry: it gets the first line back, and undoes no deletion."""
    first = _row(connection, match_id, line.id)
    if first is None:
        number = _next_revision(connection, match_id)
        connection.execute(_ADD, {"match_id": match_id, "id": line.id, "number": number, "body": encoded(line)})
    elif isinstance(said := _content(first.body), Line):
        return said
    return line


def edit(connection: Connection, match_id: str, line: Line, text: str) -> Line:
    """The line keeps its place, and nothing of what it said before."""
    if text == line.text:
        return line
    edited = replace(line, text=text, edited=True)
    _overwrite(connection, match_id, line.id, edited)
    return edited


def remove(connection: Connection, match_id: str, line: Line) -> None:
    _overwrite(connection, match_id, line.id, line.audience)


def _overwrite(connection: Connection, match_id: str, line_id: str, content: Line | Audience) -> None:
    wanted = chat.c.match_id == match_id, chat.c.id == line_id
    connection.execute(update(chat).where(*wanted).values(body=encoded(content)))
    _next_revision(connection, match_id)


def find(connection: Connection, match_id: str, line_id: str, seat: str | None) -> Line | None:
    """A line, unless it is deleted or the seat may not hear it."""
    row = _row(connection, match_id, line_id)
    said = _content(row.body) if row else None
    return said if isinstance(said, Line) and said.is_heard_by(seat) else None


def number_of(connection: Connection, match_id: str, line_id: str, seat: str | None) -> int | None:
    """The place of a line that the seat may hear, even if it has been deleted since."""
    row = _row(connection, match_id, line_id)
    if row is None:
        return None
    said = _content(row.body)
    audience = said.audience if isinstance(said, Line) else said
    return row.number if hears(seat, audience) else None


def heard_by(
    connection: Connection,
    match_id: str,
    seat: str | None,
    most: int | None = None,
    topic: Topic | None = None,
    before: int | None = None,
) -> list[NumberedLine]:
    """The lines that a seat or a spectator may hear, or the last `most` of them, oldest first."""
    said = _newest_first(connection, match_id, topic, before)
    heard = (each for each in said if each.line.is_heard_by(seat) and topic in (None, each.line.topic))
    return list(islice(heard, most))[::-1]


def said_between(connection: Connection, match_id: str, after: int, last: int) -> list[NumberedLine]:
    """Everyone's lines from one revision to another, oldest first."""
    rows = connection.execute(_BETWEEN, {"match_id": match_id, "after": after, "last": last})
    return [_numbered(row) for row in rows]


def changed_among(connection: Connection, match_id: str, line_ids: Collection[str]) -> dict[str, Line | None]:
    """By ID, those of the lines that have ever been edited, as they now read, and None for the deleted."""
    changed = select(chat.c.id, chat.c.body).where(chat.c.match_id == match_id, ~_IS_STANDING | _IS_EDITED)
    ids = list(line_ids)
    pages = (ids[start : start + PAGE] for start in range(0, len(ids), PAGE))
    rows = (row for page in pages for row in connection.execute(changed.where(chat.c.id.in_(page))))
    contents = {row.id: _content(row.body) for row in rows}
    return {line_id: said if isinstance(said, Line) else None for line_id, said in contents.items()}


def _newest_first(
    connection: Connection, match_id: str, topic: Topic | None, before: int | None
) -> Iterator[NumberedLine]:
    """The lines that are not deleted, read from the store only as far back as they are asked for."""
    page = _ROWS.where(chat.c.match_id == match_id, _IS_STANDING).order_by(chat.c.number.desc()).limit(PAGE)
    if topic not in (None, "main"):
        # Such a tab is often quiet, and the database passes over the other lines far faster than they are decoded.
        page = page.where(chat.c.body.contains(encoded(topic)))
    rows = connection.execute(page if before is None else page.where(chat.c.number < before)).all()
    while rows:
        yield from map(_numbered, rows)
        rows = connection.execute(page.where(chat.c.number < rows[-1].number)).all() if len(rows) == PAGE else []


def _row(connection: Connection, match_id: str, line_id: str) -> Row[Any, Any] | None:
    # PostgreSQL refuses even to look for text with a NUL in it.
    if "\0" in line_id:
        return None
    return connection.execute(_ONE, {"match_id": match_id, "id": line_id}).first()


def _content(body: str) -> Line | Audience:
    # Release 0.1.0 left nothing at all of a deleted line.
    said: Line | Audience = msgspec.json.decode(body, type=Line | Audience) if body else ()
    return said


def _numbered(row: Row[Any, Any]) -> NumberedLine:
    return NumberedLine(row.number, _decode(row.body))


def _next_revision(connection: Connection, match_id: str) -> int:
    connection.execute(_RAISE, {"match_id": match_id})
    return int(connection.execute(_REVISION, {"match_id": match_id}).scalar_one())
