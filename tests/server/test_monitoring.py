import json
import logging
import os
import signal
import socket
import sys
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tachiai.server.credentials import grouped, new_code, new_match_id, new_token
from tachiai.server.monitoring.logs import JsonLines, passwords_in
from tachiai.server.settings import Settings, Smtp
from tests.server.hosting import Client
from tests.serving import Server, eventually, free_port

posix = pytest.mark.skipif(os.name == "nt", reason="Windows cannot signal one process alone")


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Bearer {}", new_token()),
        ("code {}", new_code()),
        ("code {}", grouped(new_code())),
        ("/m/{}", new_match_id()),
        ("/m/{}", "abcdefghjkmnpqrs"),
        ("https://discord.com/api/webhooks/1/{}", "Ab-c_d"),
        ("postgresql://me:{}@db/site", "another"),
        ("to <{}>", "yui@home.example"),
        ("[parameters: ('{}',)]", "lunge"),
        ("login with {} failed", "open/sesame"),
        ("login with {} failed", "mail word"),
    ],
    ids=["token", "code", "grouped code", "match", "no digit", "webhook", "url", "address", "sql", "database", "smtp"],
)
def test_a_secret_in_an_exception_stays_out_of_its_one_line(text, secret):
    smtp = Smtp("mail", 587, "me", password="mail word")
    formatter = JsonLines(passwords_in(Settings(database="postgresql://me:open%2Fsesame@db/site", smtp=smtp)))
    try:
        raise ValueError(text.format(secret))
    except ValueError as error:
        record = logging.LogRecord("tachiai", logging.ERROR, "", 0, "failed: %s", (error,), sys.exc_info())
    line = formatter.format(record)
    assert secret not in line
    assert "\n" not in line
    assert "ValueError" in json.loads(line)["exception"]


def test_a_request_is_logged_by_its_routes_pattern(open_host, caplog):
    match = open_host(log_requests=True).create()
    with caplog.at_level(logging.INFO, "tachiai.requests"):
        match.state()
    assert [record.fields["route"] for record in caplog.records] == ["/api/matches/{id}"]


def measured(port, name, **labels):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return sum(each.value for each in samples if each.name == name and labels.items() <= each.labels.items())


def requests_logged(server):
    lines = [json.loads(line) for line in server.output.splitlines() if line.startswith("{") and line.endswith("}")]
    return [line for line in lines if line["message"] == "request"]


@contextmanager
def watching(server, match):
    with connect(f"ws://127.0.0.1:{server.port}{match.path}/live", proxy=None) as live:
        live.send('{"token": null}')
        live.recv(30)
        yield live


@posix
@pytest.mark.long
def test_metrics_add_up_over_workers_and_the_log_names_no_secret(tmp_path):
    port, route = free_port(), "/api/matches/{id}"
    with Server(tmp_path, "--workers", "2", "--metrics", str(port), "--log-requests") as server, ExitStack() as sockets:
        match = Client(server.http).seated("gamebook")
        match.turn()

        def both_have_answered():
            match.call("GET", "", "a", headers={"Connection": "close"})
            return len({line["pid"] for line in requests_logged(server) if line["route"] == route}) == 2

        def counts_agree():
            logged = sum(line["route"] == route for line in requests_logged(server))
            return measured(port, "tachiai_requests_total", route=route, status="200") == logged

        eventually(both_have_answered)
        eventually(counts_agree)
        for _ in range(3):
            sockets.enter_context(watching(server, match))
        assert measured(port, "tachiai_sockets") == 3
        assert server.http.get("/metrics").status_code == 404
        for pid in {line["pid"] for line in requests_logged(server)}:
            os.kill(pid, signal.SIGKILL)
        eventually(lambda: measured(port, "tachiai_sockets") == 0)
    secrets = [match.id, *match.tokens.values(), *match.invites.values(), *match.players.values()]
    assert [secret for secret in secrets if secret in server.output] == []


@pytest.mark.skipif(os.name == "nt", reason="Windows gives a file its room as it is made")
@pytest.mark.long
def test_metrics_need_no_more_room_on_the_disk_once_the_server_has_started(tmp_path, monkeypatch):
    """Their files are mapped into memory, where a write that finds the disk full kills the process."""
    monkeypatch.setenv("TMPDIR", str(tmp_path))

    def room_taken():
        return {file.name: file.stat().st_blocks for file in tmp_path.glob(".tachiai-scratch-*/*.db")}

    with Server(tmp_path, "--metrics", str(port := free_port())) as server:
        at_start = room_taken()
        assert len(at_start) == 3
        for path, methods in server.http.get("/openapi.json").json()["paths"].items():
            for method in methods:
                server.http.request(method, path)
        assert measured(port, "tachiai_requests_total") > 30
        assert room_taken() == at_start


@posix
@pytest.mark.long
def test_stopping_finishes_the_order_on_its_way_and_tells_sockets_to_come_back(tmp_path):
    with Server(tmp_path) as server:
        match = Client(server.http).seated("gamebook")
        request = match.state("a")["request"]
        body = json.dumps({"request": request["id"], "order": request["choices"][0]}).encode()
        head = (
            f"POST {match.path}/orders HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {match.tokens['a']}\r\n"
            f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
        )
        with watching(server, match) as live, socket.create_connection(("127.0.0.1", server.port), 30) as order:
            order.sendall(head.encode())
            assert b" 100 " in order.recv(1000)
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                list(iter(lambda: live.recv(30), None))
            assert closed.value.rcvd.code == 1012
            order.sendall(body)
            assert b" 200 " in order.recv(1000)
        assert server.process.wait(30) == 0
        server.start()
        assert match.state("a")["sealed"]["order"] == request["choices"][0]
