"""A PostgreSQL server, which processes on any number of computers can share.

Nothing is kept in a session, so it can be reached through a pooler that lends a connection for one transaction.
"""

import time
from pathlib import Path
from threading import Event
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import OperationalError

from tachiai.store.backends import BUSY_SECONDS, POOL, Backend, OnChange
from tachiai.store.errors import StoreError
from tachiai.text import Message

WRITERS_LOCK = int.from_bytes(b"tachiai")
CHANNEL = "tachiai_matches"
"""A trigger, which the first migration makes, announces each changed match here."""
SWEEP_SECONDS = 5
POLL_SECONDS = 0.25
# With these, a network that falls silent is noticed in seconds. The URL can override them.
PATIENCE = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}
# A process that freezes while it holds the lock is cut off, well before the others give up waiting.
BEGIN_WRITING = f"""
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SET LOCAL lock_timeout = '{BUSY_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '{BUSY_SECONDS // 2}s';
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off';
    SELECT pg_advisory_xact_lock({WRITERS_LOCK})
"""
OUTAGES = (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout, psycopg.InterfaceError)


class PostgresqlServer(Backend):
    def __init__(self, url: str) -> None:
        given = _parameters_in(url)
        self._parameters: dict[str, Any] = {
            "application_name": "tachiai",
            **PATIENCE,
            **given,
            "client_encoding": "UTF8",
            "autocommit": True,
            "prepare_threshold": None,
        }
        self.name = _name_of(given)
        self.path: Path | None = None
        # Statements that are compiled once are given their values by position, as on SQLite.
        options = {"paramstyle": "format", "pool_pre_ping": True, "use_native_hstore": False}
        self.engine = create_engine("postgresql+psycopg://", connect_args=self._parameters, **options, **POOL)
        event.listen(self.engine, "handle_error", _as_outage)

    def prepare(self) -> None:
        with self.engine.connect() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() != "UTF8":
                message = Message("{path} is not in UTF-8. Make it with: createdb -E UTF8 -T template0", path=self.name)
                raise StoreError(message)

    def begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql(BEGIN_WRITING)

    def after_migrating(self, connection: Connection) -> None:
        """PostgreSQL keeps no such settings."""

    def listen(self, on_change: OnChange, stop: Event) -> None:
        try:
            with psycopg.connect(**self._parameters) as connection:
                follow = _poll if _is_pooled(connection) else _subscribe
                follow(connection, on_change, stop)
        except psycopg.OperationalError as error:
            raise OperationalError(None, None, error) from None


def _is_pooled(connection: psycopg.Connection) -> bool:
    """Whether a pooler is in between. It greets each client with a process ID of its own making."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def _subscribe(connection: psycopg.Connection, on_change: OnChange, stop: Event) -> None:
    """Hear of changes by LISTEN, with a sweep now and then for what was announced while nobody listened."""
    connection.execute(f"LISTEN {CHANNEL}")
    sweep_at = 0.0
    while not stop.is_set():
        if time.monotonic() >= sweep_at:
            on_change(None)
            sweep_at = time.monotonic() + SWEEP_SECONDS
        if changed := {notice.payload for notice in connection.notifies(timeout=POLL_SECONDS, stop_after=1)}:
            on_change(changed)


def _poll(connection: psycopg.Connection, on_change: OnChange, stop: Event) -> None:
    """Hear of changes by the snapshot, which every commit moves. A pooler would lose what LISTEN announces."""
    seen = None
    while not stop.is_set():
        snapshot = connection.execute("SELECT txid_current_snapshot()::text").fetchone()
        if snapshot != seen:
            on_change(None)
        seen = snapshot
        stop.wait(POLL_SECONDS)


def _parameters_in(url: str) -> dict[str, Any]:
    """Parse the URL. libpq's own complaint is not shown, since it may quote the password."""
    try:
        given = conninfo_to_dict(url)
        if not any("@" in str(given.get(part, "")) for part in ("host", "port", "dbname")):
            return given
    except (psycopg.Error, UnicodeError):
        pass
    message = Message("That PostgreSQL URL cannot be read. In a password, write @ as %40, / as %2F and % as %25.")
    raise StoreError(message, field="database")


def _name_of(given: dict[str, Any]) -> str:
    user = f"{given['user']}@" if "user" in given else ""
    port = f":{given['port']}" if "port" in given else ""
    return f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"


def _as_outage(context: ExceptionContext) -> Exception | None:
    """Treat these errors as a lost connection. After a failover it may lead to a server that is now a standby."""
    if not isinstance(context.original_exception, OUTAGES):
        return None
    context.is_disconnect = True
    return OperationalError(None, None, context.original_exception)
