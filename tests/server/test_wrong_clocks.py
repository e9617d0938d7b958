"""A clock that is wrong for a few seconds changes no wait, while real downtime is added to each."""

import pytest

from tachiai.server.clock import ServerClock
from tachiai.table.time import DAY, HOUR, timestamp
from tests.server.hosting import GUARD, RESIGN, ok

pytestmark = pytest.mark.rule("table-11")
either_way = pytest.mark.parametrize("error", [DAY, -DAY, 400 * DAY])
with_restarts = pytest.mark.parametrize("restarts", [(), ("wrong",), ("right",), ("wrong", "right")])


def be_wrong_for_7_seconds(host, error, restarts=(), meanwhile=lambda: None):
    host.restart(error) if "wrong" in restarts else host.sleep(error)
    meanwhile()
    host.wait(7)
    host.restart(-error) if "right" in restarts else host.sleep(-error)


def assert_happens_in(host, seconds, has_happened):
    host.wait(seconds - 1)
    assert not has_happened()
    host.wait(1)
    assert has_happened()


@either_way
@with_restarts
def test_a_deadline_keeps_its_length(host, error, restarts):
    match = host.seated(deadline=600)
    be_wrong_for_7_seconds(host, error, restarts)
    assert match.table()["seats"]["a"]["deadline"] == timestamp(host.now + 593)
    assert_happens_in(host, 593, lambda: match.events("deadline_passed"))


@either_way
@with_restarts
def test_so_does_one_that_begins_while_the_clock_is_wrong(host, error, restarts):
    match = host.seated(deadline=600)
    be_wrong_for_7_seconds(host, error, restarts, match.turn)
    assert_happens_in(host, 593, lambda: match.events("deadline_passed"))


@either_way
@pytest.mark.rule("table-9")
@pytest.mark.parametrize("ends_meanwhile", [False, True])
def test_a_finished_match_stays_open_for_its_hour(host, error, ends_meanwhile):
    match = host.seated()
    if not ends_meanwhile:
        ok(match.act("b", RESIGN))
    be_wrong_for_7_seconds(host, error, meanwhile=lambda: ends_meanwhile and ok(match.act("b", RESIGN)))
    assert_happens_in(host, HOUR - 7, lambda: match.table()["phase"] == "closed")


@pytest.mark.rule("table-4")
def test_days_in_which_nobody_could_object_are_added(host):
    match = host.seated(pace="mail")
    ok(match.act("b", RESIGN))
    host.restart(down_for=5 * DAY)
    assert_happens_in(host, 3 * DAY, lambda: match.table()["phase"] == "closed")


def test_a_clock_that_is_set_back_for_good_holds_up_no_bot(host):
    match = host.seated(bots={"b": "random"})
    ok(match.order("a", GUARD))
    host.sleep(-DAY)
    assert match.events("moved")


def test_time_in_which_players_cannot_reach_the_server_is_downtime_once(host):
    is_reachable = True
    keepers = [ServerClock(host.site.database, lambda: host.now, lambda: is_reachable) for _ in range(2)]
    began = host.now
    is_reachable = False
    for _ in range(30):
        host.now += 1
        assert [keeper.now().running for keeper in keepers] == [began, began]
    is_reachable = True
    keepers[0].now()
    host.now += 10
    assert keepers[0].now().running == began + 10


@either_way
def test_a_rooms_log_keeps_its_order(host, error):
    match = host.seated("dream")
    words = [f"word{number}" for number in range(6)]

    def speak(said, rolled):
        ok(match.say("master", said), 201)
        body = {"text": f"2D6 {rolled}"}
        assert host.call("POST", f"/m/{match.id}/dream/chat", body, match.tokens["master"]).is_success

    speak(*words[:2])
    be_wrong_for_7_seconds(host, error, meanwhile=lambda: speak(*words[2:4]))
    speak(*words[4:])
    log = host.call("GET", f"/m/{match.id}/dream/log.txt", player=match.players["master"]).text
    assert sorted(words, key=log.index) == words
