import pytest

from tachiai.table import dispatch
from tachiai.table.time import DAY, timestamp
from tests.server.hosting import GUARD, NOON, SCOUT, ok, refusal

pytestmark = pytest.mark.rule("table-11")


@pytest.fixture
def match(host):
    match = host.seated(deadline=60)
    ok(match.order("b", GUARD))
    return match


def assert_passes_in(match, seconds):
    assert match.table()["seats"]["a"]["deadline"] == timestamp(match.host.now + seconds)
    match.host.wait(seconds - 1)
    assert match.events("deadline_passed") == []
    match.host.wait(1)
    assert [event["seat"] for event in match.events("deadline_passed")] == ["a"]


@pytest.mark.parametrize(("drafts", "move"), [([SCOUT], "scout"), ([{"move": 1}], "guard"), ([SCOUT, None], "guard")])
def test_a_legal_draft_is_used_and_otherwise_the_default(host, match, drafts, move):
    request = match.request("a")
    for draft in drafts:
        ok(match.call("PUT", "/draft", "a", {"request": request, "order": draft}))
    host.restart()
    assert match.state("a")["draft"] == (drafts[-1] and {"request": request, "order": drafts[-1]})
    assert_passes_in(match, 60)
    assert match.events("moved")[0]["move"] == move
    assert match.state("a")["draft"] is None
    assert refusal(match.call("PUT", "/draft", "a", {"request": request, "order": SCOUT})) == (409, "stale")


@pytest.mark.parametrize("down_for", [0, 10, DAY])
def test_time_that_the_server_was_down_is_added(host, match, down_for):
    host.wait(20)
    host.restart(down_for)
    assert_passes_in(match, 40)


@pytest.mark.parametrize(("gap", "left"), [(15, 25), (16, 40), (DAY, 40)])
def test_a_gap_of_over_15_seconds_is_sleep_and_is_added(host, match, gap, left):
    host.wait(20)
    host.sleep(gap)
    assert_passes_in(match, left)


def test_a_sleep_that_two_workers_notice_is_added_once(host, match, open_host):
    other = open_host()
    other.sleep(DAY)
    host.sleep(DAY)
    assert_passes_in(match, 60)


def test_an_order_that_is_first_to_notice_a_sleep_gives_the_next_turn_its_whole_time(host, match):
    host.now += DAY
    ok(match.order("a", GUARD))
    ok(match.order("b", GUARD))
    assert_passes_in(match, 60)


def test_the_master_pauses_and_extends(host):
    match = host.seated(deadline=60, master=True)
    ok(match.order("b", GUARD))
    ok(match.command("master", "pause"))
    host.wait(DAY)
    ok(match.command("master", "pause", paused=False))
    ok(match.command("master", "extend", seconds=30))
    assert_passes_in(match, 90)


@pytest.mark.logs_error("a match could not be moved on")
def test_a_match_whose_rules_fail_holds_up_no_other_and_is_tried_again(host, match, monkeypatch):
    broken, pass_time = host.seated(deadline=10, house_rules="broken"), dispatch.pass_time

    def failing(table, *orders):
        assert not table.state.options.house_rules or table.now.wall > NOON + 60
        pass_time(table, *orders)

    monkeypatch.setattr(dispatch, "pass_time", failing)
    assert_passes_in(match, 60)
    assert broken.events("deadline_passed") == []
    host.wait(60)
    assert broken.events("deadline_passed")
