"""Plain SQL for the few statements on an order's path, where SQLAlchemy's handling costs more than the database's.

They are written with ? for a value. Text that a user chose must be `escaped` by the caller.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from tachiai.store.columns import escaped


def for_each(connection: Connection, statement: str, rows: list[tuple[Any, ...]]) -> None:
    if rows:
        connection.exec_driver_sql(_in_dialect(connection, statement), rows)


def among(connection: Connection, query: str, ids: Sequence[str]) -> Sequence[Sequence[Any]]:
    """The query's one ? stands for the whole list."""
    if not ids:
        return []
    listed = query.replace("?", ",".join("?" * len(ids)))
    return connection.exec_driver_sql(_in_dialect(connection, listed), tuple(map(escaped, ids))).all()


def _in_dialect(connection: Connection, statement: str) -> str:
    return statement if connection.dialect.paramstyle == "qmark" else statement.replace("?", "%s")
