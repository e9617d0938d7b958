"""Bots on the server: none keeps another waiting, and none that fails or is lost stalls its match."""

import sys

import pytest

from tachiai.games.gamebook.web.background_solver import BackgroundSolver, SolveStatus
from tachiai.server import scheduler
from tachiai.server.errors import TooManyError
from tachiai.server.jobs.job import JobError
from tachiai.server.jobs.worker import interrupted
from tachiai.text import Message
from tests.games.gamebook.rules.arena import setup_of
from tests.games.gamebook.solver.toys import hunt, pairing_of, standoff
from tests.server.bots.held_pool import HeldPool, hold
from tests.server.hosting import ok, refusal

EXPERT = {"b": "expert"}


def has_moved(match, seat="b"):
    return seat not in match.table()["waiting"]


def test_a_bot_is_steady_unless_the_match_names_another(host):
    def seated(**fields):
        response = host.call("POST", "/api/matches", {"game": "gamebook", "setup": "three-way", **fields})
        seats = ok(host.call("GET", f"/api/matches/{ok(response, 201)['id']}/terms"))["seats"]
        return [seat["bot"] for seat in seats.values()]

    assert seated(bots={"b": None}) == [None, "steady", None]
    assert seated(bots={"b": None, "c": "random"}, bot="expert") == [None, "expert", "random"]
    unknown = host.call("POST", "/api/matches", {"game": "mecha", "bots": {"b": None}, "bot": "clever"})
    assert refusal(unknown)[0] == 422
    assert "random, steady, expert" in unknown.text


def test_a_search_holds_up_no_other_bot_no_deadline_and_no_order(host):
    searches = hold(host, "searches")
    battle, duel = host.seated("mecha", bots=EXPERT), host.seated("gamebook", bots=EXPERT)
    timed = host.seated(deadline=10)
    host.wait(10)
    assert (has_moved(battle), has_moved(duel)) == (False, True)
    assert timed.events("deadline_passed")

    ok(battle.order("a", {"plans": {}}))
    host.wait()
    assert len(searches.jobs) == 1
    searches.finish()
    host.wait()
    assert battle.state()["view"]["turn"] == 2


@pytest.mark.logs_error("gave no legal order")
def test_an_expert_that_fails_gives_way_to_steady_and_that_to_the_harmless_order(host):
    searches, bots = hold(host, "searches"), hold(host, "bots")
    battle = host.seated("mecha", bots=EXPERT, master=True)
    host.wait()
    searches.fail(interrupted())
    host.wait()
    bots.finish()
    host.wait()
    assert battle.state("master")["desk"]["b"]["sealed"]["order"]["plans"]["b"]["standing"]["target"] == "a"
    assert [(each["bot"], each["stand_in"]) for each in battle.events("bot_failed")] == [("expert", "steady")]

    duel = host.seated("gamebook", bots={"b": "steady"})
    host.wait()
    bots.jobs.pop()[0].set_result(({"move": 999}, None))
    host.wait()
    assert (has_moved(duel), bots.jobs) == (True, [])
    assert [(each["bot"], each["stand_in"]) for each in duel.events("bot_failed")] == [("steady", None)]
    assert "has failed, so the harmless order is given" in host.call("GET", f"/m/{duel.id}/board").text


@pytest.mark.logs_error("the solver failed")
def test_a_fault_in_the_solver_is_an_error_in_the_log(monkeypatch, caplog):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: True)
    long = HeldPool()
    BackgroundSolver(long).begin(pairing_of(*hunt()))
    long.fail(JobError("a fault"))
    assert [record.levelname for record in caplog.records] == ["ERROR"]


def test_an_order_for_a_request_that_has_gone_is_dropped(host):
    bots = hold(host, "bots")
    duel = host.seated("gamebook", bots=EXPERT, master=True)
    host.wait()
    asked = duel.state("master")["desk"]["b"]["request"]
    ok(duel.call("POST", "/orders", "master", {"seat": "b", "request": asked["id"], "order": asked["choices"][0]}))
    duel.turn()
    bots.finish()
    host.wait()
    assert not has_moved(duel)
    bots.finish()
    host.wait()
    assert has_moved(duel)


