import json
import os
import random
import sqlite3
import threading
import time
from contextlib import closing
from zipfile import ZipFile

import pytest
from sqlalchemy import insert
from sqlalchemy.exc import OperationalError

from tachiai.store import heartbeat
from tachiai.store.backup import archive, rows
from tachiai.store.database import Database
from tachiai.store.errors import StoreError
from tachiai.store.schema import greetings, ledger, metadata
from tests.server.hosting import GUARD, STRIKE, Host, ok
from tests.store.backup.sites import contents, fill_every_table
from tests.store.cluster import PASSWORD
from tests.store.places import on_both

LAPTOP, COPY = "sqlite:///手元.db", "sqlite:///copy.db"


@pytest.fixture
def backup(tachiai, tmp_path):
    tachiai("backup", "控え 1.zip", "--database", fill_every_table(LAPTOP))
    return tmp_path / "控え 1.zip"


@on_both
def test_every_table_goes_to_either_database_and_back(tachiai, backup, database_url):
    assert "Restored 1 match," in tachiai("restore", backup, "--database", database_url)
    assert PASSWORD not in tachiai("backup", "again.zip", "--database", database_url)
    tachiai("restore", "again.zip", "--database", COPY)
    assert contents(LAPTOP) == contents(database_url) == contents(COPY)
    assert [len(each) for each in contents(COPY).values()] == [1] * len(metadata.tables)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_only_its_owner_can_read_a_backup(backup):
    assert backup.stat().st_mode & 0o077 == 0


@on_both
def test_a_backup_is_of_one_moment_and_play_goes_on_during_it_and_from_it(tachiai, host, match, monkeypatch):
    ok(match.order("a", STRIKE, key="k"))
    ok(match.say("a", "Good luck"), 201)
    before, state, copy_table = contents(host.settings.database), match.state("a"), rows._copy_table

    def with_play_between_tables(table, *connections):
        if table.name == "entries":
            ok(match.order("b", GUARD))
        return copy_table(table, *connections)

    with monkeypatch.context() as patch:
        patch.setattr(rows, "_copy_table", with_play_between_tables)
        tachiai("backup", "b.zip", "--database", host.settings.database)
    assert match.state()["view"]["turn"] == 1
    tachiai("restore", "b.zip", "--database", COPY)
    assert contents(COPY) == before
    with closing(Host(COPY)) as restored:
        there = match.through(restored)
        assert there.state("a") == state
        ok(there.order("b", GUARD))
        assert there.state()["view"] == match.state()["view"]


@on_both
def test_a_site_is_replaced_only_when_asked_and_is_saved_first(tachiai, backup, database_url, tmp_path):
    before = contents(fill_every_table(database_url, number=7))
    assert "add --replace" in tachiai("restore", backup, "--database", database_url, status=1)
    assert contents(database_url) == before
    tachiai("restore", backup, "--database", database_url, "--replace")
    assert contents(database_url) == contents(LAPTOP)
    (saved,) = tmp_path.glob("tachiai-replaced-*.zip")
    tachiai("restore", saved, "--database", COPY)
    assert contents(COPY) == before


@on_both
@pytest.mark.parametrize(("fault", "said"), [("lost row", "differs from the original"), ("outage", "disk is full")])
def test_a_restore_that_goes_wrong_changes_nothing(tachiai, backup, database_url, monkeypatch, fault, said):
    before, copy_table = contents(fill_every_table(database_url, number=7)), rows._copy_table

    def faulty(table, source, target):
        tally = copy_table(table, source, target)
        if table is ledger and fault == "outage":
            raise OperationalError(None, None, Exception("the disk is full"))
        if table is ledger:
            target.execute(ledger.delete())
        return tally

    monkeypatch.setattr("tachiai.cli.restore._set_aside", lambda _: None)
    monkeypatch.setattr(rows, "_copy_table", faulty)
    assert said in tachiai("restore", backup, "--database", database_url, "--replace", status=1)
    assert contents(database_url) == before


