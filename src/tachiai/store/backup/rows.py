"""Copying every row of every table, and proving that the copy is the same."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, LargeBinary, Row, Table, delete, func, insert, literal, select

from tachiai.store.errors import StoreError
from tachiai.store.schema import matches, metadata, site
from tachiai.text import Message

ROWS_AT_ONCE = 200
FILES_AT_ONCE = 4


class Checksum(Struct):
    """A table's count of rows and the sum of their hashes, so that neither database has to sort them."""

    rows: int = 0
    digest: int = 0

    def add(self, batch: Sequence[Row[Any]]) -> None:
        self.rows += len(batch)
        self.digest += sum(int.from_bytes(hashlib.sha256(msgspec.msgpack.encode(tuple(row))).digest()) for row in batch)


class Copied(Struct, frozen=True):
    matches: int
    rows: int


def holds_a_site(connection: Connection) -> bool:
    """Whether the database has any row but the heartbeat, which merely starting a server leaves."""
    kept = (table for table in metadata.sorted_tables if table is not site)
    return any(connection.scalar(select(literal(1)).select_from(table).limit(1)) for table in kept)


def copy(source: Connection, target: Connection) -> Copied:
    """Replace all that the target holds with the source's rows, and check them. Each must be in a transaction."""
    for table in reversed(metadata.sorted_tables):
        target.execute(delete(table))
    sent = {table: _copy_table(table, source, target) for table in metadata.sorted_tables}
    for table, checksum in sent.items():
        if _checksum_of(table, target) != checksum:
            message = Message("The copy of the table {table} differs from the original.", table=table.name)
            raise StoreError(message, code="bad_copy")
    if target.dialect.name == "postgresql":
        _advance_sequences(target)
    return Copied(sent[matches].rows, sum(checksum.rows for checksum in sent.values()))


def _copy_table(table: Table, source: Connection, target: Connection) -> Checksum:
    checksum = Checksum()
    for batch in _batches(table, source):
        checksum.add(batch)
        target.execute(insert(table), [row._asdict() for row in batch])
    return checksum


def _checksum_of(table: Table, connection: Connection) -> Checksum:
    checksum = Checksum()
    for batch in _batches(table, connection):
        checksum.add(batch)
    return checksum


def _batches(table: Table, connection: Connection) -> Iterator[Sequence[Row[Any]]]:
    has_files = any(isinstance(column.type, LargeBinary) for column in table.columns)
    query = select(table).execution_options(yield_per=FILES_AT_ONCE if has_files else ROWS_AT_ONCE)
    with connection.execute(query) as result:
        yield from result.partitions()


def _advance_sequences(connection: Connection) -> None:
    """Move PostgreSQL's sequences past the IDs that were copied. Never back, which no rollback would undo."""
    for table in metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = connection.scalar(select(func.pg_get_serial_sequence(table.name, column.name)))
            highest = connection.scalar(select(func.max(column)))
            if sequence and highest and highest >= connection.execute(select(func.nextval(sequence))).scalar_one():
                connection.execute(select(func.setval(sequence, highest)))
