"""Orders that race, repeat, come late or meet a failing server."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tachiai.store import statements
from tachiai.table import orders
from tests.games.tiny.game import REVISED
from tests.games.with_tiny import install_tiny
from tests.server.hosting import GUARD, LUNGE, RESIGN, SCOUT, STRIKE, ok, refusal
from tests.store.places import on_both

pytestmark = [on_both, pytest.mark.usefixtures("backend")]


@pytest.fixture
def at_one_instant(monkeypatch):
    """Run calls so that each has read the match before any has written to it."""

    def run(*calls):
        meeting, give_order = threading.Barrier(len(calls), timeout=20), orders.give_order
        unmet = list(calls)

        def after_meeting(*arguments):
            if unmet:
                meeting.wait()
                unmet.clear()
            give_order(*arguments)

        monkeypatch.setattr(orders, "give_order", after_meeting)
        with ThreadPoolExecutor(len(calls)) as pool:
            return list(pool.map(lambda call: ok(call()), calls))

    return run


def test_two_orders_through_two_sites_at_one_instant_both_count_and_resolve_once(match, open_host, at_one_instant):
    elsewhere = match.through(open_host())
    at_one_instant(lambda: match.order("a", SCOUT), lambda: elsewhere.order("b", GUARD))
    assert [(each["seat"], each["move"]) for each in match.events("moved")] == [("a", "scout"), ("b", "guard")]
    assert match.state("a") == elsewhere.state("a")


@pytest.mark.parametrize("key", [None, "click"])
def test_a_double_click_through_two_sites_is_one_order(match, open_host, at_one_instant, key):
    ok(match.order("b", GUARD))
    request, elsewhere = match.request("a"), match.through(open_host())
    at_one_instant(*(lambda way=way: way.order("a", GUARD, request, key=key) for way in (match, elsewhere)))
    assert (match.state()["view"]["turn"], match.state("a")["sealed"]) == (1, None)


def test_a_late_retry_does_not_undo_a_replacement_even_after_a_restart(host, match):
    ok(match.order("a", STRIKE, key="first"))
    ok(match.order("a", SCOUT, key="second"))
    host.restart()
    ok(match.order("a", STRIKE, key="first"))
    assert match.state("a")["sealed"]["order"] == SCOUT


def test_a_known_key_gets_its_first_refusal_and_keys_are_each_seats_own(match):
    first = ok(match.order("a", {"move": "fly"}, key="1"), 422)
    assert ok(match.order("a", GUARD, key="1"), 422) == first
    ok(match.order("b", GUARD, key="1"))
    assert match.table()["waiting"] == ["a"]


def test_an_act_with_a_known_key_is_done_once(match):
    for _ in range(2):
        ok(match.act("a", {"pray": True}, key="amen"))
    assert len(match.events("rolled")) == 1


def test_after_the_turn_an_exact_repeat_is_accepted_and_another_order_is_stale(match):
    request = match.request("a")
    match.turn(a=SCOUT)
    match.turn()
    before = match.state("a")
    ok(match.order("a", SCOUT, request))
    assert refusal(match.order("a", STRIKE, request)) == (409, "stale")
    assert match.state("a") == before
    ok(match.act("b", RESIGN))
    ok(match.order("a", SCOUT, request))


@pytest.mark.rule("table-3")
def test_an_order_meant_for_an_abandoned_line_is_stale(host):
    match = host.seated(master=True)
    played = match.request("a")
    match.turn()
    abandoned = match.request("a")
    ok(match.go_back())
    assert [refusal(match.order("a", GUARD, request)) for request in (played, abandoned)] == [(409, "stale")] * 2
    ok(match.order("a", GUARD))


def test_an_order_can_be_sealed_before_the_opponent_has_joined(host):
    match = host.create()
    ok(match.join("a"))
    ok(match.order("a", GUARD))
    ok(match.join("b"))
    ok(match.order("b", GUARD))
    assert match.state()["view"]["turn"] == 1


@pytest.mark.rule("table-8")
def test_an_order_can_be_checked_unsealed_and_only_the_master_enters_anothers(host):
    match = host.seated(master=True)
    body = {"request": match.request("a"), "order": STRIKE}
    assert ok(match.call("POST", "/orders/check", "a", body))["order"] == STRIKE
    assert match.state("a")["sealed"] is None
    assert refusal(match.call("POST", "/orders", "b", body | {"seat": "a"})) == (403, "forbidden")
    ok(match.call("POST", "/orders", "master", body | {"seat": "a"}))
    assert match.state("master")["desk"]["a"]["sealed"] == match.state("a")["sealed"] == body


def test_a_restart_inside_a_chain_of_interrupts_resumes_with_the_same_dice_to_come(host, open_host):
    match = host.seated(setup={"life": 9})
    match.turn(a=LUNGE)
    match.turn(b={"counter": True})
    resumed = match.through(open_host("copy", copy_of=host))
    assert resumed.state("a")["request"]["detail"] == {"depth": 2}
    for way in (match, resumed):
        way.turn()
        way.turn(a=STRIKE, b=STRIKE)
    assert resumed.get("/events") == match.get("/events")


def test_a_later_release_keeps_the_history_and_asks_again_for_an_order_now_illegal(host, match, monkeypatch):
    match.turn(a=STRIKE)
    ok(match.order("a", LUNGE))
    history = match.get("/events")
    install_tiny(monkeypatch, REVISED)
    for _ in range(2):
        host.restart(down_for=60)
        assert match.get("/events")[:-1] == history
    assert match.state("a")["sealed"] is None
    assert refusal(match.order("a", LUNGE)) == (422, "illegal")
    match.turn()
    assert match.state()["view"]["turn"] == 2


@pytest.mark.logs_error("the database failed")
def test_a_failing_write_gives_503_and_changes_nothing(host, match, caplog, monkeypatch):
    ok(match.order("a", GUARD))
    before = match.state("b"), match.get("/events")

    def fail(statement, dialect, *count):
        if (sql := compiled(statement, dialect, *count)).startswith("INSERT INTO receipts"):
            raise dialect.loaded_dbapi.OperationalError("database or disk is full")
        return sql

    compiled = statements._sql
    monkeypatch.setattr(statements, "_sql", fail)
    assert refusal(match.order("b", GUARD, key="k")) == (503, "unavailable")
    assert (match.state("b"), match.get("/events")) == before
    assert "disk is full" in caplog.text
    assert "Traceback" not in caplog.text
    monkeypatch.setattr(statements, "_sql", compiled)
    host.restart()
    assert (match.state("b"), match.get("/events")) == before
    ok(match.order("b", GUARD, key="k"))
    assert match.state()["view"]["turn"] == 1
