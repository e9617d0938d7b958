"""The first answer to each key, so that a retry changes nothing."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import IntegrityError

from tachiai.store.schema import receipts
from tachiai.store.statements import for_each


class Receipt(Struct, frozen=True):
    status: int
    body: str


class KeyedReceipt(Struct, frozen=True):
    match_id: str
    actor: str
    key: str
    receipt: Receipt


class UsedKeyError(Exception):
    """The key has an answer already. The transaction that tried to add another cannot go on."""


_ADD = insert(receipts)


def find(connection: Connection, match_id: str, actor: str, key: str) -> Receipt | None:
    wanted = receipts.c.match_id == match_id, receipts.c.actor == actor, receipts.c.key == key
    row = connection.execute(select(receipts).where(*wanted)).one_or_none()
    return Receipt(row.status, row.body) if row else None


def add(connection: Connection, new: Sequence[KeyedReceipt]) -> None:
    rows = [(each.match_id, each.actor, each.key, each.receipt.status, each.receipt.body) for each in new]
    try:
        for_each(connection, _ADD, rows)
    except IntegrityError as error:
        raise UsedKeyError from error
