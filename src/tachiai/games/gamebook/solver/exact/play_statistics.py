"""How duels go when both sides play the solved strategy. A value of 0 cannot tell a fair fight from a stalemate."""

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.rules.setup_validation import DEFAULT_LIMIT
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.solution import PlayStatistics

DUELS = 2000


def sample_of(solved: ArraySolution) -> PlayStatistics:
    graph, chance = solved.game.graph, np.random.default_rng(0)
    states, endings, exchanges = np.full(DUELS, solved.opening, np.uint32), np.zeros(3, np.int64), 0
    for _ in range(DEFAULT_LIMIT):
        exchanges += len(states)
        states = _after_an_exchange(solved, states, chance)
        is_over = states >= graph.states
        endings += np.bincount((states[is_over] - graph.states) // graph.nodes, minlength=3)
        states = states[~is_over]
    won, lost, both_down = endings.tolist()
    return PlayStatistics(DUELS, (won, lost), both_down, len(states), exchanges / DUELS)


def _after_an_exchange(solved: ArraySolution, states: Indices, chance: np.random.Generator) -> Indices:
    graph = solved.game.graph
    distinct, index = np.unique(states, return_inverse=True)
    swept, menus = solved.equilibria_in(distinct), graph.menus_in(states)
    moves = graph.legal[menus[:, 0], drawn(swept.firsts[index], chance)]
    replies = graph.legal[menus[:, 1], drawn(swept.seconds[index], chance)]
    return graph.following(states, moves, replies)


def drawn(mixes: Floats, chance: np.random.Generator) -> NDArray[np.intp]:
    """The index of a move drawn from each row of chances."""
    sums = mixes.cumsum(axis=1)
    return np.asarray((sums <= chance.random((len(mixes), 1)) * sums[:, -1:]).sum(axis=1))
