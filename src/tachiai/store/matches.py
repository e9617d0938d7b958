"""Matches: a row that is changed by compare-and-swap, and entries that are only ever added."""

from collections.abc import Collection, Mapping, Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, insert, select, update

from tachiai.core.entries import Entry
from tachiai.core.requests import Sealed
from tachiai.store.schema import entries, matches


class Origin(Struct, frozen=True):
    """What never changes."""

    id: str
    game: str
    series: str
    secret: str
    created_at: float


class Snapshot(Struct, frozen=True):
    revision: int
    entry_count: int
    table_state: str
    sealed: str
    title: str
    """By language, as JSON. It and the fields below let lists be made without opening any match."""
    phase: str
    referred: bool
    due_at: float | None
    moved_at: float

    @property
    def sealed_orders(self) -> dict[str, Sealed]:
        return msgspec.json.decode(self.sealed, type=dict[str, Sealed])


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def add(connection: Connection, origin: Origin, snapshot: Snapshot, creator: str | None) -> bool:
    """False if there is such a match already."""
    if revision_of(connection, origin.id) is not None:
        return False
    values = msgspec.structs.asdict(origin) | msgspec.structs.asdict(snapshot)
    connection.execute(insert(matches).values(values | {"creator": creator, "chat_revision": 0}))
    return True


def advance(connection: Connection, match_id: str, snapshot: Snapshot) -> bool:
    """False if somebody else has moved the match on since the revision before this one."""
    before = update(matches).where(matches.c.id == match_id, matches.c.revision == snapshot.revision - 1)
    return connection.execute(before.values(msgspec.structs.asdict(snapshot))).rowcount == 1


def append(connection: Connection, match_id: str, history: Sequence[Entry], start: int) -> None:
    rows = [{"match_id": match_id, "number": n, "body": encoded(history[n])} for n in range(start, len(history))]
    if rows:
        connection.execute(insert(entries), rows)


def revision_of(connection: Connection, match_id: str) -> int | None:
    revision: int | None = connection.scalar(select(matches.c.revision).where(matches.c.id == match_id))
    return revision


def revisions(connection: Connection, ids: Collection[str]) -> Mapping[str, tuple[int, int]]:
    query = select(matches.c.id, matches.c.revision, matches.c.chat_revision).where(matches.c.id.in_(ids))
    return {row.id: (row.revision, row.chat_revision) for row in connection.execute(query)}


def load(connection: Connection, match_id: str) -> tuple[Origin, Snapshot]:
    row = connection.execute(select(matches).where(matches.c.id == match_id)).one()
    return msgspec.convert(row, Origin, from_attributes=True), msgspec.convert(row, Snapshot, from_attributes=True)


def entries_between(connection: Connection, match_id: str, start: int, end: int) -> list[Entry]:
    wanted = entries.c.match_id == match_id, entries.c.number >= start, entries.c.number < end
    bodies = connection.scalars(select(entries.c.body).where(*wanted).order_by(entries.c.number))
    return [msgspec.json.decode(body, type=Entry) for body in bodies]


def creator_of(connection: Connection, match_id: str) -> str | None:
    creator: str | None = connection.scalar(select(matches.c.creator).where(matches.c.id == match_id))
    return creator


def has_started(connection: Connection, match_id: str) -> bool:
    return connection.scalar(select(matches.c.phase).where(matches.c.id == match_id)) not in (None, "gathering")


def due(connection: Connection, now: float, limit: int) -> list[str]:
    query = select(matches.c.id).where(matches.c.due_at <= now).order_by(matches.c.due_at).limit(limit)
    return list(connection.scalars(query))


def postpone(connection: Connection, match_id: str, until: float) -> None:
    connection.execute(update(matches).where(matches.c.id == match_id).values(due_at=until))


def wake_series(connection: Connection, series: str, now: float) -> None:
    """Have the finished matches of a series looked at, since the start of a rematch may close them."""
    finished = matches.c.series == series, matches.c.phase == "finished"
    connection.execute(update(matches).where(*finished).values(due_at=now))
