"""The first answer to each key, so that a retry changes nothing."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, select

from tachiai.store.columns import escaped
from tachiai.store.schema import receipts
from tachiai.store.statements import for_each


class Receipt(Struct, frozen=True):
    status: int
    body: str


class KeyedReceipt(Struct, frozen=True):
    match_id: str
    actor: str
    key: str
    status: int
    body: str


_ADD = "INSERT INTO receipts (match_id, actor, key, status, body) VALUES (?, ?, ?, ?, ?)"


def find(connection: Connection, match_id: str, actor: str, key: str) -> Receipt | None:
    wanted = receipts.c.match_id == match_id, receipts.c.actor == actor, receipts.c.key == key
    row = connection.execute(select(receipts).where(*wanted)).one_or_none()
    return Receipt(row.status, row.body) if row else None


def keep(connection: Connection, match_id: str, actor: str, key: str, receipt: Receipt) -> Receipt:
    """Gives the key's first answer, which is this one unless another process was quicker."""
    if first := find(connection, match_id, actor, key):
        return first
    add(connection, [KeyedReceipt(match_id, actor, key, receipt.status, receipt.body)])
    return receipt


def add(connection: Connection, new: Sequence[KeyedReceipt]) -> None:
    """A key that is known raises IntegrityError."""
    rows = [(each.match_id, escaped(each.actor), escaped(each.key), each.status, each.body) for each in new]
    for_each(connection, _ADD, rows)
