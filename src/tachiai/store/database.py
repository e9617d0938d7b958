"""Opening the database, and its transactions."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Table, insert, update
from sqlalchemy.exc import DBAPIError, OperationalError

from tachiai.store import upgrade
from tachiai.store.backends import backend_for
from tachiai.store.errors import StoreError
from tachiai.text import Message

READERS = 8
UPGRADED_MEANWHILE = "a later release of tachiai has upgraded it, so this process must be upgraded too"

P = ParamSpec("P")
T = TypeVar("T")


class _Nesting(threading.local):
    """How many connections this thread has open."""

    depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1


class Database:
    """The site's database. Opening it creates it, or brings it up to date.

    On either database there is one writer at a time, across all processes. So whatever a `writing` block reads stays
    true until the block ends. Errors leave out their statements' parameters, which hold secrets.
    """

    def __init__(self, url: str) -> None:
        self.backend = backend_for(url)
        self.name, self.path, self.engine = self.backend.name, self.backend.path, self.backend.engine
        self.has_failed = False
        """Set by any write that the database fails, and cleared by a check of its health."""
        self._one_writer = threading.Lock()
        self._readers = threading.Semaphore(READERS)
        self._nesting = _Nesting()
        self._version = upgrade.known_versions()[-1]
        try:
            self.backend.prepare()
            upgrade.upgrade(self.backend)
        except (DBAPIError, sqlite3.DatabaseError, OSError) as error:
            reason = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            message = Message("{path} cannot be opened: {reason}", path=self.name, reason=str(reason).split("\n")[0])
            raise StoreError(message) from error
        finally:
            # A connection that migrated may have foreign keys off, and must not be used again.
            self.close()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A connection to read with. Threads queue for the few there are, but one that has one never waits."""
        permit = nullcontext() if self._nesting.depth else self._readers
        with permit, self._nesting, self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction. When the block ends, all that it wrote is on the disk, or none of it is."""
        try:
            with self._one_writer, self._nesting, self.engine.connect() as connection, connection.begin():
                self.backend.begin_writing(connection)
                if upgrade.stored_version(connection) != self._version:
                    raise OperationalError(None, None, RuntimeError(UPGRADED_MEANWHILE))
                yield connection
        except OperationalError:
            self.has_failed = True
            raise

    def read(self, query: Callable[Concatenate[Connection, P], T], *arguments: P.args, **named: P.kwargs) -> T:
        """Call one of the store's functions in a `reading` block of its own."""
        with self.reading() as connection:
            return query(connection, *arguments, **named)

    def write(self, change: Callable[Concatenate[Connection, P], T], *arguments: P.args, **named: P.kwargs) -> T:
        """Call one of the store's functions in a transaction of its own."""
        with self.writing() as connection:
            return change(connection, *arguments, **named)

    def close(self) -> None:
        self.engine.dispose()


def put(connection: Connection, table: Table, key: Mapping[str, object], **values: object) -> None:
    """Set these values in the row with this key, which is made if there is none."""
    row = [table.c[name] == value for name, value in key.items()]
    if not connection.execute(update(table).where(*row).values({**key, **values})).rowcount:
        connection.execute(insert(table).values({**key, **values}))
