"""Opening the database, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Table, create_engine, event, insert, inspect, update
from sqlalchemy.exc import DatabaseError

from tachiai.core.errors import TachiaiError
from tachiai.text import Message

SQLITE = "sqlite:///"
MIGRATIONS = "tachiai.store:migrations"
BUSY_SECONDS = 20
TELLTALE_TABLES = {"alembic_version", "site", "matches", "entries"}


class StoreError(TachiaiError):
    code = "bad_database"


class Database:
    """Opening it creates it, or brings it up to date."""

    def __init__(self, url: str) -> None:
        if not url.startswith(SQLITE) or url.removeprefix(SQLITE) in ("", ":memory:"):
            raise StoreError(Message("A database is named as sqlite:///PATH."), field="database")
        self.path = Path(url.removeprefix(SQLITE)).expanduser()
        self.engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
            max_overflow=-1,
            # Parameters hold sealed orders and webhook addresses, which must stay out of logged errors.
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _make_durable)
        self._one_writer = threading.Lock()
        try:
            self._create_file()
            self._migrate()
        except (DatabaseError, sqlite3.DatabaseError, OSError) as error:
            reason = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
            raise StoreError(Message("{path} cannot be opened: {reason}", path=self.path, reason=reason)) from error
        finally:
            # The connection that migrated has foreign keys off, and must not be used again.
            self.close()

    def reading(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """When the block ends, all that it wrote is on the disk, or none of it is."""
        with self._one_writer, self.engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _create_file(self) -> None:
        """It holds every secret, so other users of the computer may not read it."""
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)

    def _migrate(self) -> None:
        with self.engine.connect() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", MIGRATIONS)
            self._check_is_ours(connection, ScriptDirectory.from_config(config))
            # This is the first write to the file.
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            # SQLite alters a table by copying and dropping it, and the drop would cascade to every match's entries.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(config, "head")
            connection.commit()

    def _check_is_ours(self, connection: Connection, scripts: ScriptDirectory) -> None:
        tables = set(inspect(connection).get_table_names())
        if tables and not tables >= TELLTALE_TABLES:
            raise StoreError(Message("{path} belongs to another program.", path=self.path))
        known = {script.revision for script in scripts.walk_revisions()}
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise StoreError(
                Message("{path} was made by a later release of tachiai. Upgrade to open it.", path=self.path)
            )


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def put(connection: Connection, table: Table, key: Mapping[str, object], **values: object) -> None:
    """Set these values in the row with this key, which is made if there is none."""
    row = [table.c[name] == value for name, value in key.items()]
    if not connection.execute(update(table).where(*row).values({**key, **values})).rowcount:
        connection.execute(insert(table).values({**key, **values}))
