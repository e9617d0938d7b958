"""Notices that wait to be sent. They are added in the transaction that gave rise to them."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from tachiai.store.columns import escaped
from tachiai.store.contacts import Channel
from tachiai.store.matches import encoded
from tachiai.store.notice_limits import CONTACT_IS_SILENCED
from tachiai.store.schema import contacts, outbox, seats
from tachiai.store.statements import rows_of
from tachiai.table.notices import Notice


class AboutMatch(Struct, frozen=True, tag="match"):
    match_id: str
    notice: Notice


class Greeting(Struct, frozen=True, tag="greeting"):
    """The first message to an address. An e-mail address is confirmed by the code in it."""

    code: str = ""


class QueuedNotice(Struct, frozen=True):
    id: int
    player: str
    channel: Channel
    body: AboutMatch | Greeting
    attempts: int
    due_at: float


_SUBSCRIBED = bindparam(
    "statuses", ["untried", "active", "failing"], type_=contacts.c.status.type, literal_execute=True
)
_ADDRESSES = (
    select(seats.c.match_id, seats.c.seat, contacts.c.player, contacts.c.channel)
    .join(contacts, contacts.c.player == seats.c.player)
    .where(seats.c.match_id.in_(bindparam("ids")), contacts.c.status.in_(_SUBSCRIBED))
)
_NEXT_DUE = (
    select(outbox)
    .join(contacts, (contacts.c.player == outbox.c.player) & (contacts.c.channel == outbox.c.channel))
    .where(outbox.c.due_at <= bindparam("now"), ~CONTACT_IS_SILENCED)
    .order_by(outbox.c.due_at, outbox.c.id)
    .limit(1)
)


def add(connection: Connection, player: str, channel: Channel, body: AboutMatch | Greeting, due_at: float) -> None:
    row = {"player": player, "channel": channel, "body": encoded(body), "attempts": 0, "due_at": due_at}
    connection.execute(insert(outbox).values(row))


def add_for_seats(connection: Connection, notices: Sequence[tuple[AboutMatch, float]]) -> None:
    """Queue each notice, due at the time beside it, to each subscribed address of whoever holds its seat."""
    ids = list({about.match_id for about, _ in notices})
    addresses = rows_of(connection, _ADDRESSES, ids) if ids else []
    for about, due_at in notices if addresses else ():
        for match_id, seat, player, channel in addresses:
            if (match_id, seat) == (about.match_id, escaped(about.notice.seat)):
                add(connection, player, channel, about, due_at)


def next_due(connection: Connection, now: float) -> QueuedNotice | None:
    """The oldest notice that is due, and whose address may be written to."""
    row = connection.execute(_NEXT_DUE, {"now": now}).one_or_none()
    if row is None:
        return None
    body = msgspec.json.decode(row.body, type=AboutMatch | Greeting)
    return QueuedNotice(row.id, row.player, row.channel, body, row.attempts, row.due_at)


def first_due_at(connection: Connection, player: str, channel: Channel) -> float | None:
    """When the first notice to this address is due, or None if none waits."""
    query = select(func.min(outbox.c.due_at)).where(outbox.c.player == player, outbox.c.channel == channel)
    due_at: float | None = connection.scalar(query)
    return due_at


def count_attempt(connection: Connection, queued: QueuedNotice, retry_at: float) -> None:
    """Count an attempt before it is made, so that a crash while sending only means a retry."""
    attempted = update(outbox).where(outbox.c.id == queued.id)
    connection.execute(attempted.values(attempts=queued.attempts + 1, due_at=retry_at))


def uncount_attempt(connection: Connection, queued: QueuedNotice) -> None:
    connection.execute(update(outbox).where(*_attempted(queued)).values(attempts=queued.attempts))


def remove(connection: Connection, queued: QueuedNotice) -> None:
    connection.execute(delete(outbox).where(*_attempted(queued)))


def _attempted(queued: QueuedNotice) -> tuple[ColumnElement[bool], ...]:
    """Finds the row again. Its ID alone would not do, since SQLite reuses that of a row that was dropped."""
    same = outbox.c.id == queued.id, outbox.c.player == queued.player, outbox.c.body == encoded(queued.body)
    return *same, outbox.c.attempts == queued.attempts + 1
