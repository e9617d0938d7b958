import pytest

from tachiai.server.calls import HttpCall
from tachiai.server.credentials import new_code
from tests.server.hosting import GUARD, RESIGN, STRIKE, next_of, ok, refusal


def test_an_invite_works_once_but_a_retry_with_its_key_works_again(host):
    match = host.create()
    first = ok(match.join("a", key="mine"))
    assert ok(match.join("a", key="mine")) == first
    assert refusal(match.join("a", key="other")) == refusal(match.join("a")) == (409, "invite_used")
    assert [event["seat"] for event in match.events("seat_taken")] == ["a"]
    assert refusal(match.join("b", invite=host.create().invites["b"])) == (403, "bad_invite")


def test_opening_an_invite_in_a_chat_apps_browser_does_not_use_it(open_host):
    match = open_host(public_url="https://duel.example").create("gamebook")
    link = match.created["links"]["b"]
    assert link == f"https://duel.example/m/{match.id}?openExternalBrowser=1#invite={match.invites['b']}&seat=b"
    for path in (f"/m/{match.id}?openExternalBrowser=1", f"/m/{match.id}/door?seat=b", match.path + "/terms"):
        assert match.host.call("GET", path, player=new_code()).is_success
    assert match.call("GET", f"/join?invite={match.invites['b']}").status_code == 405
    ok(match.join("b"))


@pytest.mark.rule("table-1")
def test_a_player_may_decline_or_propose_and_a_change_asks_everyone_again(host):
    match = host.create()
    ok(match.join("a", version=1))
    ok(match.call("POST", "/decline", body={"invite": match.invites["b"], "reason": "Too short"}))
    ok(match.command("a", "propose", setup={"life": 5}))
    assert refusal(match.join("b", version=1)) == (409, "stale")
    ok(match.join("b", version=2, propose={"table": {"pace": "mail"}}))
    assert (match.table()["phase"], match.table("a")["your_turn"]) == ("gathering", True)
    ok(match.command("a", "agree", version=3))
    assert (match.table()["phase"], match.state()["view"]["life"]) == ("playing", {"a": 5, "b": 5})


@pytest.mark.rule("table-9")
def test_the_terms_say_that_the_operator_is_trusted_and_a_player_cannot_be_master_too(host):
    match = host.create(master=True)
    assert "operator" in match.get("/terms")["in_words"][-1]
    ok(match.join("a"))
    assert refusal(match.join("master", player=match.players["a"])) == (403, "forbidden")


@pytest.mark.rule("table-12")
def test_a_joining_players_randomness_comes_after_the_seeds_hash(host):
    match = host.create()
    ok(match.join("a", entropy="north"))
    [opened], [added] = match.events("epoch_opened"), match.events("entropy_added")
    assert (added["value"], opened["seq"] < added["seq"]) == ("north", True)


def test_the_owner_reissues_only_an_unused_invite(host):
    match = host.create()
    ok(match.join("a"))
    assert refusal(match.invite("a", "b")) == refusal(match.invite("owner", "a")) == (403, "forbidden")
    assert refusal(match.invite("owner", "z")) == (422, "unknown_seat")
    invite = ok(match.invite("owner", "b"))["invite"]
    assert refusal(match.join("b")) == (403, "bad_invite")
    ok(match.join("b", invite))


def test_the_masters_hand_over_ends_the_last_holders_token_socket_and_secrets(host):
    match = host.seated(master=True)
    request, last_holder = match.request("a"), match.players["a"]
    ok(match.call("PUT", "/draft", "a", {"request": request, "order": STRIKE}))
    ok(match.order("a", STRIKE, key="1"))
    with match.socket("a") as socket:
        socket.receive_json()
        invite = ok(match.invite("master", "a"))["invite"]
        assert socket.receive_json()["status"] == 401
    assert refusal(match.call("GET", "", "a")) == (401, "bad_token")
    assert ok(host.call("GET", "/api/player/matches", player=last_holder)) == []
    assert refusal(match.invite("owner", "a")) == (403, "forbidden")
    ok(match.join("a", invite))
    assert (match.state("a")["sealed"], match.state("a")["draft"]) == (None, None)
    ok(match.order("a", GUARD, key="1"))
    assert match.state("a")["sealed"]["order"] == GUARD


@pytest.mark.parametrize(("method", "tail"), [("POST", "/orders"), ("PUT", "/draft")])
def test_a_call_that_is_overtaken_by_a_hand_over_is_refused(host, open_host, monkeypatch, method, tail):
    match = host.seated(master=True)
    body, elsewhere = {"request": match.request("a"), "order": STRIKE}, match.through(open_host())
    actor_at = HttpCall.actor_at

    def overtaken(*arguments):
        monkeypatch.setattr(HttpCall, "actor_at", actor_at)
        ok(elsewhere.join("a", ok(elsewhere.invite("master", "a"))["invite"]))
        return actor_at(*arguments)

    monkeypatch.setattr(HttpCall, "actor_at", overtaken)
    assert refusal(match.call(method, tail, "a", body)) == (401, "bad_token")
    assert (match.state("a")["sealed"], match.state("a")["draft"]) == (None, None)


def test_a_seat_handed_to_a_bot_is_played_by_it_and_a_retried_join_does_not_win_it_back(host):
    match = host.create(master=True)
    for seat in match.invites:
        ok(match.join(seat, key="k"))
    ok(match.command("master", "hand_to_bot", seat="a"))
    assert refusal(match.call("GET", "", "a")) == (401, "bad_token")
    assert refusal(match.join("a", key="k")) == (409, "invite_used")
    host.wait()
    assert match.table()["waiting"] == ["b"]


def test_a_late_seat_is_invited_and_only_watches_once_a_correction_takes_it_out(host):
    match = host.seated(master=True)
    ok(match.act("master", {"admit": "e"}))
    ok(match.join("e", ok(match.invite("master", "e"))["invite"]))
    with match.socket("e") as socket:
        assert socket.receive_json()["request"]
        ok(match.go_back())
        frame = next_of(socket, "state", "error")
    assert (frame["view"], frame["request"]) == (match.state()["view"], None)
    assert refusal(match.act("e", RESIGN)) == (403, "forbidden")


def test_a_bot_answers_when_time_passes_even_after_a_restart(host):
    match = host.seated("gamebook", bots={"b": "steady"})
    assert list(match.invites) == ["a"]
    ok(match.order("a", match.state("a")["request"]["choices"][0]))
    host.restart()
    host.wait()
    assert match.state()["view"]["exchanges"] == 1
