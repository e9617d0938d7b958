"""`--share` with a stand-in for cloudflared, which prints what the real one's source does and connects to nothing."""

import os
import signal
import sys
from contextlib import closing

import httpx
import psutil
import pytest
from msgspec.structs import asdict

from tachiai.cli.serve import command, tunnel
from tests.cli.test_serve import served
from tests.server.hosting import Client, Host, ok
from tests.server.mocks import Discord
from tests.server.test_discord import register
from tests.serving import Server, eventually

__all__ = ["served"]
pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a script with a #! line")
NAME = "four-plain-test-words.trycloudflare.com"
OPENING = ["INF See the terms (https://www.cloudflare.com/website-terms/)", "INF Requesting on trycloudflare.com..."]
BOX = ["INF +------+", "INF |  Visit it at:  |", f"INF |  https://{NAME}      |", "INF +------+"]
REGISTERED = "INF Registered tunnel connection connIndex=0"
RETRYING = "INF Retrying connection in up to 2s connIndex=0 event=0"
NOT_FOUND = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0 event=0'
NEXT_NAME = "some-other-test-words.trycloudflare.com"
NEXT_BOX = [line.replace(NAME, NEXT_NAME) for line in BOX]
# As the real one does, it prefers a file's rules to --url, and looks for a file of its own unless it is given one.
STAND_IN = """#!{python} -IS
import os, pathlib, sys, time
here = pathlib.Path(sys.argv[0]).parent
options = dict(zip(sys.argv, sys.argv[1:]))
config = pathlib.Path(options.get("--config", here / "config.yml"))
rules = config.read_text() if config.exists() else ""
hello = "its own greeting" if "TUNNEL_HELLO_WORLD" in os.environ else ""
(here / "published").write_text(hello or rules.partition("service: ")[2] or options["--url"])
(here / "given").write_text(" ".join([*sys.argv[1:], *os.environ]))
(here / "pid").write_text(str(os.getpid()))
print(*{lines!r}, sep="\\n", file=sys.stderr, flush=True)
end = time.monotonic() + {seconds}
while time.monotonic() < end:
    if (later := here / "later").exists():
        print(later.read_text(), file=sys.stderr, flush=True)
        later.unlink()
    time.sleep(0.01)
"""


class StandIn:
    def __init__(self, folder):
        self.folder = folder

    def install(self, *lines, seconds=300):
        """What it prints from its next start."""
        program = self.folder / "new"
        program.write_text(STAND_IN.format(python=sys.executable, lines=lines, seconds=seconds))
        program.chmod(0o755)
        program.replace(self.folder / "cloudflared")

    def say(self, *lines):
        (self.folder / "draft").write_text("\n".join(lines))
        (self.folder / "draft").replace(self.folder / "later")

    @property
    def pid(self):
        return int((self.folder / "pid").read_text())

    def signal(self, number):
        os.kill(self.pid, number)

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


def test_neither_a_config_file_nor_a_variable_makes_it_publish_another_service(served, cloudflared, monkeypatch):
    (cloudflared.folder / "config.yml").write_text("ingress:\n  - service: http://private.example")
    monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    monkeypatch.setenv("TUNNEL_TRANSPORT_PROTOCOL", "http2")
    cloudflared.install(*BOX, REGISTERED)
    assert served("--share") == 0
    assert (cloudflared.folder / "published").read_text() == f"http://127.0.0.1:{served.port}"
    assert "TUNNEL_TRANSPORT_PROTOCOL" in (cloudflared.folder / "given").read_text()


@pytest.mark.parametrize(("refusals", "status"), [(2, 0), (9, 1)])
def test_a_new_tunnel_may_be_refused_a_few_times_but_not_for_ever(served, cloudflared, refusals, status):
    cloudflared.install(*BOX, *[NOT_FOUND, RETRYING] * refusals, REGISTERED)
    assert served("--share") == status


