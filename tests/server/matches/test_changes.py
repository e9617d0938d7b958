"""A change runs once under its match's lock, shares a transaction with others, and is durable before it is heard of."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from tachiai.server.matches import writer
from tachiai.server.matches.worker_thread import WorkerThread
from tachiai.store import matches, seats
from tachiai.table import orders
from tests.server.hosting import GUARD, SCOUT, STRIKE, next_of, ok, refusal
from tests.serving import eventually
from tests.store.places import on_both


@pytest.fixture
def in_one_batch(host, monkeypatch):
    """Run calls so that their changes arrive together, in order. Gives their answers or errors, and the commits."""

    def run(*calls):
        held, wake, commits = [], WorkerThread.wake, []
        event.listen(host.site.database.engine, "commit", commits.append)
        monkeypatch.setattr(WorkerThread, "wake", lambda worker: held.append(worker))
        with ThreadPoolExecutor(len(calls)) as pool:
            futures = []
            for call in calls:
                futures.append(pool.submit(call))
                eventually(lambda: len(held) == len(futures))
            monkeypatch.setattr(WorkerThread, "wake", wake)
            held[0].wake()
            return [future.exception() or future.result() for future in futures], len(commits)

    monkeypatch.setattr("tachiai.server.matches.worker_thread.SLOW_SECONDS", 1)
    return run


@pytest.fixture
def given(monkeypatch):
    """The move of every order that is tried, once for each try."""
    tried, give_order = [], orders.give_order

    def counting(table, actor, request, order, seat):
        tried.append(order["move"])
        give_order(table, actor, request, order, seat)

    monkeypatch.setattr(orders, "give_order", counting)
    return tried


def divide_by_zero(*_):
    raise ZeroDivisionError


def ordering(match, seat, order, **fields):
    return lambda: match.order(seat, order, f"{seat}-1", **fields)


@on_both
def test_orders_and_acts_to_several_matches_take_one_commit(host, in_one_batch):
    first, second, third = (host.seated() for _ in range(3))
    calls = [ordering(match, seat, GUARD, key="k") for seat in "ab" for match in (first, second)]
    answers, commits = in_one_batch(*calls, lambda: third.act("a", {"pray": True}))
    assert ([answer.status_code for answer in answers], commits) == ([200] * 5, 1)
    host.restart()
    assert [match.state()["view"]["turn"] for match in (first, second)] == [1, 1]
    assert len(third.events("rolled")) == 1


@on_both
def test_a_retry_or_a_bad_order_in_a_batch_harms_no_other(host, in_one_batch):
    retried, plain = host.seated(), host.seated()
    ok(retried.order("a", STRIKE, key="first"))
    ok(retried.order("a", SCOUT, key="second"))
    answers, _ = in_one_batch(
        ordering(plain, "a", STRIKE),
        ordering(retried, "a", STRIKE, key="first"),
        ordering(retried, "b", GUARD, key="first"),
        ordering(plain, "b", {"move": "fly"}),
    )
    assert [answer.status_code for answer in answers] == [200, 200, 200, 422]
    assert [each["move"] for each in retried.events("moved")] == ["scout", "guard"]
    assert (plain.state("a")["sealed"]["order"], plain.table()["waiting"]) == (STRIKE, ["b"])


def test_an_order_and_an_act_to_one_match_in_one_batch_both_count(match, in_one_batch):
    answers, _ = in_one_batch(ordering(match, "a", STRIKE), lambda: match.act("b", {"pray": True}))
    assert [answer.status_code for answer in answers] == [200, 200]
    assert (match.state("a")["sealed"]["order"], len(match.events("rolled"))) == (STRIKE, 1)


@on_both
def test_an_order_is_tried_once_whether_it_is_accepted_refused_or_for_a_match_not_in_memory(host, match, given):
    ok(match.order("a", STRIKE, key="1"))
    ok(match.order("a", {"move": "fly"}, key="2"), 422)
    host.restart()
    with match.socket("b") as socket:
        socket.send_json({"request": "b-1", "order": {"move": "swim"}})
        assert next_of(socket, "ack", "error")["status"] == 422
    host.restart()
    ok(match.order("b", GUARD, "b-1"))
    assert given == ["strike", "fly", "swim", "guard"]


@on_both
def test_an_exception_reaches_its_own_caller_and_leaves_nothing_of_its_change(host, in_one_batch, given):
    match, other, runs = host.seated(), host.seated(), []

    def fail_halfway(change):
        runs.append(change)
        change.table.match.submit("a", SCOUT)
        divide_by_zero()

    answers, commits = in_one_batch(
        ordering(match, "a", STRIKE),
        lambda: host.site.matches.change(match.id, fail_halfway),
        ordering(match, "b", GUARD),
        ordering(other, "a", SCOUT),
    )
    assert isinstance(answers.pop(1), ZeroDivisionError)
    assert ([answer.status_code for answer in answers], commits) == ([200] * 3, 1)
    assert (len(runs), given) == (1, ["strike", "guard", "scout"])
    host.restart()
    assert [each["move"] for each in match.events("moved")] == ["strike", "guard"]


@on_both
def test_a_write_that_fails_in_the_transaction_fails_its_own_change_alone(host, in_one_batch, given):
    match, other, runs = host.seated(), host.seated(), []

    def fail_when_stored(change):
        runs.append(change)
        change.table.match.submit("a", SCOUT)
        change.writes.append(divide_by_zero)

    answers, _ = in_one_batch(
        ordering(match, "a", STRIKE),
        lambda: host.site.matches.change(match.id, fail_when_stored),
        ordering(match, "b", GUARD),
        ordering(other, "a", SCOUT),
    )
    assert isinstance(answers.pop(1), ZeroDivisionError)
    assert [answer.status_code for answer in answers] == [200] * 3
    assert (len(runs), sorted(given)) == (1, ["guard", "scout", "strike"])
    host.restart()
    assert [each["move"] for each in match.events("moved")] == ["strike", "guard"]
    assert other.table()["waiting"] == ["b"]


@on_both
def test_a_double_click_in_one_batch_is_one_act(match, in_one_batch):
    def pray():
        return match.act("a", {"pray": True}, key="amen")

    answers, _ = in_one_batch(pray, pray, ordering(match, "b", GUARD))
    assert [answer.status_code for answer in answers] == [200] * 3
    assert (len(match.events("rolled")), match.table()["waiting"]) == (1, ["a"])


def test_a_refusal_that_rests_on_a_change_which_is_not_stored_is_judged_again(match, in_one_batch):
    ok(match.order("a", STRIKE, key="first"))
    # The retry would end the turn, and so make the last order stale, were its key not known.
    ok(match.act("b", {"pray": True}, key="used"))
    answers, _ = in_one_batch(ordering(match, "b", GUARD, key="used"), ordering(match, "a", SCOUT))
    assert [answer.status_code for answer in answers] == [200, 200]
    assert (match.state("a")["sealed"]["order"], match.table()["waiting"]) == (SCOUT, ["b"])


def test_a_token_stops_working_within_the_batch_that_takes_its_seat(host, in_one_batch):
    match = host.seated(master=True)
    answers, _ = in_one_batch(lambda: match.command("master", "hand_to_bot", seat="a"), ordering(match, "a", STRIKE))
    assert [answer.status_code for answer in answers] == [200, 401]


@on_both
def test_a_copy_that_another_process_has_left_behind_is_never_judged_by(match, open_host, given):
    elsewhere = match.through(open_host())
    ok(elsewhere.order("a", STRIKE))
    ok(match.order("b", GUARD, "b-1"))
    ok(elsewhere.order("a", GUARD, "a-2"))
    ok(elsewhere.order("b", GUARD, "b-2"))
    # In this process's copy the first is still open, and the second not yet.
    assert refusal(match.order("a", SCOUT, "a-2")) == (409, "stale")
    ok(elsewhere.order("a", GUARD, "a-3"))
    ok(elsewhere.order("b", GUARD, "b-3"))
    ok(match.order("a", SCOUT, "a-4"))
    assert given == ["strike", "guard", "guard", "guard", "scout", "guard", "guard", "scout"]


def test_a_slow_change_holds_up_only_its_own_match_and_is_not_overtaken(host):
    slow, other, runs = host.seated(), host.seated(), []
    has_begun, may_end = threading.Event(), threading.Event()

    def take_long(change):
        runs.append(change)
        has_begun.set()
        assert may_end.wait(20)
        change.table.match.submit("a", STRIKE)

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(host.site.matches.change, slow.id, take_long)
        assert has_begun.wait(20)
        second = pool.submit(slow.order, "a", SCOUT, "a-1")
        other.turn()
        ok(slow.call("PUT", "/draft", "b", {"request": "b-1", "order": GUARD}))
        ok(slow.say("b", "Still there?"), 201)
        assert not second.done()
        may_end.set()
        first.result(), ok(second.result())
    assert (len(runs), slow.state("a")["sealed"]["order"], slow.state("b")["draft"]["order"]) == (1, SCOUT, GUARD)


def test_a_change_that_waits_for_another_fails_instead_of_hanging(host, match):
    with pytest.raises(RuntimeError, match="cannot wait"):
        host.site.matches.change(match.id, lambda _: host.site.matches.change(match.id, print))


def test_an_order_to_a_match_that_another_process_has_moved_is_judged_afresh(match, open_host):
    ok(match.through(open_host()).order("a", STRIKE))
    ok(match.order("b", GUARD, "b-1"))
    assert [each["move"] for each in match.events("moved")] == ["strike", "guard"]


def test_nobody_hears_of_an_order_until_its_commit_has_returned(host, match):
    is_committing, may_commit = threading.Event(), threading.Event()

    def slow_disk(_):
        is_committing.set()
        assert may_commit.wait(20)

    with match.socket("a") as own, match.socket("b") as other:
        own.receive_json(), other.receive_json()
        event.listen(host.site.database.engine, "commit", slow_disk)
        own.send_json({"request": "a-1", "order": STRIKE})
        assert is_committing.wait(20)
        assert match.table()["waiting"] == ["a", "b"]
        other.send_json({"type": "ping"})
        assert other.receive_json() == {"type": "pong"}
        assert own._send_rx.statistics().current_buffer_used == 0
        may_commit.set()
        assert next_of(own, "ack", "error")["type"] == "ack"
        assert other.receive_json()["table"]["waiting"] == ["b"]


@pytest.mark.parametrize(("module", "step"), [(matches, "stamps"), (orders, "give_order"), (writer, "_write")])
@pytest.mark.parametrize("way", ["post", "socket"])
def test_a_fault_at_any_step_reaches_the_caller_and_the_next_order_is_taken(match, monkeypatch, module, step, way):
    def fail(*_):
        raise RecursionError  # which is a RuntimeError, as a closed socket's error is

    def order_by_socket():
        with match.socket("a") as socket:
            socket.receive_json()
            patch.setattr(module, step, fail)
            socket.send_json({"request": "a-1", "order": STRIKE})
            socket.receive_json()

    def order_by_post():
        patch.setattr(module, step, fail)
        match.order("a", STRIKE, "a-1")

    with monkeypatch.context() as patch, pytest.raises(RecursionError):
        order_by_post() if way == "post" else order_by_socket()
    assert match.table()["waiting"] == ["a", "b"]
    ok(match.order("a", STRIKE))
    assert match.table()["waiting"] == ["b"]


@pytest.mark.logs_error("could not be shown")
def test_a_fault_after_the_commit_is_logged_and_the_order_is_acknowledged(host, match, caplog):
    host.site.matches.queue.listeners.append(divide_by_zero)
    ok(match.order("a", STRIKE))
    assert match.table()["waiting"] == ["b"]
    assert "ZeroDivisionError" in caplog.text


def test_a_draft_or_a_revocation_by_another_process_is_noticed(host, match, open_host):
    elsewhere = open_host()
    ok(match.through(elsewhere).call("PUT", "/draft", "a", {"request": "a-1", "order": SCOUT}))
    with match.socket("a") as socket:
        assert socket.receive_json()["draft"]["order"] == SCOUT
        ok(match.through(elsewhere).call("PUT", "/draft", "a", {"request": "a-1", "order": STRIKE}))
        ok(match.order("b", GUARD, "b-1"))
        assert socket.receive_json()["draft"]["order"] == STRIKE
    with elsewhere.site.database.writing() as connection:
        seats.revoke_everywhere(connection, "a")
    assert refusal(match.order("a", GUARD, "a-1")) == (401, "bad_token")
