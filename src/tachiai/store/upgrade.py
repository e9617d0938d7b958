"""Making a database, bringing it up to date, or refusing it untouched."""

from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table

from tachiai.store.backends import Backend
from tachiai.store.errors import StoreError
from tachiai.store.statements import rows_of
from tachiai.text import Message

MIGRATIONS = Path(__file__).with_name("migrations")
TELLTALE_TABLES = {"alembic_version", "site", "matches", "entries"}
_VERSION = select(table("alembic_version", column("version_num")))


def known_versions() -> list[str]:
    """The schema's versions, oldest first. A migration's file is named after its version."""
    return sorted(script.name[:4] for script in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def upgrade(backend: Backend) -> None:
    """Make or migrate the database. Of processes that start together, each looks again once it has the lock."""
    with backend.engine.connect() as connection:
        if _version_of(connection, backend.name) != known_versions()[-1]:
            backend.begin_migrating(connection)
            _version_of(connection, backend.name)
            _migrate(connection)
            connection.commit()
        backend.after_migrating(connection)


def stored_version(connection: Connection) -> object:
    return next((version for (version,) in rows_of(connection, _VERSION)), None)


def _version_of(connection: Connection, name: str) -> str | None:
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return None
    if not tables >= TELLTALE_TABLES:
        raise StoreError(Message("{path} belongs to another program.", path=name))
    version = stored_version(connection)
    if version not in known_versions():
        raise StoreError(Message("{path} was made by a later release of tachiai. Upgrade to open it.", path=name))
    return str(version)


def _migrate(connection: Connection) -> None:
    # Most starts need no migration, and so are spared the time and the memory that Alembic takes.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
