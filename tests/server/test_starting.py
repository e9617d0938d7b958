"""Making a match and taking a seat at it, in one call that is safe to repeat."""

from concurrent.futures import ThreadPoolExecutor

from tachiai.server.credentials import new_code
from tests.server.hosting import Match, ok, refusal

START = {"game": "gamebook", "sit": {"seat": "a", "name": "葵", "entropy": "luck"}}


def start(host, player, key="one", body=START):
    return host.call("POST", f"/api/matches?key={key}", body, player=player)


def matches_of(host, player):
    return ok(host.call("GET", "/api/player/matches", player=player))


def test_tries_with_one_key_make_one_match_even_at_once_and_after_a_restart(host):
    player = new_code()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ok(start(host, player), 201), range(4)))
    host.restart()
    created = ok(start(host, player), 201)
    assert answers == [created] * 4
    assert [each["id"] for each in matches_of(host, player)] == [created["id"]]
    assert list(created["invites"]) == ["b"]
    table = Match(host, created).join_all().table("owner")
    assert (table["phase"], table["seats"]["a"]["name"]) == ("playing", "葵")


def test_another_key_or_another_player_makes_another_match(host):
    aoi, beni = new_code(), new_code()
    answers = [start(host, aoi), start(host, aoi, "two"), start(host, beni)]
    assert len({ok(answer, 201)["id"] for answer in answers}) == 3


def test_a_seat_that_cannot_be_taken_leaves_no_match(host):
    player = new_code()
    for body in (START | {"bots": {"a": None}}, START | {"sit": {"seat": "master"}}):
        assert start(host, player, body=body).status_code == 422
    assert refusal(start(host, None)) == (401, "no_player")
    assert matches_of(host, player) == []
