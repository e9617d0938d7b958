"""After a change to a bundled book or to the rules, run `python -m tools.ship_solutions`."""

import random

import pytest

from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import known_solution, shipped_files, solve
from tests.games.gamebook.solver.reference import Reference, highs_value
from tools.ship_solutions import STEPS, bundled_pairings

PAIRINGS = bundled_pairings()


def test_what_is_shipped_is_for_todays_books_and_is_small():
    assert shipped_files().keys() == {key_of(pairing).name for pairing in PAIRINGS.values()}
    sizes = {file.name: file.stat().st_size for file in shipped_files().values()}
    # Counts, effects and criticals give these two many more positions.
    intricate = sum(size for name, size in sizes.items() if "shinobi" in name or "bandit" in name)
    assert sum(sizes.values()) - intricate < 2_500_000
    assert intricate < 6_000_000


@pytest.mark.parametrize("name", PAIRINGS)
def test_each_bundled_pair_is_fair_and_is_no_stalemate(name):
    solution = known_solution(PAIRINGS[name])
    assert abs(solution.value) <= 0.3
    assert solution.sample.unfinished == 0
    assert solution.exploitability < 0.04


@pytest.mark.long
@pytest.mark.parametrize("name", PAIRINGS)
def test_the_shipped_values_follow_from_todays_rules(name):
    pairing, chance = PAIRINGS[name], random.Random(name)
    solution, reference = known_solution(pairing), Reference(pairing)
    state = reference.opening
    for _ in range(3):
        successors = reference.successors(state)
        again = highs_value(reference.payoffs(successors, solution.value_of))
        assert again == pytest.approx(solution.value_of(*state), abs=1 / STEPS)
        state = chance.choice([each for row in successors for each in row if isinstance(each, tuple)])


@pytest.mark.long
@pytest.mark.parametrize("name", ["ogre-duellist"])
def test_a_fresh_solve_agrees_with_what_is_shipped(name):
    pairing = PAIRINGS[name]
    shipped, fresh = known_solution(pairing), solve(pairing)
    assert fresh.exploitability < 1e-4
    assert shipped.value == pytest.approx(fresh.value, abs=1 / STEPS)
    assert fresh.sample.unfinished == 0
