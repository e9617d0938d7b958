"""Changes that arrive together share a transaction, and nobody hears of one before it is durable."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from tachiai.server.matches import committer
from tachiai.server.matches.batch_thread import Batcher
from tachiai.store import seats
from tests.server.hosting import GUARD, SCOUT, STRIKE, next_of, ok, refusal
from tests.serving import eventually
from tests.store.places import on_both


@pytest.fixture
def in_one_batch(host, monkeypatch):
    """Run calls so that the committing thread gets them together, in this order. Also counts its commits."""

    def run(*calls):
        held, add, commits = [], Batcher.add, []
        event.listen(host.site.database.engine, "commit", commits.append)
        monkeypatch.setattr(Batcher, "add", lambda batcher, work: held.append((batcher, work)))
        with ThreadPoolExecutor(len(calls)) as pool:
            futures = []
            for call in calls:
                futures.append(pool.submit(call))
                eventually(lambda: len(held) == len(futures))
            monkeypatch.setattr(Batcher, "add", add)
            held[0][0]._handle([work for _, work in held])
            return [future.result() for future in futures], len(commits)

    return run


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


@pytest.mark.logs_error("a batch of changes failed")
def test_a_fault_in_the_committing_thread_stops_neither_it_nor_the_order(match, monkeypatch, caplog):
    store = committer.store

    def fail_once(*_):
        monkeypatch.setattr(committer, "store", store)
        raise ZeroDivisionError

    monkeypatch.setattr(committer, "store", fail_once)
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
