"""A solution as NumPy arrays, for code that reads many states at once."""

from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.exact.graph import Indices, StateSpace
from tachiai.games.gamebook.solver.exact.matrix_games import Floats, workspace_for
from tachiai.games.gamebook.solver.exact.newton import SweepResult, blank_sweep_result
from tachiai.games.gamebook.solver.exact.sweeps import equilibria
from tachiai.games.gamebook.solver.tables import OPENING, TransitionTables


class ArraySolution(NamedTuple):
    tables: TransitionTables
    game: StateSpace
    discount: float
    state_values: Floats
    """As the graph numbers them."""
    exploitability: float

    @property
    def opening(self) -> int:
        graph = self.game.graph
        return graph.states - graph.nodes + int(self.game.node_of[OPENING])

    @property
    def value(self) -> float:
        return float(self.state_values[self.opening])

    def node_values(self) -> Floats:
        """[node, first body - 1, second body - 1], to the first fighter."""
        return self.state_values[: self.game.graph.states].reshape(*self.game.bodies, -1).transpose(2, 0, 1)

    def equilibria_in(self, states: Indices) -> SweepResult:
        graph = self.game.graph
        swept, hints = blank_sweep_result(len(states), graph.most_moves), np.zeros((len(states), 2), np.uint32)
        equilibria(graph, workspace_for(graph.most_moves), self.state_values, states, hints, *swept)
        return swept
