import pytest

from tachiai.table.time import DAY, HOUR
from tests.server.hosting import RESIGN, Match, ok, refusal


def won_by_a(host, **table):
    match = host.seated(**table)
    ok(match.act("b", RESIGN))
    return match


def followed(match, *seats):
    seated = {seat: match.rematch(seat) for seat in seats}
    return Match(match.host, seated[seats[0]], {seat: each["token"] for seat, each in seated.items()})


def standings(match):
    found = match.get("/series")["standings"]
    return {seat: (each["wins"], each["losses"], each["experience"]) for seat, each in found.items()}


def test_a_rematch_is_made_once_on_the_same_terms_and_counts_in_the_series(host):
    first = host.seated(setup={"life": 5}, deadline=60)
    assert refusal(first.call("POST", "/rematch", "a")) == (409, "not_now")
    ok(first.act("b", RESIGN))
    host.wait(1)
    assert first.rematch("a") == first.rematch("a")
    second = followed(first, "b", "a")
    assert (second.table()["phase"], second.table()["options"]["deadline"]) == ("playing", 60)
    assert second.events("epoch_opened")[0]["seed_hash"] != first.events("epoch_opened")[0]["seed_hash"]
    ok(second.act("b", RESIGN))
    assert [each["id"] for each in second.get("/series")["matches"]] == [first.id, second.id]
    assert standings(first) == standings(second) == {"a": (2, 0, 10), "b": (0, 2, 0)}


def test_a_bot_keeps_its_seat_in_a_rematch(host):
    match = host.seated(bots={"b": None})
    ok(match.act("a", RESIGN))
    assert followed(match, "a").table()["phase"] == "playing"


@pytest.mark.rule("table-1")
def test_following_to_a_rematch_does_not_agree_to_terms_that_changed(host):
    first = won_by_a(host)
    ok(followed(first, "a").command("a", "propose", setup={"life": 1}))
    assert followed(first, "b").table()["phase"] == "gathering"


@pytest.mark.rule("table-4")
def test_what_a_reopened_match_awarded_is_taken_back_exactly_once(host):
    match = won_by_a(host, master=True, pace="mail")
    assert standings(match) == {"a": (1, 0, 3), "b": (0, 1, 0)}
    for _ in range(2):
        ok(match.go_back(key="once"))
        host.restart()
    assert standings(match) == {"a": (0, 0, 0), "b": (0, 0, 0)}
    ok(match.act("a", RESIGN))
    host.wait(3 * DAY)
    assert standings(match) == {"a": (0, 1, 0), "b": (1, 0, 3)}


@pytest.mark.rule("table-4")
def test_a_mail_match_closes_when_its_rematch_starts_and_not_before(host):
    match = won_by_a(host, pace="mail")
    for seat, phase in {"a": "finished", "b": "closed"}.items():
        match.rematch(seat)
        host.wait()
        assert match.table()["phase"] == phase


@pytest.mark.rule("table-4", "table-9", "table-12")
@pytest.mark.parametrize(("pace", "window"), [("mail", 3 * DAY), ("live", HOUR)])
def test_a_finished_match_closes_by_itself_and_reveals_its_seed(host, pace, window):
    match = won_by_a(host, pace=pace)
    host.wait(window - 1)
    assert (match.table()["phase"], match.events("seed_revealed")) == ("finished", [])
    host.wait(1)
    assert (match.table()["phase"], match.events("seed_revealed")[0]["epoch"]) == ("closed", "1.1")
