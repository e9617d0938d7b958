import pytest
from starlette.websockets import WebSocketDisconnect

from tachiai.server.credentials import new_code
from tachiai.server.deletion.removal import remove
from tachiai.store import media, outbox, seats
from tachiai.store.media import MediaFile
from tachiai.store.outbox import AboutMatch
from tachiai.table.notices import Notice
from tests.games.gamebook.web.test_careers import Owner
from tests.server.hosting import GUARD, RESIGN, STRIKE, next_of, ok, refusal
from tests.server.test_series import followed, standings, won_by_a
from tests.store.places import on_both, rows_of

GONE = {"deleted": True, "awaited": []}


def delete(match, *seats, **options):
    return [ok(match.call("DELETE", "", seat, **options)) for seat in seats][-1]


def is_gone(match):
    return match.call("GET", "").status_code == 404


@on_both
def test_a_match_goes_once_all_agree_and_leaves_nothing_of_itself(host, match):
    other = host.seated()
    ok(match.say("a", "Forget me"), 201)
    ok(match.order("a", STRIKE, key="k"))
    ok(match.act("b", RESIGN))
    with host.site.database.writing() as connection:
        outbox.add(connection, "someone", "email", AboutMatch(match.id, Notice("a", "turn", "")), 0)
        for name, player, places in (("own", None, [match]), ("shared", None, [match, other]), ("kept", "p", [match])):
            media.add(connection, MediaFile(name, "picture", "image/webp", 0), b"", player, 0)
            for each in places:
                media.attach(connection, each.id, name)
    assert delete(match, "owner") == {"deleted": False, "awaited": ["a", "b"]}
    assert delete(match, "a", "a") == {"deleted": False, "awaited": ["b"]}
    assert (match.table("a")["your_turn"], match.table("b")["your_turn"]) == (False, True)
    assert delete(match, "b") == GONE
    left = {table.name: rows for table, rows in rows_of(host.site.database).items()}
    assert match.id not in repr(left)
    assert [row["id"] for row in left["media"]] == ["kept", "shared"]
    assert refusal(match.call("DELETE", "", "owner")) == refusal(match.say("a", "Hello?")) == (404, "not_found")
    ok(other.order("a", GUARD))


@on_both
def test_a_mail_match_outlasts_silence_and_one_refusal_ends_the_request(host):
    match = host.seated(pace="mail")
    delete(match, "owner", "a")
    host.restart(down_for=400 * 24 * 3600)
    host.wait(1)
    match.turn()
    assert match.table()["deletion"] == ["a"]
    ok(match.call("POST", "/keep", "b"))
    assert refusal(match.call("DELETE", "", "b")) == (403, "forbidden")
    assert delete(match, "owner", "b") == {"deleted": False, "awaited": ["a"]}


def test_nobody_else_has_a_say(host, match):
    stranger = host.seated()
    delete(match, "owner")
    for method, tail in (("DELETE", ""), ("POST", "/keep")):
        assert refusal(match.call(method, tail, body={})) == (401, "no_token")
        assert refusal(match.call(method, tail, body={}, player=stranger.players["a"])) == (401, "no_token")
        assert refusal(host.call(method, match.path + tail, token=stranger.tokens["owner"])) == (403, "bad_token")
    assert match.table()["deletion"] == []


def test_a_player_alone_with_a_bot_deletes_at_once_by_the_cookie(host):
    code = new_code()
    match = host.create(bots={"b": None}, player=code)
    ok(match.join("a", player=code))
    assert delete(match, None, player=code) == GONE
    assert match.id not in host.call("GET", "/", player=code).text


def test_the_master_has_a_say_and_a_newcomer_is_not_bound(host):
    match = host.create(master=True)
    ok(match.join("master"))
    ok(match.join("a"))
    assert delete(match, "owner", "a") == {"deleted": False, "awaited": ["master"]}
    ok(match.join("b"))
    assert match.table()["deletion"] is None


@on_both
def test_someone_who_joins_at_the_last_moment_keeps_the_match(host):
    match = host.create()
    seen_empty = host.site.matches.current(match.id)
    ok(match.join("a"))
    assert not remove(host.site, seen_empty)
    with host.site.database.reading() as connection:
        assert seats.of_match(connection, match.id)["a"].claim_hash


@on_both
def test_sockets_and_other_processes_learn_of_it(open_host):
    match = open_host().seated()
    elsewhere = match.through(open_host(background=True))
    with match.socket("b") as near, elsewhere.socket("b") as far:
        delete(match, "owner", "a")
        for socket in (near, far):
            while next_of(socket, "state")["table"]["deletion"] != ["a"]:
                pass
        request = elsewhere.request("a")
        delete(match, "b")
        for socket in (near, far):
            assert next_of(socket, "error")["status"] == 404
            with pytest.raises(WebSocketDisconnect):
                socket.receive_json()
    assert refusal(elsewhere.order("a", GUARD, request)) == (404, "not_found")


@on_both
def test_a_rematch_is_its_players_and_its_series_goes_on_without_it(host):
    first = won_by_a(host, setup={"life": 5})
    second = followed(first, "a", "b")
    ok(second.act("a", RESIGN))
    assert standings(first) == {"a": (1, 1, 5), "b": (1, 1, 5)}
    assert delete(second, "b", "a") == GONE
    assert standings(first) == {"a": (1, 0, 5), "b": (0, 1, 0)}
    third = followed(first, "a", "b")
    assert third.id != second.id
    assert delete(first, "owner", "a", "b") == GONE
    third.turn()
    assert [each["id"] for each in third.get("/series")["matches"]] == [third.id]


@on_both
@pytest.mark.rule("duel-22")
def test_a_career_keeps_its_win_and_cannot_be_spared_a_loss(host):
    owner, everyone = Owner(host), ("owner", "a", "b", "master")
    won, page = owner.win(), owner.path.removeprefix("/api")
    assert won.id in owner.call("GET", page).text
    delete(won, *everyone)
    assert owner.growth == {"experience": 20}
    assert won.id not in owner.call("GET", page).text
    chapters = owner.summary["chapters"]
    delete(owner.fight(), *everyone)
    assert (owner.summary["chapters"], owner.summary["duel"], owner.growth) == (chapters + 1, None, {"experience": 20})


@on_both
def test_a_fighter_is_deleted_by_its_owner_alone_and_its_duels_stay(host):
    owner = Owner(host)
    match = owner.win()
    assert refusal(host.call("DELETE", owner.path, player=match.players["b"])) == (404, "not_found")
    ok(owner.call("DELETE", owner.path))
    assert ok(owner.call("GET", "/api/fighters")) == []
    ok(match.go_back())
    ok(match.act("a", RESIGN))
    assert match.state()["result"]["winners"] == ["b"]


def test_the_page_says_what_would_be_lost_and_who_must_agree(host):
    owner = Owner(host)
    match = owner.fight()
    delete(match, "owner")
    page = f"/m/{match.id}/delete"
    shown = owner.call("GET", page).text
    assert "counts an unfinished duel as lost" in shown
    assert "without the agreement of Bob" in shown
    assert "keep their careers" not in shown
    assert host.call("GET", page, player=new_code()).status_code == 401


@pytest.mark.parametrize("game", ["tiny", "dream", "mecha"])
def test_the_page_opens_for_a_game_that_adds_no_notes(host, game):
    owner = new_code()
    page = host.call("GET", f"/m/{host.create(game, player=owner).id}/delete", player=owner)
    assert page.status_code == 200
    assert "Delete it for good" in page.text
