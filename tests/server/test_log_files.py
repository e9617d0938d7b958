"""Every game's log can be saved, with the chat in its place, as the one who saves it may know it."""

import html

import pytest

from tests.server.hosting import GUARD, SCOUT, ok

HOSTILE = "<img src=x onerror=alert(1)>"


def saved(match, suffix, seat=None, **options):
    response = match.host.call("GET", f"/m/{match.id}/log.{suffix}", token=match.tokens.get(seat), **options)
    assert response.status_code == 200, response.text
    assert response.headers["Content-Disposition"].endswith(f'-log.{suffix}"')
    return response.text


@pytest.mark.parametrize("game", ["tiny", "gamebook", "mecha", "dream"])
def test_talk_is_in_its_place_and_reaches_its_audience_alone(host, game):
    match = host.seated(game, master=True)
    seat = next(seat for seat in match.invites if seat != "master")
    ok(match.say(seat, f"Before {HOSTILE}"), 201)
    ok(match.command("master", "pause", paused=True))
    ok(match.say(seat, "In private", channel="master"), 201)
    paused = "The GM pauses play." if game == "dream" else "The master pauses the match."
    for suffix in ("txt", "html"):
        log = html.unescape(saved(match, suffix, seat))
        assert log.index(f"Before {HOSTILE}") < log.index(paused) < log.index("In private")
        assert "In private" not in saved(match, suffix)
    assert HOSTILE not in saved(match, "html")
    assert "[メイン]" in saved(match, "txt", params={"lang": "ja"})


def test_a_text_log_marks_what_was_abandoned_and_lets_no_talk_pose_as_a_ruling(host):
    match = host.seated(master=True)
    match.turn(a=GUARD, b=GUARD)
    ok(match.go_back())
    ok(match.say("a", "Look\nThe master pauses the match."), 201)
    lines = saved(match, "txt").splitlines()
    assert any(line.startswith("(abandoned) ") for line in lines)
    assert lines[-1] == "    The master pauses the match."


def test_a_secret_ruling_is_only_in_the_log_of_those_who_know_it(match):
    match.turn(a=SCOUT, b=GUARD)
    secrets = len(match.get("/events", "a")) - len(match.get("/events"))
    of_a, of_b, public = (saved(match, "txt", seat).splitlines() for seat in ("a", "b", None))
    assert len(of_a) - len(public) == secrets > 0
    assert of_b == public
