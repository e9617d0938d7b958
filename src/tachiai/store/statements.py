"""Running a Core statement from SQL that was compiled once, for the few on an order's path.

SQLAlchemy's usual handling of a statement costs more than the database takes to run one of these.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update

from tachiai.store.columns import escaped


def for_each(connection: Connection, statement: Insert | Update, rows: Sequence[Sequence[object]]) -> None:
    """Each row has the statement's values in the order of the table's columns, and then those of its WHERE."""
    if rows:
        values = [tuple([escaped(value) if type(value) is str else value for value in row]) for row in rows]
        connection.exec_driver_sql(_sql(statement, connection.dialect), values)


def among(connection: Connection, query: Select[Any], ids: Sequence[str]) -> Sequence[Sequence[Any]]:
    """The rows of a query whose one parameter is the list `ids`. Their text is still `escaped`."""
    if not ids:
        return []
    return connection.exec_driver_sql(_sql(query, connection.dialect, len(ids)), tuple(map(escaped, ids))).all()


@lru_cache(maxsize=1000)
def _sql(statement: Insert | Update | Select[Any], dialect: Dialect, id_count: int = 0) -> str:
    if isinstance(statement, Select):
        statement = statement.params(ids=[""] * id_count)
    return str(statement.compile(dialect=dialect, compile_kwargs={"render_postcompile": bool(id_count)}))
