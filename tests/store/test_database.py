import os
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import func, select

import tachiai
from tachiai.store import administrators, migrations, schema
from tachiai.store.database import Database, StoreError
from tests.conformance import tinygame
from tests.server.hosting import STRIKE, Host, Match

SAMPLE = Path(__file__).parents[1] / "samples" / "database-0001.sql"


def run_script(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "対戦 100% #1.sqlite3"


@pytest.fixture
def database(path):
    with closing(Database(f"sqlite:///{path}")) as opened:
        yield opened


def test_the_migrations_give_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_every_commit_is_synced_and_foreign_keys_hold(database):
    with database.reading() as connection:
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
        assert pragmas == ["wal", 2]
        assert connection.exec_driver_sql("PRAGMA foreign_keys").scalar() == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_other_users_cannot_read_the_file(database, path):
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_block_that_fails_writes_nothing(database):
    def add_and_fail():
        with database.writing() as connection:
            administrators.add(connection, "hash")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        add_and_fail()
    with database.reading() as connection:
        assert administrators.everyone(connection) == set()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("CREATE TABLE recipes (name)", "another program"),
        ("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('0001')", "another program"),
        ("{sample} UPDATE alembic_version SET version_num = '9999'", "later release"),
        (None, "not a database"),
    ],
)
def test_a_foreign_or_newer_database_is_refused_untouched(path, script, words):
    if script:
        run_script(path, script.replace("{sample}", SAMPLE.read_text("utf-8")))
    else:
        path.write_text("A letter, and no database. " * 50)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=words):
        Database(f"sqlite:///{path}")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_database_of_the_first_version_opens_with_its_history_and_its_sealed_order(path, monkeypatch):
    tinygame.install(monkeypatch)
    run_script(path, SAMPLE.read_text("utf-8"))
    with closing(Host(path)) as host:
        with host.site.database.reading() as connection:
            differences = compare_metadata(MigrationContext.configure(connection), schema.metadata)
        assert differences == [], "add a migration, and leave the old ones as they are"
        match = Match(host, {"id": "sample"}, {seat: f"token-of-{seat}" for seat in ("a", "b", "master")})
        assert match.state("a")["sealed"]["order"] == STRIKE
        assert match.get("/chat")[0]["text"] == "よろしくお願いします"
        match.turn()
        assert match.state()["view"]["turn"] == 2
        assert tachiai.verify(match.get("/record", "master")).status == "partial"


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(*statements):
        folder = shutil.copytree(migrations.__path__[0], tmp_path / "migrations")
        head = ScriptDirectory(folder).get_current_head()
        opening = f"from alembic import op\nrevision, down_revision = 'next', {head!r}\ndef upgrade():"
        (folder / "versions" / "next.py").write_text("\n    ".join([opening, *statements]))
        monkeypatch.setattr("tachiai.store.database.MIGRATIONS", str(folder))

    return add


def test_a_migration_that_rebuilds_a_table_loses_no_rows_that_refer_to_it(path, add_migration):
    run_script(path, SAMPLE.read_text("utf-8"))
    add_migration("with op.batch_alter_table('matches', recreate='always'): pass")
    with closing(Database(f"sqlite:///{path}")) as database, database.reading() as connection:
        entries = connection.scalar(select(func.count()).select_from(schema.entries))
        assert entries == connection.scalar(select(schema.matches.c.entry_count)) > 0


def test_a_migration_that_fails_leaves_the_database_as_it_was(path, add_migration):
    run_script(path, SAMPLE.read_text("utf-8"))
    with closing(sqlite3.connect(path)) as connection:
        before = list(connection.iterdump())
    add_migration("op.drop_table('chat')", "op.drop_table('no such table')")
    with pytest.raises(StoreError):
        Database(f"sqlite:///{path}")
    with closing(sqlite3.connect(path)) as connection:
        assert list(connection.iterdump()) == before
