"""A match's entries as the text that is stored, for work that would take too long if each were decoded here."""

from sqlalchemy import Connection, select

from tachiai.store.schema import entries


def first(connection: Connection, match_id: str, count: int) -> list[str]:
    wanted = entries.c.match_id == match_id, entries.c.number < count
    return list(connection.scalars(select(entries.c.body).where(*wanted).order_by(entries.c.number)))


def containing(connection: Connection, match_id: str, numbers: range, text: str) -> list[str]:
    wanted = entries.c.match_id == match_id, entries.c.number.between(numbers.start, numbers.stop - 1)
    query = select(entries.c.body).where(*wanted, entries.c.body.contains(text, autoescape=True))
    return list(connection.scalars(query.order_by(entries.c.number)))
