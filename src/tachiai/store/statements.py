"""Running a Core statement straight on the driver, from SQL that was compiled once.

It is for the few on an order's path, where SQLAlchemy's usual handling would cost three times what the database does.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Select, Update
from sqlalchemy.exc import DBAPIError, OperationalError

from tachiai.store.columns import escaped


def run(connection: Connection, sql: str) -> None:
    try:
        connection.connection.cursor().execute(sql)
    except connection.dialect.loaded_dbapi.Error as error:
        raise _wrapped(error, connection) from error


def for_each(connection: Connection, statement: Insert | Update, rows: Sequence[Sequence[object]]) -> None:
    """Run it for each row, whose values are in the order of the table's columns, and then of the WHERE."""
    if rows:
        values = [[escaped(value) if type(value) is str else value for value in row] for row in rows]
        try:
            connection.connection.cursor().executemany(_sql(statement, connection.dialect), values)
        except connection.dialect.loaded_dbapi.Error as error:
            raise _wrapped(error, connection) from error


def rows_of(connection: Connection, query: Select[Any], ids: Sequence[str] = ()) -> Sequence[Sequence[Any]]:
    """Run a query whose one parameter, if any, is the list `ids`. The text in its rows is still `escaped`."""
    values = [*map(escaped, ids)]
    # Each length of list is compiled by itself, so a long one is padded with repeats to one of a few lengths.
    values += values[: -len(values) % 2 ** max(len(values).bit_length() - 2, 0)]
    try:
        cursor = connection.connection.cursor()
        cursor.execute(_sql(query, connection.dialect, len(values)), values)
        return cursor.fetchall()
    except connection.dialect.loaded_dbapi.Error as error:
        raise _wrapped(error, connection) from error


@lru_cache(maxsize=1000)
def _sql(statement: Insert | Update | Select[Any], dialect: Dialect, id_count: int = 0) -> str:
    if isinstance(statement, Select):
        expanded = statement.params(ids=[""] * id_count)
        return str(expanded.compile(dialect=dialect, compile_kwargs={"render_postcompile": True}))
    return str(statement.compile(dialect=dialect))


def _wrapped(error: Exception, connection: Connection) -> Exception:
    """The error as SQLAlchemy would raise it. All but a fault in the statement or its values is an outage."""
    driver = connection.dialect.loaded_dbapi
    if isinstance(error, driver.IntegrityError | driver.DataError | driver.ProgrammingError):
        return DBAPIError.instance(None, None, error, driver.Error)
    connection.invalidate(error)
    return OperationalError(None, None, error)
