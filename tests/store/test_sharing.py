"""Real server processes that share one PostgreSQL."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.server.hosting import Client, ok
from tests.serving import Server

pytestmark = pytest.mark.long


@pytest.mark.logs_error("the database failed")
def test_each_turn_resolves_once_and_every_socket_hears_it_also_after_a_crash_of_the_database(cluster, tmp_path):
    url = cluster.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path, database=url)) for _ in range(3)]
        pool = stack.enter_context(ThreadPoolExecutor(6))
        match = Client(servers[0].http).seated("gamebook")
        ways = [match.through(Client(server.http)) for server in servers]
        heard = {}
        for server in servers:
            socket = stack.enter_context(connect(f"ws://127.0.0.1:{server.port}{match.path}/live", proxy=None))
            socket.send('{"token": null}')
            heard[socket] = json.loads(socket.recv(30))["events"]
        for turn in range(1, 7):
            if turn == 4:
                cluster.restart()
            requests, together = {seat: match.state(seat)["request"] for seat in "ab"}, threading.Barrier(6, timeout=30)

            def order(way, seat, requests=requests, together=together):
                request = requests[seat]
                moves = [choice for choice in request["choices"] if "move" in choice]
                together.wait()
                return ok(way.order(seat, moves[-1], request["id"], key=request["id"]))

            # Each order goes to every process at once.
            list(pool.map(order, ways * 2, "aaabbb"))
            for socket, events in heard.items():
                while not any(event.get("exchange") == turn for event in events):
                    events += json.loads(socket.recv(30))["events"]
        assert [event["exchange"] for event in match.events("moves_revealed")] == [1, 2, 3, 4, 5, 6]
        assert list(heard.values()) == [match.get("/events")] * 3
