"""Criticals are counted apart from positions, and only where a fighter can live to have them."""

import pytest

from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.solver.book_pair import Stance
from tachiai.games.gamebook.solver.criticals import Criticals
from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
from tachiai.games.gamebook.solver.library import known_solution, solve
from tachiai.games.gamebook.solver.solution import UnreachableError
from tests.games.gamebook.rules.arena import KICK, ON_GUARD, SMASH, SWEEP, SWING, fighter
from tests.games.gamebook.solver.books import rare_pairing
from tests.games.gamebook.solver.reference import Reference, highs_value
from tests.games.gamebook.solver.toys import pairing_of
from tools.ship_solutions import exploitability_of

pytestmark = pytest.mark.rule("duel-35")


def maimable(name="Ann", heal=0):
    """A smash deals 7, a kick 4 and a sweep 5. The last two bar the same move by different words."""
    pages = {
        7: {"score": 4, "critical": {"at": 7, "no": ["red"]}},
        41: {"score": 4, "critical": {"at": 4, "no": ["orange"]}},
        13: {"score": 5, "critical": {"at": 5, "no": ["down-swing"]}},
        31: {"score": 1, "critical": {"at": 2, "no": ["blue"]}},
        ON_GUARD: {"heal": heal},
    }
    return fighter(name, pages=pages, when={SMASH: 7, KICK: 41, SWEEP: 13, SWING: 31})


def ceilings(book):
    healths = schedule_for(pairing_of(book, fighter("Bob"))).game.healths[0]
    return {tuple(sorted(healths.handicaps[each])): healths.ceilings[each] for each in healths.occurring}


def test_a_critical_leaves_only_the_body_that_its_blow_does_and_one_that_no_blow_reaches_is_left_out():
    assert ceilings(maimable()) == {(): 12, (SMASH,): 8, (SWING,): 5, (SWING, SMASH): 1}


def test_one_who_heals_can_have_any_body_with_any_criticals():
    assert ceilings(maimable(heal=1)) == dict.fromkeys([(), (SMASH,), (SWING,), (SWING, SMASH)], 12)


def test_criticals_that_bar_the_same_moves_play_alike():
    criticals = Criticals(load_book(maimable()))
    assert {criticals.split(Stance(17, "close", criticals=pages)) for pages in [(41,), (13,), (13, 41)]} == {
        (Stance(17, "close"), frozenset([SMASH]))
    }


def test_a_state_that_cannot_occur_has_no_value_even_through_the_cache():
    pairing = pairing_of(maimable(), fighter("Bob", body=1))
    solve(pairing)
    position = Stance(41, "close", criticals=(41,)), Stance(ON_GUARD, "close")
    assert known_solution(pairing).value_of(position, (8, 1)) < 0
    for unreachable, body in ((position, 9), ((Stance(7, "close", criticals=(7, 41)), position[1]), 2)):
        with pytest.raises(UnreachableError):
            known_solution(pairing).value_of(unreachable, (body, 1))


@pytest.mark.parametrize("seed", [1, 2, *(pytest.param(seed, marks=pytest.mark.long) for seed in (0, 3, 4))])
def test_highs_and_the_referee_find_nothing_to_change_under_the_rarer_rules(seed):
    """Looking ahead is a contraction, so values that it moves by 1e-7 are within 1e-5 of the true ones."""
    pairing = rare_pairing(seed, body=4)
    solution, reference = solve(pairing), Reference(pairing)
    game = reference.whole_game()
    for state in sorted(game, key=repr)[:: len(game) // 150 + 1]:
        again = highs_value(reference.payoffs(game[state], solution.value_of))
        assert again == pytest.approx(solution.value_of(*state), abs=1.1e-7)
    assert all(abs(solution.value_of(*state)) <= 1 for state in game)


@pytest.mark.parametrize("heal", [0, 1])
def test_policy_iteration_finds_no_better_response_than_the_solver_admits(heal):
    solved = solve_schedule(schedule_for(pairing_of(maimable(heal=heal), maimable("Bob"))))
    assert exploitability_of(solved) < 1e-4
    assert solved.exploitability < 1e-4
