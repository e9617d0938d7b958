"""PostgreSQL through PgBouncer, which lends a connection for one transaction at a time."""

from contextlib import closing

import pytest

from tachiai.cli import app
from tachiai.store.database import Database
from tests.server.hosting import Host
from tests.store.backup.sites import contents, fill_every_table
from tests.store.pooler import pooled_database

pytestmark = pytest.mark.long


@pytest.fixture
def url(cluster):
    with pooled_database(cluster) as url:
        yield url


def test_two_processes_play_and_each_hears_the_other_without_waiting_for_a_sweep(url, monkeypatch):
    monkeypatch.setattr("tachiai.store.backends.postgresql.SWEEP_SECONDS", 3600)
    with closing(Host(url, background=True)) as here, closing(Host(url)) as there:
        match = here.seated(setup={"life": 9})
        with match.socket() as socket:
            socket.receive_json()
            for turn in range(1, 9):
                match.through(there).turn()
                while socket.receive_json()["view"]["turn"] != turn:
                    pass
        assert match.state()["view"]["turn"] == 8


def test_settings_hold_for_each_write_and_are_left_to_no_other_client(url, cluster):
    name = url.rpartition("/")[2]
    cluster.execute(f"ALTER DATABASE {name} SET synchronous_commit = off")
    question = "SELECT current_setting('synchronous_commit'), current_setting('lock_timeout')"
    with closing(Database(url)) as database:
        for _ in range(8):
            with database.writing() as connection:
                assert connection.exec_driver_sql(question).one() == ("on", "20s")
            assert cluster.execute(question, url) == [("off", "0")]


def test_a_site_is_moved_there_and_backed_up_from_there(url, tmp_path, monkeypatch):
    monkeypatch.setattr("tachiai.server.clock.LONGEST_GAP", 0.01)
    old, restored = fill_every_table(f"sqlite:///{tmp_path / 'old.db'}", 2**20), f"sqlite:///{tmp_path / 'new.db'}"
    file = str(tmp_path / "backup.zip")
    assert app.run(["move", url, "--database", old]) == 0
    assert app.run(["backup", file, "--database", url]) == 0
    assert app.run(["restore", file, "--database", restored]) == 0
    assert contents(restored) == contents(old)
