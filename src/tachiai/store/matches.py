"""Matches: a row that is changed by compare-and-swap, and entries that are only ever added."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, astuple
from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from tachiai.core.entries import Entry
from tachiai.core.requests import Sealed
from tachiai.store.schema import entries, matches
from tachiai.store.statements import for_each, rows_of


class Origin(Struct, frozen=True):
    """The part of a match's row that never changes."""

    id: str
    game: str
    series: str
    secret: str
    created_at: float


class Stamp(Struct, frozen=True, gc=False):
    """A match's counters. Storing anything of the match moves one, so they tell whether a copy is up to date."""

    created_at: float
    """A rematch that is deleted can be made again under the same ID."""
    revision: int
    chat_revision: int
    seat_revision: int
    """Of its tokens and drafts."""

    def is_news_after(self, other: "Stamp") -> bool:
        return (
            self.created_at != other.created_at
            or self.revision > other.revision
            or self.chat_revision > other.chat_revision
            or self.seat_revision > other.seat_revision
        )


class Snapshot(Struct, frozen=True):
    """The part of a match's row that each revision replaces. Its fields are in the order of the columns."""

    revision: int
    entry_count: int
    summary: str
    table_state: str
    sealed: str
    title: str
    """By language, as JSON. It and the fields below let lists be made without opening any match."""
    phase: str
    referred: bool
    due_at: float | None
    moved_at: float
    seat_names: str | None
    progress: str | None
    """Like `seat_names`, None in a row that 0.1.0 stored."""

    @property
    def sealed_orders(self) -> dict[str, Sealed]:
        return msgspec.json.decode(self.sealed, type=dict[str, Sealed])


_STAMPS = select(matches.c.id, *matches.c[Stamp.__struct_fields__]).where(matches.c.id.in_(bindparam("ids")))
_ROW = select(matches).where(matches.c.id == bindparam("match_id"))
_DUE = (
    select(matches.c.id).where(matches.c.due_at <= bindparam("now")).order_by(matches.c.due_at).limit(bindparam("most"))
)
_ADVANCE = (
    update(matches)
    .where(matches.c.id == bindparam("match_id"))
    .values({name: bindparam(name) for name in Snapshot.__struct_fields__})
)
_APPEND = insert(entries)
# PostgreSQL's trigger announces any update that names `revision`, even one that leaves it as it is.
NOTE_SEATING = update(matches).values(seat_revision=matches.c.seat_revision + 1, revision=matches.c.revision)


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def add(connection: Connection, origin: Origin, snapshot: Snapshot, creator: str | None) -> None:
    values = asdict(origin) | asdict(snapshot)
    connection.execute(insert(matches), values | {"creator": creator, "chat_revision": 0, "seat_revision": 0})


def advance(connection: Connection, snapshots: Mapping[str, Snapshot]) -> None:
    """Replace these matches' snapshots. The caller has compared their revisions in this transaction."""
    for_each(connection, _ADVANCE, [(*astuple(each), match_id) for match_id, each in snapshots.items()])


def append(connection: Connection, additions: Iterable[tuple[str, int, Sequence[Entry]]]) -> None:
    """Add entries. Each addition is a match, the number of its first new entry, and the new entries."""
    rows = [
        (match_id, number, encoded(entry))
        for match_id, start, added in additions
        for number, entry in enumerate(added, start)
    ]
    for_each(connection, _APPEND, rows)


def stamp_of(connection: Connection, match_id: str) -> Stamp | None:
    return stamps(connection, [match_id]).get(match_id)


def stamps(connection: Connection, ids: Sequence[str]) -> dict[str, Stamp]:
    return {row[0]: Stamp(*row[1:]) for row in rows_of(connection, _STAMPS, ids)} if ids else {}


def note_seating(connection: Connection, which: ColumnElement[bool]) -> None:
    """Mark that a token or a draft of these matches has changed, since processes keep copies of those."""
    connection.execute(NOTE_SEATING.where(which))


def load(connection: Connection, match_id: str) -> tuple[Origin, Snapshot, Stamp] | None:
    row = connection.execute(_ROW, {"match_id": match_id}).first()
    return row and msgspec.convert((row, row, row), tuple[Origin, Snapshot, Stamp], from_attributes=True)


def entries_numbered(connection: Connection, match_id: str, numbers: Sequence[int]) -> list[Entry]:
    number = entries.c.number
    wanted = number.between(numbers.start, numbers.stop - 1) if isinstance(numbers, range) else number.in_(numbers)
    bodies = connection.scalars(select(entries.c.body).where(entries.c.match_id == match_id, wanted).order_by(number))
    return [msgspec.json.decode(body, type=Entry) for body in bodies]


def creator_of(connection: Connection, match_id: str) -> str | None:
    creator: str | None = connection.scalar(select(matches.c.creator).where(matches.c.id == match_id))
    return creator


def has_started(connection: Connection, match_id: str) -> bool:
    return connection.scalar(select(matches.c.phase).where(matches.c.id == match_id)) not in (None, "gathering")


def due(connection: Connection, now: float, limit: int) -> list[str]:
    return list(connection.scalars(_DUE, {"now": now, "most": limit}))


def postpone(connection: Connection, match_id: str, until: float) -> None:
    connection.execute(update(matches).where(matches.c.id == match_id).values(due_at=until))


def wake_series(connection: Connection, series: str, now: float) -> None:
    """Have the finished matches of a series looked at, since the start of a rematch may close them."""
    finished = matches.c.series == series, matches.c.phase == "finished"
    connection.execute(update(matches).where(*finished).values(due_at=now))
