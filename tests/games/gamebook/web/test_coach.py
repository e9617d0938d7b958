"""The coach's page, and the coach in the terminal."""

import io
import json
import re
import sys

import pytest

from tachiai.cli import app
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT, setup_of
from tests.games.gamebook.solver.toys import standoff
from tests.server.bots.held_pool import HeldPool
from tests.server.hosting import RESIGN, ok


def coach_page(match, seat=None, language="en"):
    return match.host.call("GET", f"/m/{match.id}/coach?lang={language}", player=match.players.get(seat))


def text_of(response, status=200):
    assert response.status_code == status, response.text
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())


def lost_standoff(host):
    """Waiting holds the draw, and Bob's lunge throws it away."""
    match = host.seated("gamebook", setup_of(*standoff()))
    match.turn(a={"move": WAIT}, b={"move": WAIT})
    match.turn(a={"move": WAIT}, b={"move": LUNGE})
    return match


def test_it_speaks_only_after_a_duel_of_one_on_one(host):
    duel = host.seated("gamebook", master=True)
    assert "only once the duel is over" in text_of(coach_page(duel, "master"), 409)
    assert "/coach" not in host.call("GET", f"/m/{duel.id}", player=duel.players["a"]).text
    assert "only gamebook duels" in text_of(coach_page(host.seated("mecha"), "a"), 409)
    melee = host.seated("gamebook", "three-way")
    ok(melee.act("a", RESIGN))
    ok(melee.act("b", RESIGN))
    assert "two complete books" in text_of(coach_page(melee, "a"), 422)
    assert "/coach" not in host.call("GET", f"/m/{melee.id}", player=melee.players["a"]).text
    ok(duel.act("a", RESIGN))
    assert "nothing to review" in text_of(coach_page(duel, "a"))


@pytest.mark.parametrize(("spectators", "status"), [(True, 200), (False, 403)])
def test_a_duel_of_bundled_books_is_reviewed_for_whoever_may_watch(host, spectators, status):
    duel = host.seated("gamebook", spectators=spectators)
    for seat in "ab":
        ok(duel.order(seat, {"move": CHARGE}))
    ok(duel.act("a", RESIGN))
    assert "Winning chances of Skeleton" in text_of(coach_page(duel, "b"))
    assert coach_page(duel).status_code == status


def test_a_spectator_gets_no_review_of_the_players_own_books(host):
    duel = lost_standoff(host)
    assert "for those who played" in text_of(coach_page(duel), 403)
    assert "/coach" not in host.call("GET", f"/m/{duel.id}").text


def test_without_numba_a_player_gets_an_estimate_and_only_the_operator_hears_of_numba(host, monkeypatch, caplog):
    monkeypatch.setattr("tachiai.games.gamebook.web.background_solver.can_solve", lambda: False)
    text = text_of(coach_page(lost_standoff(host), "b"))
    assert "the coach searches two exchanges ahead" in text
    assert "Exchange 2 Estimate" in text
    assert "54 lunge ?? Blunder" in text
    assert not re.search("pip|numba", text)
    assert "`solver` extra" in caplog.text


@pytest.mark.long
def test_new_books_are_solved_and_a_move_that_throws_away_a_draw_costs_50_points(host, monkeypatch):
    pytest.importorskip("numba")
    duel, long = lost_standoff(host), HeldPool()
    monkeypatch.setattr(host.site.jobs, "long", long)
    assert "will then change by itself" in text_of(coach_page(duel, "b"))
    long.finish()
    page = coach_page(duel, "b")
    assert "The coach uses the exact solution." in page.text
    assert "Estimate" not in page.text
    assert 'points="0.0,50.0 50.0,50.0 100.0,100.0"' in page.text
    assert "Bob 50% → 0% Bob 54 lunge ?? Blunder −50.0 Better: 52 wait (100%)" in text_of(page)
    assert "大悪手 −50.0 より良い行動：52 wait（100%）" in text_of(coach_page(duel, "b", "ja"))


def play(monkeypatch, capsys, lines, *arguments):
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
    assert app.run(["play", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_the_terminal_reviews_a_duel_against_the_expert_unless_told_not_to(monkeypatch, capsys):
    arguments = [CHARGE, "resign"], "knight", "knight", "--bot", "expert", "--seed", 1
    duel, _, review = play(monkeypatch, capsys, *arguments).partition("The coach's review.")
    assert duel.count("The expert plays by the exact solution") == 1
    assert "The coach uses the exact solution." in review
    assert "##########..........  50%" in review
    assert f"Knight A, {CHARGE} " in review
    assert "coach" not in play(monkeypatch, capsys, *arguments, "--no-coach")


@pytest.mark.long
def test_the_terminal_solves_new_books_only_when_asked(monkeypatch, capsys, tmp_path):
    pytest.importorskip("numba")
    book = tmp_path / "book.json"
    book.write_text(json.dumps(setup_of(*standoff())["fighters"]["a"]["book"]))
    arguments = [WAIT, LUNGE], book, book, "--two-players"
    estimated = play(monkeypatch, capsys, *arguments)
    assert "rough estimates" in estimated
    assert "With --coach" in estimated
    assert "Ann B, 54 lunge: Blunder (-50.0)" in play(monkeypatch, capsys, *arguments, "--coach")
