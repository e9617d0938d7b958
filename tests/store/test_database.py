"""What both databases promise."""

import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from tachiai.store import administrators, heartbeat, schema, shelves
from tachiai.store.database import READERS, Database
from tachiai.store.errors import StoreError
from tests.store.cluster import PASSWORD
from tests.store.places import on_both


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


@on_both
def test_every_commit_is_synced_whatever_the_servers_default(backend, database_url):
    wanted = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2, "PRAGMA foreign_keys": 1}
    if backend == "postgresql":
        database_url += "&options=-csynchronous_commit%3Doff"
        wanted = {"SHOW synchronous_commit": "on"}
    with closing(Database(database_url)) as database, database.writing() as connection:
        assert {question: connection.exec_driver_sql(question).scalar() for question in wanted} == wanted


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_other_users_cannot_read_the_file(tmp_path):
    Database(f"sqlite:///{tmp_path / 'site.db'}")
    assert stat.S_IMODE((tmp_path / "site.db").stat().st_mode) == 0o600


@on_both
def test_a_block_that_fails_writes_nothing(database):
    def add_and_fail():
        with database.writing() as connection:
            administrators.add(connection, "hash")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        add_and_fail()
    with database.reading() as connection:
        assert administrators.everyone(connection) == set()


@on_both
def test_what_a_writer_has_read_stays_true_whatever_other_processes_write(database_url):
    def add_seconds(_):
        with closing(Database(database_url)) as database:
            for _ in range(15):
                with database.writing() as connection:
                    heartbeat.beat(connection, (heartbeat.last_beat(connection) or 0) + 1, longest_gap=9)

    with closing(Database(database_url)) as database, ThreadPoolExecutor(4) as pool:
        list(pool.map(add_seconds, range(4)))
        with database.reading() as connection:
            assert heartbeat.last_beat(connection) == 60


def test_readers_that_nest_never_wait_for_each_other(database):
    def read(depth):
        with database.reading():
            return depth and read(depth - 1)

    with ThreadPoolExecutor(3 * READERS) as pool:
        assert not any(pool.map(read, [READERS + 1] * 3 * READERS, timeout=30))


@on_both
def test_any_text_is_kept_exactly_and_sorted_by_code_point(database):
    @settings(max_examples=15)
    @given(st.sets(st.text("\x00\x01\x02aB%_\\'剣𠮷", max_size=5), max_size=5))
    @example({"\x00", "\x01\x01", "\x01", "\x01\x02"})
    def check(texts):
        with database.writing() as connection:
            administrators.remove_all(connection)
            for text in texts:
                administrators.add(connection, text)
            hashes = schema.administrators.c.hash
            assert list(connection.scalars(select(hashes).order_by(hashes))) == sorted(texts)

    check()


@on_both
def test_numbers_past_32_bits_can_be_asked_for(database):
    with database.reading() as connection:
        assert shelves.file_of(connection, "item", 2**40) is None


@pytest.mark.parametrize(
    "url",
    [
        "mysql://me:{password}@/site",
        "postgresql://me:{password}@/site?host={folder}",
        "postgres://me@/site?host={folder}&password={password}",
        "postgresql://me:a@{password}@/site?host={folder}",
        "postgresql://me:a/{password}@/site?host={folder}",
        "postgresql://me:{password}%zz@/site?host={folder}",
        "postgresql://me:{password}@/site?host={folder}&nonsense=1",
    ],
)
def test_no_refusal_shows_the_password(url, tmp_path):
    with pytest.raises(StoreError) as refused:
        Database(url.format(password=PASSWORD, folder=tmp_path))
    assert PASSWORD not in str(refused.value)


def test_a_missing_driver_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "tachiai.store.backends.postgresql", raising=False)
    with pytest.raises(StoreError, match=r'pip install "psycopg\[binary\]"'):
        Database(f"postgresql:///site?host={tmp_path}")


@pytest.mark.long
def test_postgresql_in_another_encoding_is_refused(cluster):
    with pytest.raises(StoreError, match="UTF-8"):
        Database(cluster.new_database("ENCODING 'EUC_JP' TEMPLATE template0"))
