"""Both solvers of one matrix game. A pair of mixes that neither side can beat proves its own value."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.games.gamebook.solver import matrix_game
from tachiai.games.gamebook.solver.exact.matrix_games import solve_matrix, workspace_for


def compiled(payoffs):
    rows, columns = payoffs.shape
    desk = workspace_for(max(rows, columns))
    desk.payoffs[:rows, :columns], desk.admitted[:, 0] = payoffs, 1
    solve_matrix(desk, rows, columns)
    return desk.mixes[0, :rows], desk.mixes[1, :columns]


def plain(payoffs):
    return matrix_game.equilibrium(payoffs.tolist())


both = pytest.mark.parametrize("solve", [compiled, plain])


@both
def test_a_weighted_rock_paper_scissors_has_its_textbook_mix(solve):
    rows, columns = solve(np.array([[0, -1, 2], [1, 0, -3], [-2, 3, 0]]) / 3)
    assert list(columns) == pytest.approx([3 / 6, 2 / 6, 1 / 6])
    assert list(rows) == pytest.approx([3 / 6, 2 / 6, 1 / 6])


@both
@settings(max_examples=120)
@given(st.integers(0, 2**32), st.integers(1, 24), st.integers(1, 24), st.sampled_from([0, 1e-13, 1e-10, 1e-7, 0.05]))
def test_ties_repeated_moves_and_near_ties_are_solved(solve, seed, height, width, noise):
    chance = np.random.default_rng(seed)
    distinct = chance.choice([-0.9, 0, 0, 0.9], (12, 12))
    payoffs = distinct[np.ix_(chance.integers(12, size=height), chance.integers(12, size=width))]
    payoffs += noise * chance.random((height, width))
    rows, columns = map(np.array, solve(payoffs))
    assert min(rows.min(), columns.min()) >= 0
    assert (rows.sum(), columns.sum()) == pytest.approx((1, 1))
    assert (payoffs @ columns).max() - (rows @ payoffs).min() < 1e-6
