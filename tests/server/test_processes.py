"""A real `tachiai serve`, over real sockets."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.hosting import Client, ok
from tests.serving import Server

pytestmark = pytest.mark.long


def opened(server, match, **options):
    return connect(f"ws://127.0.0.1:{server.port}{match.path}/live", proxy=None, **options)


def test_a_sealed_order_outlives_a_kill_and_no_secret_reaches_the_log(tmp_path):
    with Server(tmp_path) as server:
        match = Client(server.http).seated("gamebook")
        order = match.state("a")["request"]["choices"][0]
        with opened(server, match) as live:
            live.send(json.dumps({"token": match.tokens["a"]}))
            live.send(json.dumps({"request": match.request("a"), "order": order}))
            while json.loads(live.recv(30))["type"] != "ack":
                pass
            server.kill()
        server.start()
        with socket.create_connection(("127.0.0.1", server.port)) as cut_short:
            cut_short.sendall(b"POST /api/matches HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        assert match.state("a")["sealed"]["order"] == order
        assert match.join("a").status_code == 409
        match.turn()
        assert match.state()["view"]["exchanges"] == 1
    for secret in (*match.tokens.values(), *match.invites.values(), *match.players.values()):
        assert secret not in server.output


def test_two_workers_lose_no_order_and_tell_every_socket(tmp_path):
    with Server(tmp_path, "--workers", "2") as server, ThreadPoolExecutor(2) as pool:
        # A connection for each call, so that either worker may take it.
        server.http.headers["Connection"] = "close"
        for _ in range(30):
            match, together = Client(server.http).seated("gamebook"), threading.Barrier(2, timeout=30)

            def order(seat, match=match, together=together):
                request = match.state(seat)["request"]
                together.wait()
                return ok(match.order(seat, request["choices"][0], request["id"]))

            with opened(server, match) as live:
                live.send('{"token": null}')
                list(pool.map(order, "ab"))
                frames = [json.loads(live.recv(30))]
                while frames[-1]["view"]["exchanges"] == 0:
                    frames.append(json.loads(live.recv(30)))
            assert match.state()["view"]["exchanges"] == 1
            assert [event for frame in frames for event in frame["events"]] == match.get("/events")


def test_a_socket_that_is_not_read_is_dropped_while_a_bot_plays_on(tmp_path):
    with Server(tmp_path) as server:
        match = Client(server.http).seated("gamebook", bots={"b": None})
        with opened(server, match, max_queue=1, max_size=None, compression=None, ping_interval=None) as stalled:
            stalled.send('{"token": null}')
            for _ in range(120):
                ok(match.say("a", "剣" * 2000), 201)
            with opened(server, match, max_size=None) as live:
                live.send(json.dumps({"token": match.tokens["a"]}))
                match.turn()
                while json.loads(live.recv(30)).get("view", {}).get("exchanges") != 1:
                    pass
            threading.Event().wait(12)
            with pytest.raises(ConnectionClosed):
                list(iter(lambda: stalled.recv(5), None))
