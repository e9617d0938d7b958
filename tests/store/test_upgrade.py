"""Making, upgrading and refusing a database."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData

import tachiai
from tachiai.store import schema, upgrade
from tachiai.store.backends import backend_for
from tachiai.store.database import Database
from tachiai.store.errors import StoreError
from tests.paths import ROOT
from tests.server.hosting import STRIKE, Host, Match, refusal
from tests.store.places import copy_rows, on_both

SAMPLE = ROOT / "tests" / "samples" / "database-0001.sql"
OPEN_WHEN_TOLD = """
import sys, alembic.command
from tachiai.store.database import Database, backend_for
backend_for(sys.argv[1])
print(flush=True), input()
Database(sys.argv[1])
"""


def execute(url, *statements):
    engine = backend_for(url).engine
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()


def contents(url):
    """Every table's rows, and for SQLite the file's very bytes."""
    backend, tables = backend_for(url), MetaData()
    with backend.engine.connect() as connection:
        tables.reflect(connection)
        rows = {name: set(connection.execute(table.select())) for name, table in tables.tables.items()}
    backend.engine.dispose()
    return rows, backend.path and backend.path.read_bytes()


@pytest.fixture
def first_version(database_url, tmp_path):
    """The URL of a database that holds the sample."""
    path = backend_for(database_url).path or tmp_path / "sample.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(SAMPLE.read_text("utf-8"))
    if not database_url.startswith("sqlite"):
        with closing(Database(f"sqlite:///{path}")) as source, closing(Database(database_url)) as target:
            copy_rows(source, target)
    return database_url


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(*statements):
        folder = shutil.copytree(upgrade.MIGRATIONS, tmp_path / "migrations", copy_function=shutil.copyfile)
        head = upgrade.known_versions()[-1]
        opening = f"from alembic import op\nrevision, down_revision = '9000', {head!r}\ndef upgrade():"
        (folder / "versions" / "9000_next.py").write_text("\n    ".join([opening, *statements]))
        monkeypatch.setattr(upgrade, "MIGRATIONS", folder)

    return add


def check_schema(url):
    with closing(Database(url)) as database, database.reading() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
    assert differences == [], "add a migration, and leave the old ones as they are"


def check_sample_plays_on(url):
    with closing(Host(url)) as host:
        match = Match(host, {"id": "sample"}, {seat: f"token-of-{seat}" for seat in ("a", "b", "master")})
        assert match.state("a")["sealed"]["order"] == STRIKE
        assert match.get("/chat")[0]["text"] == "よろしくお願いします"
        match.turn()
        assert match.state()["view"]["turn"] == 2
        assert tachiai.verify(match.get("/record", "master")).status == "partial"


@on_both
def test_the_migrations_give_the_schema(database_url):
    check_schema(database_url)


@on_both
def test_a_database_of_the_first_version_opens_with_its_history_and_its_sealed_order(first_version):
    check_schema(first_version)
    check_sample_plays_on(first_version)


@on_both
def test_an_upgrade_loses_nothing_and_the_older_release_then_refuses_it(first_version, add_migration, monkeypatch):
    todays = upgrade.MIGRATIONS
    # On SQLite this copies the table and drops the old one, to which the entries refer.
    add_migration("with op.batch_alter_table('matches') as table: table.alter_column('title', nullable=True)")
    check_sample_plays_on(first_version)
    before = contents(first_version)
    monkeypatch.setattr(upgrade, "MIGRATIONS", todays)
    with pytest.raises(StoreError, match="later release"):
        Database(first_version)
    assert contents(first_version) == before


@on_both
@pytest.mark.logs_error("later release")
def test_a_server_that_is_still_running_writes_nothing_after_an_upgrade(first_version, add_migration, caplog):
    with closing(Host(first_version)) as older:
        match = Match(older, {"id": "sample"}, {"b": "token-of-b"})
        request = match.request("b")
        add_migration("pass")
        Database(first_version).close()
        before = contents(first_version)
        assert refusal(match.order("b", STRIKE, request)) == (503, "unavailable")
        assert contents(first_version) == before
    assert "later release" in caplog.text


@on_both
def test_a_migration_that_fails_leaves_the_database_as_it_was(first_version, add_migration):
    before = contents(first_version)
    add_migration("op.drop_table('chat')", "op.drop_table('no such table')")
    with pytest.raises(StoreError):
        Database(first_version)
    assert contents(first_version) == before


@on_both
@pytest.mark.parametrize("table", ["recipes", "alembic_version"])
def test_another_programs_database_is_refused_untouched(database_url, table):
    execute(database_url, f"CREATE TABLE {table} (version_num TEXT)", f"INSERT INTO {table} VALUES ('0001')")
    before = contents(database_url)
    with pytest.raises(StoreError, match="another program"):
        Database(database_url)
    assert contents(database_url) == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path, letter = tmp_path / "letter", "A letter, and no database. " * 50
    path.write_text(letter)
    with pytest.raises(StoreError, match="not a database"):
        Database(f"sqlite:///{path}")
    assert (path.read_text(), list(tmp_path.iterdir())) == (letter, [path])


@pytest.mark.long
@on_both
def test_processes_that_start_together_make_the_database_once(database_url):
    command = [sys.executable, "-c", OPEN_WHEN_TOLD, database_url]
    with ExitStack() as running:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        processes = [running.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for process in processes:
            process.stdout.readline()
        for process in processes:
            process.stdin.write(b"\n")
    assert [process.returncode for process in processes] == [0, 0, 0]
    check_schema(database_url)