def test_a_damaged_backup_is_refused_or_else_gives_the_same_site(backup, tmp_path):
    whole, chance, damaged = backup.read_bytes(), random.Random(1), tmp_path / "damaged.zip"
    with archive.opened(backup) as original:
        manifest = original.manifest
    for place in [*range(0, 60, 2), *range(len(whole) - 140, len(whole), 2), *chance.sample(range(len(whole)), 20)]:
        damaged.write_bytes(whole[:place] + bytes([whole[place] ^ chance.randrange(1, 256)]) + whole[place + 1 :])
        with damaged.open("rb") as stream:
            try:
                outcome = archive._unpack(stream, tmp_path / "unpacked", damaged)
            except StoreError as error:
                outcome = error.code
        assert outcome in (manifest, "bad_backup")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"schema": "9999"}, "later release"),
        ({"format": "tachiai-backup/2", "sha256": None}, "later release"),
        ({"format": "another program's"}, "is not a file from tachiai backup"),
        ({"sha256": "0" * 64}, "is damaged"),
    ],
)
def test_a_backup_that_cannot_be_used_makes_no_database(tachiai, backup, tmp_path, changes, said):
    with ZipFile(backup) as original, ZipFile("other.zip", "w") as other:
        other.writestr("manifest.json", json.dumps(json.loads(original.read("manifest.json")) | changes))
        other.writestr("site.sqlite3", original.read("site.sqlite3"))
    assert said in tachiai("restore", "other.zip", "--database", COPY, status=1)
    assert not (tmp_path / "copy.db").exists()


def test_checking_a_file_needs_no_database(tachiai, backup, tmp_path):
    assert "is whole. It holds 1 match" in tachiai("restore", backup, "--check", "--database", COPY)
    backup.write_bytes(backup.read_bytes()[:-30])
    assert "途中で切れて" in tachiai("restore", backup, "--check", "--lang", "ja", status=1)
    assert "no such file" in tachiai("restore", "absent.zip", "--check", status=1)
    assert not (tmp_path / "copy.db").exists()


def test_backing_up_overwrites_makes_and_upgrades_nothing(tachiai, backup, tmp_path):
    (tmp_path / "notes.txt").write_text("This is not a database, though it is long enough to be one. " * 9)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for arguments, said in {
        (backup, "--database", LAPTOP): "exists already",
        ("absent/", "--database", LAPTOP): "no folder absent",
        ("absent/b.zip", "--database", LAPTOP): "no folder absent",
        ("--database", COPY): "no site in copy.db",
        ("--database", "sqlite:///notes.txt"): "not a database",
    }.items():
        assert said in tachiai("backup", *arguments, status=1)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
    tachiai("backup", "--database", LAPTOP)
    assert len(list(tmp_path.glob("tachiai-2*Z.zip"))) == 1
    with closing(sqlite3.connect("手元.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "another release" in tachiai("backup", "new.zip", "--database", LAPTOP, status=1)


@on_both
def test_a_move_copies_every_row_once_and_new_rows_get_new_ids(tachiai, database_url):
    before = contents(fill_every_table(LAPTOP, number=1))
    printed = tachiai("move", database_url, "--database", LAPTOP)
    assert f"All {len(metadata.tables)} rows were read back" in printed
    assert PASSWORD not in printed
    assert contents(database_url) == contents(LAPTOP) == before
    assert "holds a site already" in tachiai("move", database_url, "--database", LAPTOP, status=1)
    assert "holds a site already" in tachiai("move", LAPTOP, "--database", LAPTOP, status=1)
    assert "no site in copy.db" in tachiai("move", database_url, "--database", COPY, status=1)
    with closing(Database(database_url)) as moved, moved.writing() as connection:
        connection.execute(insert(greetings).values(channel="email", address_hash="", at=0))
    assert [row["id"] for row in contents(database_url)[greetings]] == [1, 2]


def test_nothing_is_moved_from_or_restored_under_a_running_server(tachiai, backup, monkeypatch):
    monkeypatch.setattr("tachiai.server.clock.LONGEST_GAP", 30)
    stop = threading.Event()

    def beat(database):
        with database.writing() as connection:
            heartbeat.beat(connection, time.time(), 30)

    def keep_beating(database):
        while not stop.wait(0.1):
            beat(database)

    with closing(Database(fill_every_table("sqlite:///live.db", number=1))) as database:
        beat(database)
        server = threading.Thread(target=keep_beating, args=[database])
        server.start()
        try:
            for command in (("move", COPY), ("restore", backup, "--replace")):
                assert "Stop it first" in tachiai(*command, "--database", "sqlite:///live.db", status=1)
        finally:
            stop.set()
            server.join()
    assert not any(contents(COPY).values())
