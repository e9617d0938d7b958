"""Sites to copy."""

from contextlib import closing

from sqlalchemy import Boolean, Double, LargeBinary, insert

from tachiai.store.columns import Text
from tachiai.store.database import Database
from tachiai.store.schema import metadata
from tests.store.places import rows_of

AWKWARD = {Text: "剣\x00\x01\x01'\\\n🗡", LargeBinary: bytes(range(256)), Boolean: True, Double: 0.1 + 0.2}


def fill_every_table(url, number=2**40):
    """One row of awkward values in each, made from the schema, so that a new table is in every test."""
    with closing(Database(url)) as database, database.writing() as connection:
        for table in metadata.sorted_tables:
            row = {column.name: AWKWARD.get(type(column.type), number) for column in table.columns}
            connection.execute(insert(table), row)
    return url


def contents(url):
    with closing(Database(url)) as database:
        return rows_of(database)
