import io
import os
import signal
import socket
import sys

import ifaddr
import pytest
from websockets.sync.client import connect

from tachiai.cli import addresses, app
from tachiai.cli.serve import command
from tachiai.server.settings import Smtp
from tests.server.hosting import Client
from tests.serving import Server


class Rehearsal:
    """`tachiai serve` as far as starting its workers. Whatever host it asks for, it gets loopback."""

    def __init__(self, folder, monkeypatch):
        self.file = folder / "対戦 記録" / "立会い.sqlite3"
        monkeypatch.setattr(command, "listen", self.listen)
        monkeypatch.setattr(command, "run", lambda settings, *_: setattr(self, "settings", settings))

    def listen(self, host, port):
        listener = addresses.listen("127.0.0.1", port)
        self.host, self.port = host, listener.getsockname()[1]
        return listener

    def __call__(self, *options):
        return app.run(["serve", "--port", "0", "--database", f"sqlite:///{self.file}", *options])


@pytest.fixture
def served(tmp_path, monkeypatch):
    return Rehearsal(tmp_path, monkeypatch)


def with_adapters(monkeypatch, **ips):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_by_default_it_serves_this_computer_alone_and_says_so(served, capsys):
    assert served() == 0
    settings, printed = served.settings, capsys.readouterr().out
    assert (served.host, settings.public_url, settings.webhook_hosts, settings.smtp) == ("127.0.0.1", None, (), None)
    assert all(words in printed for words in (f"http://127.0.0.1:{served.port}", "--lan", str(served.file)))
    assert served.file.exists()


def test_lan_picks_the_home_network_and_names_the_others(served, monkeypatch, capsys):
    six = ("fe80::1", 0, 1)
    with_adapters(monkeypatch, lo="127.0.0.1", vEthernet="192.168.0.1", cable="169.254.0.9", six=six, wifi="10.0.0.5")
    assert served("--lan") == 0
    assert (served.host, served.settings.public_url) == ("0.0.0.0", f"http://10.0.0.5:{served.port}")
    assert "192.168.0.1" in capsys.readouterr().out


def test_lan_without_a_network_needs_a_public_url(served, monkeypatch, capsys):
    with_adapters(monkeypatch, lo="127.0.0.1")
    assert served("--lan") == 1
    assert "no network" in capsys.readouterr().err
    assert served("--lan", "--public-url", "https://duel.example:8443/") == 0
    assert served.settings.public_url == "https://duel.example:8443"


def test_notices_are_turned_on_by_options(served, monkeypatch):
    monkeypatch.setenv("TACHIAI_SMTP_PASSWORD", "password")
    mail = "--smtp", "smtps://me%40home.example@mail.example", "--mail-from", "立会い <me@home.example>"
    assert served("--discord", "--webhook-host", "Chat.example:8443", *mail) == 0
    assert {"discord.com", "chat.example:8443"} <= set(served.settings.webhook_hosts)
    assert served.settings.smtp == Smtp("mail.example", 465, mail[-1], True, "me@home.example", "password")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--public-url duel.example", "--public-url"),
        ("--public-url https://duel.example/a/../b", "--public-url"),
        ("--public-url https://duel.example/a;b", "--public-url"),
        ("--share --public-url https://duel.example", "leave out --public-url"),
        ("--limit chats=5", "bot-matches"),
        ("--limit chat=-1", "NAME=NUMBER"),
        ("--metrics everywhere", "HOST:PORT"),
        ("--trusted-proxy proxy.example", "IP address"),
        ("--allow-host duel.example:80", "no port"),
        ("--public-url https://:password@duel.example", "--public-url"),
        ("--public-url http://duel.example:port", "--public-url"),
        ("--database matches.db", "sqlite:///PATH"),
        ("--database sqlite:///:memory:", "sqlite:///PATH"),
        ("--database mysql://me:password@db.example/x", "sqlite:///PATH"),
        ("--webhook-host https://chat.example", "HOST:PORT"),
        ("--smtp smtp://mail.example", "--mail-from"),
        ("--smtp smtp://me@mail.example --mail-from me@home.example", "TACHIAI_SMTP_PASSWORD"),
        ("--smtp smtp://me:secret@mail.example --mail-from me@home.example", "TACHIAI_SMTP_PASSWORD"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_made(served, capsys, monkeypatch, options, words):
    monkeypatch.delenv("TACHIAI_SMTP_PASSWORD", raising=False)
    assert served(*options.split()) == 1
    assert words in capsys.readouterr().err
    assert not served.file.exists()


def test_a_port_in_use_is_refused_before_the_database_is_touched(served, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert served("--port", str(taken.getsockname()[1])) == 1
    assert "choose another with --port" in capsys.readouterr().err
    assert not served.file.exists()


def test_it_greets_a_cp932_console_in_japanese(served, monkeypatch):
    served.file = served.file.with_name("𠮷.sqlite3")
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding="cp932"))
    assert served("--lang", "ja") == 0
    printed = console.buffer.getvalue().decode("cp932")
    assert "対戦 記録" in printed
    assert "running" not in printed


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot signal one process alone")
@pytest.mark.long
@pytest.mark.parametrize("workers", ["1", "2"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_with_a_socket_open(tmp_path, stop, workers):
    with Server(tmp_path, "--workers", workers) as server:
        match = Client(server.http).create("gamebook")
        with connect(f"ws://127.0.0.1:{server.port}{match.path}/live", proxy=None) as live:
            live.send('{"token": null}')
            live.recv(30)
            server.process.send_signal(stop)
            assert server.process.wait(30) == 0
    assert workers != "1" or not list(tmp_path.glob("*-wal"))
