import numpy as np
import pytest

from tachiai.core.errors import SetupError
from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
from tachiai.games.gamebook.solver.library import solve
from tachiai.games.gamebook.solver.strategy import advice_in
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT
from tests.games.gamebook.solver.books import pairing_of_printed_size, random_pairing, small_pairing
from tests.games.gamebook.solver.reference import Reference, highs_value
from tests.games.gamebook.solver.toys import hunt, hurt_when, pairing_of, standoff
from tools.ship_solutions import exploitability_of


def awkward_pairing(seed):
    """Stalemates, healing, and now and then every other rule."""
    return random_pairing(
        seed, wounds=(0.1, 0.25, 0.5)[seed % 3], heals=(0, 0.2, 0.4, 0)[seed % 4], extras=seed % 5 == 0
    )


@pytest.mark.parametrize("discount", [0.5, 0.99, 0.9999])
def test_only_an_exchange_that_does_not_end_the_duel_discounts(discount):
    one_wound = 1 / (3 - 2 * discount)
    assert solve(pairing_of(*hunt()), discount).value == pytest.approx(one_wound, abs=1e-5)
    assert solve(pairing_of(*hunt(2)), discount).value == pytest.approx(one_wound * discount * one_wound, abs=1e-5)


def test_the_value_is_for_the_first_book_in_either_order():
    pairing = pairing_of(*hunt())
    assert (solve(pairing).value, solve(pairing.swapped()).value) == pytest.approx((1 / 1.02, -1 / 1.02), abs=1e-5)


def test_the_hunter_and_the_hunted_both_pick_evenly():
    pairing = pairing_of(*hunt())
    advice = advice_in(solve(pairing), pairing.opening, (1, 1))
    assert [option.chance for side in advice.options for option in side] == pytest.approx([1 / 3] * 6)


def test_both_down_is_worth_nothing():
    doomed = hurt_when(CHARGE, WAIT, LUNGE)
    solution = solve(pairing_of(doomed, doomed))
    assert (solution.value, solution.sample.both_down) == (0, solution.sample.duels)


def test_a_stalemate_is_told_from_a_fair_fight():
    solution = solve(pairing_of(*standoff()))
    assert solution.value == pytest.approx(0, abs=1e-5)
    assert solution.sample.is_stalemate
    assert not solve(pairing_of(*hunt())).sample.is_stalemate


def test_a_wound_that_heals_at_once_fells_only_one_who_cannot_bear_it():
    hunter, _ = hunt()
    pairing = pairing_of(hunter, hurt_when(CHARGE, body=2, heal=1))
    solution = solve(pairing)
    assert (solution.value, solution.value_of(pairing.opening, (1, 1))) == pytest.approx((0, 1), abs=1e-5)


@pytest.mark.parametrize("seed", [1, 2, 17, 57])
def test_highs_finds_nothing_to_change_in_any_value(seed):
    """Looking ahead is a contraction, so values that it moves by 1e-7 are within 1e-5 of the true ones."""
    pairing = awkward_pairing(seed).with_body(2)
    solution, reference = solve(pairing), Reference(pairing)
    for state, successors in reference.whole_game().items():
        again = highs_value(reference.payoffs(successors, solution.value_of))
        assert again == pytest.approx(solution.value_of(*state), abs=1.1e-7)


@pytest.mark.long
@pytest.mark.parametrize(("seed", "discount"), [(71, 0.99), (105, 0.99), (117, 0.5)])
def test_value_iteration_with_highs_gives_the_same_values(seed, discount):
    pairing = small_pairing(seed)
    solution, expected = solve(pairing, discount), Reference(pairing, discount).values()
    assert any(0.01 < abs(value) < 0.7 for value in expected.values())
    assert {state: solution.value_of(*state) for state in expected} == pytest.approx(expected, abs=2e-5)


@pytest.mark.parametrize("discount", [0.99, 0.9999])
def test_awkward_books_are_solved(discount):
    # Newton's method alone goes round in circles on 5, 17 and 57.
    for seed in (1, 3, 5, 6, 17, 57):
        assert solve_schedule(schedule_for(awkward_pairing(seed)), discount).exploitability < 1e-4


@pytest.mark.long
@pytest.mark.parametrize(("seed", "heals"), [(1, 0), (7, 0.06)])
def test_books_of_printed_size_are_solved(seed, heals):
    schedule = schedule_for(pairing_of_printed_size(seed, heals))
    assert len(schedule.game.tables) >= 450
    assert solve_schedule(schedule).exploitability < 1e-4


def test_the_best_response_exposes_a_wrong_strategy():
    """Taking every state for a win, neither side cares what it plays. Ann then always picks alike, and never hits."""
    solved = solve_schedule(schedule_for(pairing_of(*hunt())))
    wrong = np.where(np.arange(len(solved.state_values)) < solved.game.graph.states, 1 / 0.99, solved.state_values)
    assert exploitability_of(solved) < 1e-4
    assert exploitability_of(solved._replace(state_values=wrong)) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("heals", [0, 0.4])
def test_the_number_of_threads_changes_nothing(heals):
    schedule = schedule_for(random_pairing(3, body=8, heals=heals, extras=False))
    assert np.array_equal(*(solve_schedule(schedule, threads=threads).state_values for threads in (1, 3)))


def test_progress_rises_to_the_whole_and_can_stop_the_work(cache_folder):
    def stop(share):
        if share > 0.5:
            raise TimeoutError

    shares, pairing = [], awkward_pairing(2)
    with pytest.raises(TimeoutError):
        solve(pairing, progress=stop)
    assert not cache_folder.exists()
    solve(pairing, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < shares[-1] == pytest.approx(1)


@pytest.mark.parametrize("discount", [0, 1, -0.5, float("nan"), float("inf")])
def test_a_discount_that_gives_no_one_value_is_refused(discount):
    with pytest.raises(SetupError, match="discount"):
        solve(pairing_of(*hunt()), discount)


def test_too_much_body_is_refused_before_any_memory_is_taken():
    with pytest.raises(TooLargeError, match="would fit with a body of"):
        solve(pairing_of(*hunt(1_000_000)))
