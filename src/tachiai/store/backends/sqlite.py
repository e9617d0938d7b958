"""A file, which the processes of one computer can share."""

import sqlite3
import time
from pathlib import Path
from threading import Event

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import OperationalError

from tachiai.store import statements
from tachiai.store.backends import BUSY_SECONDS, POOL, Backend, OnChange

POLL_SECONDS = 0.25


class SqliteFile(Backend):
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self.path: Path | None = path
        options = {"timeout": BUSY_SECONDS, "isolation_level": None}
        self.engine = create_engine(URL.create("sqlite", database=self.name), connect_args=options, **POOL)
        event.listen(self.engine, "connect", _make_durable)

    def prepare(self) -> None:
        """Make the file, for this user alone to read, since it holds every secret."""
        if self.path and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)

    def begin_writing(self, connection: Connection) -> None:
        statements.run(connection, "BEGIN IMMEDIATE")

    def begin_migrating(self, connection: Connection) -> None:
        # SQLite alters a table by copying and dropping it, and the drop would cascade to every match's entries.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        self.begin_writing(connection)

    def after_migrating(self, connection: Connection) -> None:
        # This one statement fails at once, instead of waiting, while another process is opening the file.
        give_up_at = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except OperationalError as error:
                if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_BUSY" or time.monotonic() > give_up_at:
                    raise
            time.sleep(0.02)

    def listen(self, on_change: OnChange, stop: Event) -> None:
        """Poll for any write, which is all that SQLite can tell of."""
        with self.engine.connect() as connection:
            seen = None
            while not stop.is_set():
                version = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
                if version != seen:
                    on_change(None)
                seen = version
                stop.wait(POLL_SECONDS)


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
