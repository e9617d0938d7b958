"""Who may use each route, and what never leaves the server."""

import pytest

from tachiai.server.api import API
from tachiai.server.calls import HttpCall
from tachiai.server.feeds import Feed
from tests.server.hosting import GUARD, LUNGE, SCOUT, STRIKE, ok, refusal

OPEN_TO_ALL = {"/terms", "/join", "/decline"}
READS = ("", "/events", "/record", "/chat", "/series")
WRITES = {
    ("POST", "/orders"): {"request": "a-1", "order": GUARD},
    ("POST", "/orders/check"): {"request": "a-1", "order": GUARD},
    ("PUT", "/draft"): {"request": "a-1", "order": GUARD},
    ("POST", "/acts"): {"act": {"heal": "a"}},
    ("POST", "/commands"): {"command": {"kind": "pause"}},
    ("POST", "/commands/preview"): {"command": {"kind": "correct", "changes": {"a.life": 9}}},
    ("POST", "/invites"): {"seat": "a"},
    ("POST", "/rematch"): {},
    ("POST", "/chat"): {"text": "Hello", "channel": "master"},
    ("DELETE", "/chat/{line}"): None,
}


def test_no_route_of_a_match_writes_without_a_seats_token(match):
    for each in API.endpoints:
        head, _, tail = each.path.partition("/api/matches/{id}")
        if not head and each.method != "GET" and tail not in OPEN_TO_ALL:
            # Deletion is the one thing that is the owner's to ask for.
            for seat in (None,) if tail in ("", "/keep") else (None, "owner"):
                response = match.call(each.method, tail, seat, WRITES.get((each.method, tail), {}))
                assert refusal(response)[0] in (401, 403, 422), tail


def test_nobody_changes_a_match_without_a_seat_in_it(host):
    match, other = host.seated(master=True), host.seated(master=True)
    match.tokens |= {"made up": "0" * 40, "other": other.tokens["master"], "other owner": other.tokens["owner"]}
    before = match.state("master")
    for (method, tail), body in WRITES.items():
        for seat, status in {None: 401, "made up": 401, "owner": 403, "other": 403, "other owner": 403}.items():
            assert refusal(match.call(method, tail, seat, body, player=match.players["a"]))[0] == status, (tail, seat)
    for tail in READS:
        assert [match.call("GET", tail, seat).status_code for seat in ("made up", "other")] == [401, 403]
    assert match.state("master") == before


def test_a_seat_cannot_stand_in_for_another_or_for_the_master(host):
    match = host.seated(master=True)
    line = ok(match.say("a", "Mine"), 201)["id"]
    before = match.state("master"), match.get("/chat", "master")
    for (method, tail), body in WRITES.items():
        if tail != "/chat":
            assert refusal(match.call(method, tail.format(line=line), "b", body))[0] in (403, 409, 422), tail
    assert (match.state("master"), match.get("/chat", "master")) == before


@pytest.mark.rule("table-9")
def test_the_owner_and_a_mere_cookie_read_what_a_spectator_does(match):
    match.turn(a=SCOUT)
    ok(match.order("a", STRIKE))
    for tail in READS:
        assert match.get(tail, "owner") == match.get(tail) == ok(match.call("GET", tail, player=match.players["a"]))


def test_barred_spectators_read_only_the_terms(host):
    match = host.seated(spectators=False)
    assert {refusal(match.call("GET", tail)) for tail in READS} == {(403, "no_spectators")}
    with match.socket() as socket:
        assert socket.receive_json()["status"] == 403
    assert match.get("/terms")["table"]["spectators"] is False
    assert all(match.call("GET", tail, "a").is_success for tail in READS)


def keep_one_secret(match):
    ok(match.order("a", STRIKE))


def keep_many_secrets(match):
    ok(match.call("PUT", "/draft", "a", {"request": match.request("a"), "order": GUARD}))
    ok(match.order("a", SCOUT, key="1"))
    ok(match.act("a", {"dream": 5}))
    ok(match.say("a", "The spy is asked now", channel="side"), 201)
    ok(match.order("a", LUNGE, key="2"))


def test_histories_that_differ_only_in_secrets_give_the_others_the_same_bytes(host, open_host):
    match = host.seated(setup="melee")
    twin = match.through(open_host("twin", copy_of=host, now=host.now + 3))
    keep_one_secret(match)
    keep_many_secrets(twin)

    def seen_by(way, seat):
        with way.socket(seat) as socket:
            frame = socket.receive_text()
        listed = way.host.call("GET", "/api/player/matches", player=match.players.get(seat))
        refused = way.order(seat, GUARD, "s-1") if seat else listed
        return frame, listed.content, refused.content, *(way.call("GET", tail, seat).content for tail in READS)

    for seat in ("b", "owner", None):
        assert seen_by(match, seat) == seen_by(twin, seat)
    assert seen_by(match, "c") != seen_by(twin, "c")


def test_a_secret_change_sends_no_frame_even_to_a_seat_that_has_saved_a_draft(host, match):
    ok(match.order("a", STRIKE))
    feed = Feed(HttpCall(host.site, "en", match.tokens["b"], None, {"id": match.id}, {}, ""), after=0)
    assert host.http.portal.call(feed.news)
    ok(match.call("PUT", "/draft", "b", {"request": match.request("b"), "order": GUARD}))
    ok(match.order("a", SCOUT))
    assert host.http.portal.call(feed.news, host.site.matches.current(match.id)) == []
    ok(match.act("a", {"dream": 2}))
    ok(match.say("a", "Hm", channel="side"), 201)
    assert host.http.portal.call(feed.news) == []


@pytest.mark.rule("table-12")
def test_the_seed_is_in_no_answer_while_the_match_is_open(host):
    match = host.seated(master=True)
    match.turn(a=STRIKE, b=SCOUT)
    seeds = host.site.matches.current(match.id).table.match.history.seeds
    answers = "".join(match.call("GET", tail, seat).text for tail in (*READS, "/terms") for seat in match.tokens)
    for secret in (seeds.secret, seeds.seed("1.1", False), seeds.seed("1.1", True)):
        assert secret not in answers


def test_no_token_invite_or_recovery_code_is_stored(host):
    match = host.create(master=True, player="A" * 24)
    for seat in match.invites:
        ok(match.join(seat, key="retry"))
    ok(match.order("a", GUARD, key="k"))
    ok(match.say("a", "Hello", key="k"), 201)
    ok(host.call("POST", "/api/player/recover", {"code": match.players["a"]}, player="A" * 24))
    invite = ok(match.invite("master", "b"))["invite"]
    stored = host.stored_bytes()
    assert b"Hello" in stored
    for secret in (*match.tokens.values(), *match.invites.values(), *match.players.values(), invite, "A" * 24):
        assert secret.encode() not in stored
