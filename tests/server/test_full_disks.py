"""Real processes whose files cannot grow, by a limit on file size, or whose database goes away."""

import subprocess
import sys

import pytest

import tachiai as library
from tests.server.hosting import RESIGN, Client, ok, refusal
from tests.serving import Server
from tests.store.backup.conftest import tachiai
from tests.store.backup.sites import contents, fill_every_table

__all__ = ["tachiai"]

resource = pytest.importorskip("resource")
pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")]


def limit_files(process_id, size):
    resource.prlimit(process_id, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def half_played(server):
    """A duel in which a has sealed an order, and the call that gives b's."""
    match = Client(server.http).seated("gamebook")
    first, second = match.state("a")["request"], match.state("b")["request"]
    ok(match.order("a", first["choices"][0]))
    return match, lambda: match.order("b", second["choices"][0], second["id"], key="k")


def assert_play_goes_on(match, order):
    assert match.state()["view"]["exchanges"] == 0
    ok(order())
    ok(order())
    assert match.state()["view"]["exchanges"] == 1
    ok(match.act("a", RESIGN))
    assert library.verify(match.get("/record", "a")).status == "reproduced"


@pytest.mark.logs_error("the database failed")
def test_a_full_disk_gives_503_for_every_change_while_matches_can_still_be_read(tmp_path):
    with Server(tmp_path) as server:
        match, order = half_played(server)
        before = match.state("a")
        # This leaves room for the server's log, and none for SQLite's.
        limit_files(server.process.pid, 20_000)
        changes = (
            order(),
            match.say("a", "Hello"),
            match.call("DELETE", "", "owner"),
            match.host.call("POST", "/api/matches", {"game": "gamebook"}),
            match.host.call("GET", "/healthz"),
        )
        assert [refusal(each) for each in changes] == [(503, "unavailable")] * 5
        assert match.state("a") == before
        assert "the database failed" in server.output
        limit_files(server.process.pid, resource.RLIM_INFINITY)
        ok(match.host.call("GET", "/healthz"))
        assert_play_goes_on(match, order)


@pytest.mark.logs_error("the database failed")
def test_a_lost_postgresql_gives_503_on_pages_too_and_needs_no_restart(tmp_path, cluster):
    with Server(tmp_path, database=cluster.new_database()) as server:
        match, order = half_played(server)
        cluster.stop()
        assert refusal(order()) == refusal(match.host.call("GET", "/healthz")) == (503, "unavailable")
        page = match.host.call("GET", f"/m/{match.id}", player=match.players["a"])
        assert (page.status_code, page.headers["content-type"]) == (503, "text/html; charset=utf-8")
        cluster.start()
        assert_play_goes_on(match, order)


def test_a_backup_with_no_room_fails_plainly_and_leaves_no_file(tachiai, tmp_path):
    url, folder = fill_every_table("sqlite:///site.db"), tmp_path / "backups"
    folder.mkdir()
    done = subprocess.run(
        [sys.executable, "-B", "-m", "tachiai", "backup", folder, "--database", url],
        preexec_fn=lambda: limit_files(0, 100_000),
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, len(done.stderr.splitlines()), list(folder.iterdir())) == (1, 1, [])
    assert all(contents(url).values())
