import asyncio
import json
import queue

import pytest
from starlette.websockets import WebSocketDisconnect

from tachiai.server import socket_writer
from tests.server.hosting import GUARD, SCOUT, STRIKE, Match, next_of, ok


@pytest.mark.parametrize("seat", ["a", None])
def test_a_state_frame_is_the_gets_body_with_the_events(match, seat):
    with match.socket(seat) as socket:
        assert socket.receive_json() == {"type": "state", **match.state(seat), "events": match.get("/events", seat)}


@pytest.mark.parametrize("typed", [{}, {"type": "order"}])
def test_an_order_on_the_socket_is_acknowledged_and_shown_to_the_others(match, typed):
    with match.socket("a") as own, match.socket() as spectators:
        request = own.receive_json()["request"]["id"]
        spectators.receive_json()
        own.send_json({"request": request, "order": STRIKE, "key": "k", **typed})
        assert next_of(own, "ack", "error") == {"type": "ack", "status": 200, "accepted": True, "key": "k"}
        assert spectators.receive_json()["table"]["waiting"] == ["b"]
    assert match.state("a")["sealed"]["order"] == STRIKE


def test_acts_and_commands_go_on_the_socket_too_and_a_refusal_leaves_it_open(match):
    answers = [
        ({"request": "old", "order": GUARD}, "error", 409),
        ({"request": match.request("a"), "order": {}, "key": "k"}, "error", 422),
        ({"type": "dance"}, "error", 400),
        ({"command": {"kind": "pause"}}, "error", 403),
        ({"act": {"pray": True}}, "ack", 200),
    ]
    with match.socket("a") as socket:
        for frame, kind, status in answers:
            socket.send_json(frame)
            answer = next_of(socket, "ack", "error")
            assert (answer["type"], answer["status"], answer.get("key")) == (kind, status, frame.get("key"))
            assert kind == "ack" or {"code", "message"} <= set(answer["error"])


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"key": "k" * 200}, 200),
        ({"key": "鍵 1"}, 200),
        ({"key": None, "seat": "a"}, 200),
        ({"key": "k" * 201}, 422),
        ({"key": ""}, 422),
        ({"key": " "}, 422),
        ({"key": "k\0"}, 422),
        ({"kye": "k"}, 422),
        ({"seat": "b"}, 403),
        ({"order": [STRIKE]}, 422),
    ],
)
def test_an_order_gets_the_same_status_on_the_socket_as_by_post(host, fields, status):
    by_socket, by_post = host.seated(), host.seated()
    body = {"request": by_post.request("a"), "order": STRIKE, **fields}
    assert by_post.call("POST", "/orders", "a", body).status_code == status
    with by_socket.socket("a") as socket:
        socket.send_json(body)
        assert next_of(socket, "ack", "error")["status"] == status
    assert by_socket.state("a")["sealed"] == by_post.state("a")["sealed"]


def test_an_order_nested_to_any_depth_is_refused_and_leaves_the_socket_open(match):
    with match.socket("a") as socket:
        opening = f'{{"request": "{match.request("a")}", "order": {{"move": '
        for depth in (40, *range(900, 1001), 1900):
            socket.send_text(opening + "[" * depth + "]" * depth + "}}")
            assert next_of(socket, "ack", "error")["status"] in (400, 422)


def test_a_spectator_cannot_order(match):
    with match.socket() as socket:
        socket.send_json({"request": match.request("a"), "order": GUARD})
        assert next_of(socket, "ack", "error")["status"] == 401


def test_a_bad_opening_gets_an_error_and_a_close(host, match):
    stranger = Match(host, match.created, {"a": "made up", "b": host.seated().tokens["b"]})
    openings = [
        (stranger.socket("a"), 401),
        (stranger.socket("b"), 403),
        (Match(host, {"id": "none"}).socket(), 404),
        (match.socket(after=-1), 422),
    ]
    for opening, status in openings:
        with opening as socket:
            assert socket.receive_json()["status"] == status
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_json()
            assert closed.value.code == 1008


def test_after_reconnecting_the_order_is_still_sealed_and_no_event_is_missed_or_doubled(host, match):
    with match.socket("a") as socket:
        seen = socket.receive_json()["events"]
    match.turn(a=SCOUT, b=SCOUT)
    ok(match.order("a", STRIKE))
    host.restart()
    with match.socket("a", after=seen[-1]["seq"]) as socket:
        frame = socket.receive_json()
        assert (frame["seat"], frame["sealed"]["order"]) == ("a", STRIKE)
        ok(match.order("b", GUARD))
        seen += frame["events"] + socket.receive_json()["events"]
    assert seen == match.get("/events", "a")


def test_an_after_from_beyond_the_end_hides_nothing_to_come(match):
    with match.socket(after=1000) as socket:
        assert socket.receive_json()["events"] == []
        ok(match.act("a", {"pray": True}))
        assert socket.receive_json()["events"][0]["move"] == "pray"


def test_a_change_through_another_site_reaches_the_socket(host, match, open_host):
    with match.socket() as socket:
        socket.receive_json()
        host.site.hub.poll()
        ok(match.through(open_host()).say("a", "Hello"), 201)
        host.site.hub.poll()
        assert next_of(socket, "chat")["lines"][0]["text"] == "Hello"


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(host, match, monkeypatch):
    monkeypatch.setattr(socket_writer, "SECONDS_TO_READ", 0.2)
    incoming, stalled = asyncio.Queue(), queue.Queue()
    incoming.put_nowait({"type": "websocket.connect"})
    incoming.put_nowait({"type": "websocket.receive", "text": json.dumps({"token": None})})

    async def never_written(message):
        if message["type"] == "websocket.send":
            stalled.put(message)
            await asyncio.Event().wait()

    scope = {"type": "websocket", "path": match.path + "/live", "headers": [], "query_string": b""}
    served = host.http.portal.start_task_soon(host.http.app, scope, incoming.get, never_written)
    stalled.get(timeout=20)
    with match.socket("b") as socket:
        socket.receive_json()
        ok(match.order("a", GUARD))
        assert socket.receive_json()["table"]["waiting"] == ["b"]
    served.result(timeout=20)
    assert stalled.empty()
