"""All that differs between SQLite and PostgreSQL."""

from collections.abc import Callable, Collection
from pathlib import Path
from threading import Event
from typing import Any, Protocol

from sqlalchemy import Connection, Engine

from tachiai.store.errors import StoreError
from tachiai.text import Message

BUSY_SECONDS = 20
"""How long a writer waits for another before it gives up."""
POOL: dict[str, Any] = {"pool_size": 12, "max_overflow": -1, "pool_use_lifo": True, "hide_parameters": True}

OnChange = Callable[[Collection[str] | None], None]
"""Is given the matches that may have changed, or None when any may have."""


class Backend(Protocol):
    """A kind of database."""

    name: str
    """For messages. It has no password in it."""
    path: Path | None
    engine: Engine

    def prepare(self) -> None:
        """Make or check the database, before its first use."""

    def begin_writing(self, connection: Connection) -> None:
        """Begin a transaction, as soon as no other process is writing."""

    def begin_migrating(self, connection: Connection) -> None:
        self.begin_writing(connection)

    def after_migrating(self, connection: Connection) -> None:
        """Make the settings that the database itself keeps. One that has been refused is left untouched."""

    def listen(self, on_change: OnChange, stop: Event) -> None:
        """Tell of changes to matches, by any process, until told to stop or the database is lost."""


def backend_for(url: str) -> Backend:
    scheme, _, rest = url.partition("://")
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        from tachiai.store.backends.sqlite import SqliteFile

        return SqliteFile(Path(rest[1:]).expanduser())
    if scheme in ("postgresql", "postgres", "postgresql+psycopg") and rest:
        try:
            from tachiai.store.backends.postgresql import PostgresqlServer
        except ImportError as error:
            message = Message('PostgreSQL needs its driver. Install it with: pip install "psycopg[binary]"')
            raise StoreError(message, field="database") from error
        return PostgresqlServer(f"postgresql://{rest}")
    message = Message("A database is named as sqlite:///PATH, or as postgresql://USER@HOST/NAME.")
    raise StoreError(message, field="database")
