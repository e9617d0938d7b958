"""`--share` with a stand-in for cloudflared, which prints what the real one's source does and connects to nothing."""

import os
import signal
import sys

import httpx
import pytest

from tachiai.cli.hosting import tunnel
from tests.cli.test_serve import served
from tests.server.hosting import Client
from tests.serving import Server, eventually

__all__ = ["served"]
pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a script with a #! line")
NAME = "four-plain-test-words.trycloudflare.com"
OPENING = ["INF See the terms (https://www.cloudflare.com/website-terms/)", "INF Requesting on trycloudflare.com..."]
BOX = ["INF +------+", "INF |  Visit it at:  |", f"INF |  https://{NAME}      |", "INF +------+"]
REGISTERED = "INF Registered tunnel connection connIndex=0"
STAND_IN = """#!{python} -IS
import os, pathlib, sys, time
here = pathlib.Path(sys.argv[0]).parent
(here / "pid").write_text(str(os.getpid()))
(here / "given").write_text(" ".join([*sys.argv[1:], *os.environ]))
print(*{lines!r}, sep="\\n", file=sys.stderr, flush=True)
time.sleep({seconds})
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder

    def install(self, *lines, seconds=300):
        program = self.folder / "cloudflared"
        program.write_text(STAND_IN.format(python=sys.executable, lines=lines, seconds=seconds))
        program.chmod(0o755)

    def signal(self, number):
        os.kill(int((self.folder / "pid").read_text()), number)

    def has_ended(self):
        try:
            self.signal(0)
        except ProcessLookupError:
            return True
        return False


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """The only program on PATH, so that a real one is never run."""
    (folder := tmp_path / "プログラム files").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    return StandIn(folder)


def test_invites_use_the_tunnel_which_ends_with_the_server(served, cloudflared, capsys, monkeypatch):
    monkeypatch.setenv("TACHIAI_SMTP_PASSWORD", "password")
    cloudflared.install(*OPENING, *BOX, REGISTERED)
    assert served("--share") == 0
    printed = capsys.readouterr()
    assert (served.host, served.settings.public_url, printed.err) == ("127.0.0.1", f"https://{NAME}", "")
    assert f"https://{NAME}" in printed.out
    given = (cloudflared.folder / "given").read_text()
    assert given.startswith(f"tunnel --no-autoupdate --url http://127.0.0.1:{served.port} ")
    assert "TACHIAI_SMTP_PASSWORD" not in given
    assert cloudflared.has_ended()


def test_without_cloudflared_it_says_how_to_get_it(served, cloudflared, capsys):
    assert served("--share") == 1
    assert "winget install" in capsys.readouterr().err
    assert not served.file.exists()


def test_a_tunnel_that_fails_is_reported_with_its_own_words(served, cloudflared, capsys):
    cloudflared.install(*OPENING, 'failed: Post "https://api.trycloudflare.com/tunnel": no such host', seconds=0)
    assert served("--share") == 1
    printed = capsys.readouterr().err
    assert "did not open" in printed
    assert "no such host" in printed


def test_a_tunnel_that_says_nothing_is_given_up(served, cloudflared, capsys, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_FOR_AN_ADDRESS", 0.1)
    cloudflared.install()
    assert served("--share") == 1
    assert "did not open" in capsys.readouterr().err


def test_a_tunnel_that_is_slow_to_connect_is_used_with_a_warning(served, cloudflared, capsys, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 0.1)
    cloudflared.install(*BOX, "ERR Unregistered tunnel connection")
    assert served("--share") == 0
    assert "still connecting" in capsys.readouterr().err


@pytest.mark.long
def test_a_friend_plays_through_it_and_neither_process_outlives_the_other_unnoticed(cloudflared, tmp_path):
    cloudflared.install(*BOX, REGISTERED)
    headers = {"Host": NAME, "Origin": f"https://{NAME}", "X-Forwarded-For": "203.0.113.1"}
    with (
        Server(tmp_path, "--share", "--limit", "matches=1") as server,
        httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=30) as through_tunnel,
    ):
        owner, friend = Client(server.http), Client(through_tunnel)
        owner.create("gamebook")
        match = owner.create("gamebook")
        assert match.created["links"]["b"].startswith(f"https://{NAME}/m/{match.id}")
        match.through(friend).join_all().turn()
        assert [friend.call("POST", "/api/matches", {"game": "gamebook"}).status_code for _ in "12"] == [201, 429]

        server.kill()
        eventually(cloudflared.has_ended)
        server.start()
        cloudflared.signal(signal.SIGKILL)
        eventually(lambda: "The tunnel has closed" in server.output)
        assert match.table()["phase"] == "playing"
