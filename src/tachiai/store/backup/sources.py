"""Reading a site as it is at one moment, without making, upgrading or holding up its database."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError

from tachiai.store import upgrade
from tachiai.store.backends import backend_for
from tachiai.store.errors import StoreError
from tachiai.text import Message

BEGIN_SNAPSHOT = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def snapshot_of(url: str) -> Iterator[Connection]:
    backend = backend_for(url)
    if backend.path and not backend.path.exists():
        raise _no_site(backend.name)
    try:
        with backend.engine.connect() as connection:
            connection.exec_driver_sql(BEGIN_SNAPSHOT[connection.dialect.name])
            _require_current(connection, backend.name)
            yield connection
    finally:
        backend.engine.dispose()


@contextmanager
def failing_as(failure: Message) -> Iterator[None]:
    """Turn a database's error, such as a full disk or a lost connection, into one line that follows `failure`."""
    try:
        yield
    except DBAPIError as error:
        reason = str(error.orig).partition("\n")[0]
        raise StoreError(Message("{failure} The database said: {reason}", failure=failure, reason=reason)) from error


def _require_current(connection: Connection, name: str) -> None:
    if not upgrade.TELLTALE_TABLES.issubset(inspect(connection).get_table_names()):
        raise _no_site(name)
    if upgrade.stored_version(connection) != upgrade.known_versions()[-1]:
        message = Message("{path} is kept by another release of tachiai. Use the release that serves it.", path=name)
        raise StoreError(message)


def _no_site(name: str) -> StoreError:
    return StoreError(Message("There is no site in {path}.", path=name), field="database")
