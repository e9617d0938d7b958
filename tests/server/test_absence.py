"""Calls and absence through the API: tokens, invites, and the ways in which a call is told and answered."""

import json

import pytest
from sqlalchemy import select, update

from tachiai.store.schema import matches
from tachiai.table.time import DAY, MINUTE
from tests.server.hosting import GUARD, STRIKE, Match, ok, refusal
from tests.server.test_wrong_clocks import assert_happens_in, be_wrong_for_7_seconds, either_way, with_restarts

pytestmark = pytest.mark.rule("table-14")
LIVE = 10 * MINUTE


def is_absent(match, seat="b"):
    return match.table()["seats"][seat]["absent"]


def invite_in_place_of_b(match):
    ok(match.command("a", "call", seat="b"))
    match.host.wait(LIVE)
    ok(match.command("a", "reissue", seat="b"))
    return ok(match.invite("a", "b"))["invite"]


@pytest.mark.parametrize("game", ["gamebook", "mecha"])
def test_no_token_takes_the_seat_of_an_opponent_who_is_there(host, game):
    match = host.seated(game)
    assert refusal(match.command("a", "reissue", seat="b")) == (403, "forbidden")
    assert refusal(match.invite("a", "b")) == refusal(match.invite("owner", "b")) == (403, "forbidden")
    assert refusal(match.join("b")) == (409, "invite_used")
    assert match.state("b")["request"]


@pytest.mark.parametrize("game", ["gamebook", "mecha"])
def test_an_absent_players_seat_goes_to_whoever_is_invited(host, game):
    match = host.seated(game)
    invite = invite_in_place_of_b(match)
    assert refusal(match.invite("owner", "b")) == (403, "forbidden")
    match.tokens["last holder"] = match.tokens["b"]
    ok(match.join("b", invite))
    assert refusal(match.call("GET", "", "last holder")) == (401, "bad_token")
    assert (bool(match.state("b")["request"]), is_absent(match)) == (True, False)


def test_an_invite_dies_when_the_holder_comes_back_and_stays_dead(host):
    match = host.seated()
    invite = invite_in_place_of_b(match)
    ok(match.command("b", "stay"))
    assert refusal(match.join("b", invite)) == (409, "invite_used")
    ok(match.command("a", "call", seat="b"))
    host.wait(LIVE)
    ok(match.command("a", "reissue", seat="b"))
    assert refusal(match.join("b", invite)) == (409, "invite_used")


def test_a_master_whom_only_the_creator_has_proposed_cannot_sit_down(host):
    match = host.create()
    ok(match.join("b"))
    ok(match.join("a", propose={"table": {"master": True}}))
    invite = ok(match.invite("owner", "master"))["invite"]
    assert refusal(match.join("master", invite)) == (409, "not_now")
    ok(match.command("b", "agree", version=2))
    ok(match.join("master", invite))


def test_an_opponent_cannot_invite_themselves_into_a_side_that_is_there(host):
    fighters = {seat: {"book": "knight", "team": team} for seat, team in zip("abc", "xyy", strict=True)}
    match = host.seated("gamebook", {"fighters": fighters})
    ok(match.command("a", "call", seat="b"))
    host.wait(LIVE)
    assert refusal(match.command("a", "reissue", seat="b")) == (403, "forbidden")
    ok(match.command("c", "reissue", seat="b"))
    ok(match.command("a", "consent", motion=match.table()["motion"]["id"], agree=True))
    assert refusal(match.invite("a", "b")) == (403, "forbidden")
    ok(match.join("b", ok(match.invite("c", "b"))["invite"]))


def test_whoever_has_claimed_the_win_cannot_take_the_losers_seat_as_well(host):
    match = host.seated()
    invite = invite_in_place_of_b(match)
    ok(match.command("a", "claim_win"))
    assert refusal(match.join("b", invite)) == (409, "invite_used")
    assert refusal(match.command("a", "reissue", seat="b")) == (409, "not_now")