def test_a_bot_that_was_thinking_at_a_restart_begins_again(host):
    hold(host, "bots")
    duel = host.seated("gamebook", bots=EXPERT)
    host.wait()
    host.restart()
    host.wait()
    assert has_moved(duel)


def test_another_process_takes_over_only_when_the_one_that_thinks_has_gone_quiet(open_host, monkeypatch):
    monkeypatch.setattr(scheduler, "SECONDS_UNCLAIMED", 0)
    first, second = open_host(), open_host()
    bots, duel = hold(first, "bots"), first.seated("gamebook", bots=EXPERT)
    first.wait()
    first.wait()
    second.wait()
    assert not has_moved(duel)
    second.wait(scheduler.SECONDS_CLAIMED)
    assert has_moved(duel)

    duel.through(second).turn()
    bots.finish()
    first.wait()
    assert duel.state()["view"]["exchanges"] == 1
    assert not has_moved(duel)


def test_a_full_lane_is_tried_again_later(host, monkeypatch):
    def refuse(*_):
        raise TooManyError(Message("Busy."), 1)

    duel = host.seated("gamebook", bots=EXPERT)
    with monkeypatch.context() as patch:
        patch.setattr(host.site.jobs.bots, "submit", refuse)
        host.wait()
    assert not has_moved(duel)
    host.wait(scheduler.SECONDS_CLAIMED)
    assert has_moved(duel)


def test_the_bot_for_a_player_who_is_out_of_time_thinks_in_the_lane_too(host):
    bots, duel = hold(host, "bots"), host.seated("gamebook", deadline=10, on_deadline="bot")
    ok(duel.order("a", duel.state("a")["request"]["choices"][0]))
    host.wait(10)
    assert duel.events("deadline_passed") == []
    bots.finish()
    host.wait()
    assert [(event["seat"], event["used"]) for event in duel.events("deadline_passed")] == [("b", "bot")]


def test_only_an_expert_with_new_books_has_them_solved_and_it_plays_meanwhile(host, monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: True)
    long = HeldPool()
    monkeypatch.setattr(host.site.jobs, "long", long)
    host.seated("gamebook", bots=EXPERT)
    host.seated("gamebook", setup_of(*hunt()), bots={"b": "steady"})
    host.wait()
    assert long.jobs == []
    duels = [host.seated("gamebook", setup_of(*hunt()), bots=EXPERT) for _ in range(2)]
    host.wait()
    assert len(long.jobs) == 1
    assert all(map(has_moved, duels))


@pytest.mark.long
def test_solves_go_one_at_a_time_none_is_forgotten_and_one_that_fails_is_not_repeated():
    pytest.importorskip("numba")
    long = HeldPool()
    solves, hard, easy = BackgroundSolver(long), pairing_of(*standoff()), pairing_of(*hunt())
    assert [solves.begin(hard), solves.begin(easy), len(long.jobs)] == [SolveStatus.COMING, SolveStatus.COMING, 1]
    long.fail(interrupted())
    assert len(long.jobs) == 1
    assert [solves.begin(hard), solves.begin(easy)] == [SolveStatus.TOO_HARD, SolveStatus.COMING]
    long.finish()
    assert [solves.begin(easy), long.jobs] == [SolveStatus.SOLVED, []]


def test_without_numba_nothing_is_solved(monkeypatch):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: False)
    long = HeldPool()
    assert (BackgroundSolver(long).begin(pairing_of(*hunt())), long.jobs) == (SolveStatus.NO_SOLVER, [])


def test_a_numba_that_will_not_load_is_tried_once_and_the_operator_is_told_why(monkeypatch, caplog):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: True)
    monkeypatch.setitem(sys.modules, "numba", None)
    long = HeldPool()
    solves = BackgroundSolver(long)
    assert [solves.begin(pairing_of(*books())) for books in (hunt, standoff)] == [SolveStatus.COMING] * 2
    long.finish()
    assert (solves.begin(pairing_of(*standoff())), long.jobs) == (SolveStatus.NO_SOLVER, [])
    assert "import of numba halted" in caplog.text
