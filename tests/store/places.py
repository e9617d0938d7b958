"""Fixtures that give a test an empty database of either kind.

A test runs on SQLite. Decorated with `on_both`, it runs on PostgreSQL too, among the long tests.
TACHIAI_TEST_DATABASE=postgresql moves every test that uses these fixtures there.
"""

import importlib.util
import os

import pytest
from sqlalchemy import delete, insert, select

from tachiai.store.schema import metadata
from tests.store.cluster import Cluster, find_programs

on_both = pytest.mark.parametrize("backend", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])


@pytest.fixture(scope="session")
def session_cluster():
    if find_programs() is None or importlib.util.find_spec("psycopg") is None:
        give_up = pytest.fail if os.environ.get("TACHIAI_REQUIRE_POSTGRES") == "1" else pytest.skip
        give_up("PostgreSQL or psycopg is not installed")
    with Cluster() as started:
        yield started


@pytest.fixture
def cluster(session_cluster):
    """Running, even if the test before left it stopped."""
    session_cluster.start()
    return session_cluster


@pytest.fixture
def backend():
    return os.environ.get("TACHIAI_TEST_DATABASE", "sqlite")


@pytest.fixture
def database_url(backend, request, tmp_path):
    """Nothing has been stored there yet."""
    if backend == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path / '対戦 100% #1.sqlite3'}"


def rows_of(database):
    with database.reading() as connection:
        return {
            table: [row._asdict() for row in connection.execute(select(table).order_by(*table.primary_key))]
            for table in metadata.sorted_tables
        }


def copy_rows(source, target):
    with target.writing() as connection:
        for table, rows in rows_of(source).items():
            connection.execute(delete(table))
            if rows:
                connection.execute(insert(table), rows)