def test_being_absent_is_not_agreeing_to_delete_the_match(host):
    match = host.seated()
    ok(match.command("a", "call", seat="b"))
    host.wait(LIVE)
    ok(match.call("DELETE", "", "owner"))
    assert ok(match.call("DELETE", "", "a")) == {"deleted": False, "awaited": ["b"]}


@pytest.mark.parametrize(
    "answer",
    [
        lambda match: match.order("b", GUARD),
        lambda match: match.order("b", {"move": "no such move"}),
        lambda match: match.say("b", "One moment."),
        lambda match: match.call("PUT", "/draft", "b", {"request": match.request("b"), "order": STRIKE}),
    ],
    ids=["order", "refused order", "chat", "draft"],
)
def test_any_answer_ends_a_call(host, answer):
    match = host.seated()
    ok(match.command("a", "call", seat="b"))
    answer(match)
    host.wait(LIVE)
    assert (is_absent(match), len(match.events("seat_kept"))) == (False, 1)


def test_a_tab_that_is_merely_open_is_no_answer(host):
    match = host.seated()
    ok(match.command("a", "call", seat="b"))
    with match.socket("b") as socket:
        assert socket.receive_json()["table"]["seats"]["b"]["answer_by"]
        assert "You are being called" in host.call("GET", f"/m/{match.id}/board", token=match.tokens["b"]).text
        host.wait(LIVE)
    assert is_absent(match)


@either_way
@with_restarts
def test_a_wrong_clock_makes_nobody_absent_early_or_late(host, error, restarts):
    match = host.seated()
    ok(match.command("a", "call", seat="b"))
    be_wrong_for_7_seconds(host, error, restarts)
    assert_happens_in(host, LIVE - 7, lambda: is_absent(match))


def test_a_sleeping_server_makes_nobody_absent(host):
    match = host.seated()
    ok(match.command("a", "call", seat="b"))
    host.sleep(DAY)
    assert_happens_in(host, LIVE, lambda: is_absent(match))


@pytest.mark.parametrize("game", ["gamebook", "mecha"])
def test_a_match_that_was_called_off_takes_no_order_and_is_imported_as_closed(host, game):
    match = host.seated(game)
    request = match.request("a")
    ok(match.command("a", "call", seat="b"))
    host.wait(LIVE)
    ok(match.command("a", "call_off"))
    host.restart()
    assert match.state("a")["request"] is None
    assert refusal(match.order("a", {}, request)) == (409, "stale")
    copy = Match(host, ok(host.call("POST", "/api/records", match.get("/record", "a")), 201))
    assert (copy.table()["phase"], copy.table()["called_off"]) == ("closed", True)
    for path in ("board", "replay"):
        assert host.call("GET", f"/m/{match.id}/{path}", token=match.tokens["a"]).status_code == 200


@pytest.mark.parametrize(
    "stored",
    [
        {"lost_seats": ["b"]},
        {"motion": {"id": 9, "seat": "a", "command": {"kind": "reissue", "seat": "b"}, "awaited": ["c"]}},
    ],
)
def test_a_seat_that_an_earlier_release_took_for_lost_with_no_call_stays_its_holders(host, stored):
    match = host.seated(setup={"posts": {seat: {"side": seat} for seat in "abc"}})
    with host.site.database.writing() as connection:
        state = json.loads(connection.scalar(select(matches.c.table_state)))
        earlier = {key: state[key] for key in state.keys() - {"calls", "departed", "called_off", "downtime_at_finish"}}
        connection.execute(update(matches).values(table_state=json.dumps(earlier | stored)))
    host.restart()
    assert host.call("GET", f"/m/{match.id}/board", token=match.tokens["c"]).status_code == 200
    match.command("c", "consent", motion=9, agree=True)
    assert refusal(match.invite("a", "b")) == (403, "forbidden")
    match.turn()
    assert (match.table()["motion"], bool(match.events("moved"))) == (None, True)