class Evening:
    """A site behind the stand-in, with a clock that the test moves, and a match with a deadline."""

    def __init__(self, host, capsys):
        self.host, self._capsys, self._printed = host, capsys, ""
        self.visit(NAME)
        self.match = host.seated(deadline=600)

    def visit(self, name):
        ok(self.host.call("GET", "/healthz", headers={"Host": name}))

    def await_words(self, words):
        def is_said():
            self._printed += self._capsys.readouterr().err
            return words in self._printed

        eventually(is_said)

    def deadline_passes_in(self, seconds):
        before = len(self.match.get("/events", "a"))
        for _ in range(seconds // 10):
            self.host.sleep(10)
        return len(self.match.get("/events", "a")) > before


@pytest.fixture
def evening(served, cloudflared, capsys, monkeypatch):
    """Runs a function of an Evening while `tachiai serve --share` holds its tunnel."""

    def spend(play, *options):
        def run(settings, *_):
            chosen = asdict(settings)
            with closing(Host(chosen.pop("database"), **chosen)) as host:
                host.http.base_url = "http://127.0.0.1"
                play(Evening(host, capsys))

        monkeypatch.setattr(command, "run", run)
        monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.05, raising=False)
        cloudflared.install(*BOX, REGISTERED)
        assert served("--share", *options) == 0

    return spend


def test_a_forgotten_tunnel_is_replaced_and_deadlines_wait_for_the_first_visitor(evening, cloudflared):
    def play(evening):
        host, forgotten = evening.host, cloudflared.pid
        ok(register(host, discord.url(), evening.match.players["a"]))
        cloudflared.install("failed to request quick Tunnel: no such host", seconds=0)
        cloudflared.say(NOT_FOUND)
        evening.await_words("The tunnel has closed")
        evening.await_words("no such host")
        assert not psutil.pid_exists(forgotten)
        assert not evening.deadline_passes_in(700)
        assert discord.received() == []

        cloudflared.install(*NEXT_BOX, REGISTERED)
        evening.await_words(f"a new address: https://{NEXT_NAME}")
        assert host.create().created["links"]["b"].startswith(f"https://{NEXT_NAME}/m/")
        eventually(lambda: host.sleep(0) or not discord.posts.empty())
        assert discord.received()[0]["content"].endswith(f"https://{NEXT_NAME}")
        assert not evening.deadline_passes_in(700)
        evening.visit(NEXT_NAME)
        assert not evening.deadline_passes_in(570)
        assert evening.deadline_passes_in(60)

    with closing(Discord()) as discord:
        evening(play, "--webhook-host", discord.host)


def test_deadlines_wait_while_the_tunnel_reconnects_and_its_address_stays(evening, cloudflared):
    def play(evening):
        first = cloudflared.pid
        assert not evening.deadline_passes_in(300)
        cloudflared.say('ERR failed to dial to edge with quic error="timeout" connIndex=0', RETRYING)
        evening.await_words("lost its connection")
        assert not evening.deadline_passes_in(700)
        cloudflared.say(REGISTERED)
        evening.await_words("connected again")
        assert not evening.deadline_passes_in(270)
        assert evening.deadline_passes_in(60)
        assert cloudflared.pid == first

    evening(play)


@pytest.mark.long
def test_every_worker_takes_up_the_new_address(cloudflared, tmp_path):
    cloudflared.install(*BOX, REGISTERED)
    with Server(tmp_path, "--share", "--workers", "2") as server:
        cloudflared.install(*NEXT_BOX, REGISTERED)
        cloudflared.say(RETRYING, NOT_FOUND, RETRYING)
        eventually(lambda: NEXT_NAME in server.output)
        server.http.headers.update({"Host": NEXT_NAME, "Origin": f"https://{NEXT_NAME}", "Connection": "close"})
        links = [Client(server.http).create("gamebook").created["links"]["b"] for _ in range(8)]
        assert {link.partition("/m/")[0] for link in links} == {f"https://{NEXT_NAME}"}
