"""The first answer to each key, so that a retry changes nothing."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, insert, select

from tachiai.store.schema import receipts


class Receipt(Struct, frozen=True):
    status: int
    body: str


class KeyedReceipt(Struct, frozen=True):
    match_id: str
    actor: str
    key: str
    status: int
    body: str


_ADD = insert(receipts)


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
    if new:
        connection.execute(_ADD, [asdict(receipt) for receipt in new])
