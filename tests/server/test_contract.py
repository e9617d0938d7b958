"""The routes that outside programs rely on, used with nothing but their required keys."""

import re

import pytest

import tachiai
from tests.server.hosting import GUARD, Match, ok, refusal

DUEL = {"edition": "new", "fighters": {"a": {"book": "knight"}, "b": {"book": "ogre"}}}


def test_an_outside_program_plays_a_whole_duel(host):
    created = ok(host.http.post("/api/matches", json={"game": "gamebook", "setup": DUEL | {"limit": 4}}), 201)
    assert set(created["invites"]) == {"a", "b"}
    match = Match(host, created)
    assert match.get("/terms")["setup"]["edition"] == "new"
    for seat, invite in created["invites"].items():
        joined = ok(host.http.post(match.path + "/join", json={"invite": invite}))
        assert joined == {"seat": seat, "token": joined["token"]}
        match.tokens[seat] = joined["token"]
    state = match.state("a")
    assert (state["sealed"], state["result"], state["view"]["range"]) == (None, None, "extended")
    request, order = state["request"]["id"], state["request"]["choices"][0]
    ok(match.order("a", order, request))
    assert (match.state("a")["request"], match.state("a")["sealed"]) == (None, {"request": request, "order": order})
    assert (match.state()["request"], match.state()["sealed"]) == (None, None)
    assert match.get("/record", "a")["complete"] is False
    while match.state()["result"] is None:
        match.turn()
    record = match.get("/record", "a")
    assert tachiai.verify(record).status == "reproduced"
    assert tachiai.replay(record).result == match.state()["result"]
    assert {"winners", "fates", "experience"} <= set(match.state()["result"])


@pytest.mark.parametrize("setup", [{}, {"setup": None}, {"setup": "knight-witch"}])
def test_a_setup_may_be_a_scenario_or_left_out(host, setup):
    ok(host.call("POST", "/api/matches", {"game": "gamebook", **setup}), 201)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"game": "chess"}, "game"),
        ({}, "game"),
        ({"game": "gamebook", "setup": DUEL | {"edition": "third"}}, "setup.edition"),
        ({"game": "gamebook", "table": {"deadline": 9}}, "table.deadline"),
        ({"game": "gamebook", "bots": {"z": None}}, "bots"),
        ({"game": "gamebook", "seed": 1}, "seed"),
    ],
)
def test_a_bad_match_is_refused_with_the_field_at_fault(host, body, field):
    assert ok(host.call("POST", "/api/matches", body), 422)["error"]["field"] == field


def test_every_refusal_has_the_one_shape(host, match):
    assert refusal(host.http.post("/api/matches", content="{")) == (400, "malformed")
    assert refusal(host.http.post("/api/matches", content=b" " * 2_000_001)) == (413, "too_large")
    assert refusal(host.http.get("/api/matches/none")) == (404, "not_found")
    assert refusal(host.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(host.http.delete("/api/matches")) == (405, "bad_method")
    assert refusal(match.order("a", {"move": "fly"})) == (422, "illegal")
    assert refusal(match.order("a", GUARD, "no such request")) == (409, "stale")
    assert refusal(match.act("a", {"fly": True})) == (422, "illegal")
    assert ok(match.call("GET", "/events?after=x"), 422)["error"]["field"] == "after"


def test_json_is_read_whatever_its_content_type_and_after_a_bom(host):
    ok(host.http.post("/api/matches", content='{"game": "gamebook"}'.encode("utf-8-sig")), 201)


def test_a_refusal_is_in_the_callers_language(host):
    japanese = {"Accept-Language": "ja-JP,en;q=0.5"}
    assert not host.http.get("/api/matches/x", headers=japanese).json()["error"]["message"].isascii()
    assert host.http.get("/api/matches/x?lang=en", headers=japanese).json()["error"]["message"].isascii()


def test_events_can_be_read_from_after_a_seq(match):
    events = match.get("/events")
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert match.get("/events?after=2") == events[2:]


def test_health(host):
    assert ok(host.http.get("/healthz")) == {"status": "ok"}


def test_the_schema_covers_every_route_and_refers_to_nothing_missing(host):
    response = host.http.get("/openapi.json")
    schema = ok(response)
    served = {
        (route.path, method.lower())
        for route in host.http.app.routes
        if re.match("/api/|/healthz|/openapi", route.path)
        for method in getattr(route, "methods", set()) - {"HEAD"}
    }
    operations = {(path, method): each for path, item in schema["paths"].items() for method, each in item.items()}
    assert schema["openapi"] == "3.1.0"
    assert set(operations) == served
    assert len({each["operationId"] for each in operations.values()}) == len(served)
    for (path, _), each in operations.items():
        in_path = [parameter["name"] for parameter in each["parameters"] if parameter["in"] == "path"]
        assert in_path == re.findall(r"\{(\w+)\}", path)
        assert each["description"]
    names = set(schema["components"]["schemas"])
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= names
    assert all(re.fullmatch(r"[\w.-]+", name) for name in names)
    assert operations["/api/matches/{id}/events", "get"]["parameters"][1]["name"] == "after"
