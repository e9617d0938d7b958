import pytest

import tachiai
from tachiai.core.causes import Correction
from tachiai.games.gamebook.bots.basis import SEARCH
from tachiai.games.gamebook.coach import words
from tachiai.games.gamebook.coach.review import Grade, review_of
from tachiai.games.gamebook.solver.library import solve
from tachiai.text import render
from tests.games.gamebook.bots.test_expert import played
from tests.games.gamebook.rules.arena import CHARGE, ESCAPE, LUNGE, WAIT, Duel
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.solver.toys import AT_RANGE, hunt, hurt_when, standoff

LUCK = {"attributes": {"luck": 1}, "boosts": {"luck": {"costs": {"luck": 1}, "modifier": 2}}}


def reviewed(duel):
    for pairing in review_of(duel.match.record()).unsolved:
        solve(pairing)
    return review_of(duel.match.record())


def test_bad_luck_costs_nothing():
    found = reviewed(Duel(*hunt()).play(WAIT, LUNGE).play(LUNGE, LUNGE))
    miss, hit = found.moments
    hunting = (1 + 1 / 1.02) / 2
    assert [miss.before["a"], miss.after["a"], hit.before["a"]] == pytest.approx([hunting] * 3, abs=1e-5)
    assert hit.after == {"a": 1, "b": 0}
    assert found.costs == pytest.approx({"a": 0, "b": 0}, abs=1e-5)
    remark = miss.remarks["a"]
    assert (remark.grade, remark.played.name, remark.in_hindsight.name) == (Grade.SOUND, "wait", "lunge")
    assert [choice.share for choice in remark.perfect] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize(("loser", "winner"), ["ab", "ba"])
def test_a_move_that_throws_away_a_draw_costs_half_a_win(loser, winner):
    moves = {loser: CHARGE, winner: WAIT}
    first, last = reviewed(Duel(*standoff()).play(WAIT, WAIT).play(**moves)).moments
    assert first.remarks[loser].cost == pytest.approx(0, abs=1e-5)
    remark = last.remarks[loser]
    assert (remark.cost, remark.grade) == (pytest.approx(0.5, abs=1e-5), Grade.BLUNDER)
    assert [choice.move for choice in remark.perfect] == [remark.in_hindsight.move] == [WAIT]
    assert last.remarks[winner].cost == pytest.approx(0, abs=1e-5)


def test_the_coach_says_when_the_books_are_a_stalemate():
    assert words.STALEMATE in words.bases_of(reviewed(Duel(*standoff()).play(CHARGE, WAIT)))
    assert words.STALEMATE not in words.bases_of(reviewed(Duel(*hunt()).play(LUNGE, LUNGE)))


def test_a_line_that_a_correction_abandoned_is_left_out():
    duel = HostedDuel(*hunt()).play(WAIT, LUNGE).play(CHARGE, LUNGE)
    duel.match.correct(Correction(back_to=duel.events("moves_revealed")[1]["step"]), keep_orders=False)
    moments = reviewed(duel.play(WAIT, WAIT)).moments
    assert [(each.number, each.remarks["b"].played.move) for each in moments] == [(1, LUNGE), (2, WAIT)]


def test_each_exchange_is_judged_by_the_books_and_bodies_of_its_time():
    duel = HostedDuel(*hunt(3)).play(WAIT, LUNGE).amend({"b.body": 1}).play(WAIT, LUNGE)
    duel.replace_book(hunt(3)[1]).play(WAIT, WAIT)
    assert len(review_of(duel.match.record()).unsolved) == 2
    first, second, _ = reviewed(duel).moments
    expected = [(1 + 0.99**2 / 1.02**3) / 2, (1 + 1 / 1.02) / 2]
    assert [first.before["a"], second.before["a"]] == pytest.approx(expected, abs=1e-5)


def test_an_escape_decides_the_result_but_not_the_chances():
    duel = Duel(*hunt()).play(WAIT, LUNGE).play(ESCAPE, WAIT)
    [moment] = reviewed(duel).moments
    assert duel.match.result["winners"] == ["b"]
    assert moment.after["a"] == pytest.approx((1 + 1 / 1.02) / 2, abs=1e-5)


def test_unsolved_books_get_an_estimate_that_sees_a_blunder():
    found = review_of(Duel(*standoff()).play(WAIT, WAIT).play(CHARGE, WAIT).match.record())
    assert (found.bases, found.unjudged) == ({SEARCH: [1, 2]}, [])
    assert [moment.remarks["a"].grade for moment in found.moments] == [Grade.SOUND, Grade.BLUNDER]


def test_an_exchange_that_a_correction_put_outside_the_solution_is_searched_and_said_to_be():
    duel = HostedDuel("witch", "ogre").play(WAIT, WAIT).amend({"a.gear.weapon": 0}).play(WAIT, WAIT).play(WAIT, WAIT)
    duel.match.act("a", {"resign": True})
    first, rest = (render(each, "en") for each in words.bases_of(review_of(duel.match.record())))
    assert first == "Exchanges 1: The coach uses the exact solution."
    assert rest.startswith("Exchanges 2–3: The solution does not hold the position, so the coach searches")


@pytest.mark.rule("duel-45")
def test_a_move_is_judged_with_its_boost():
    """Any lunge hurts Bob by 1. With luck it fells him at once."""
    ann = hurt_when((LUNGE, WAIT), (LUNGE, CHARGE), body=1) | LUCK
    bob = hurt_when(*((LUNGE, move) for move in AT_RANGE), body=3)
    duel = Duel(ann, bob)
    duel.match.submit("a", {"move": LUNGE, "boost": "luck"})
    duel.match.submit("b", {"move": WAIT})
    [moment] = review_of(duel.match.record()).moments
    remark = moment.remarks["a"]
    assert (render(words.move(remark.played), "en"), remark.cost, moment.after["a"]) == ("54 lunge with luck", 0, 1)


def test_a_bundled_duel_is_reviewed_at_once_and_its_graph_joins_up():
    match = tachiai.start("gamebook", {"edition": "old", "fighters": {"x": {"book": "ogre"}, "k": {"book": "witch"}}})
    played(match, tachiai.bot("gamebook", "random", 1), tachiai.bot("gamebook", "random", 2))
    found = review_of(match.record())
    assert (found.seats, len(found.moments)) == (("x", "k"), match.view(None)["exchanges"])
    winners = match.result["winners"]
    joins = [each.before["x"] for each in found.moments[1:]] + [float("x" in winners) if winners else 0.5]
    assert [each.after["x"] for each in found.moments] == pytest.approx(joins, abs=1e-3)


def test_what_cannot_be_coached_is_refused():
    with pytest.raises(tachiai.RecordError, match="once the duel is over"):
        review_of(Duel().match.record())
    with pytest.raises(tachiai.SetupError, match="two complete books"):
        review_of(tachiai.start("gamebook", "three-way").record())
    with pytest.raises(tachiai.RecordError, match="gamebook duel"):
        review_of(tachiai.start("dream").record())
