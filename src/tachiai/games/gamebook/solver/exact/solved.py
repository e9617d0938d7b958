"""A solution as NumPy arrays, for code that reads many states at once."""

from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats, workspace_for
from tachiai.games.gamebook.solver.exact.newton import SweepResult, blank_sweep_result
from tachiai.games.gamebook.solver.exact.state_space import StateSpace
from tachiai.games.gamebook.solver.exact.sweeps import equilibria
from tachiai.games.gamebook.solver.tables import OPENING, TransitionTables


class ArraySolution(NamedTuple):
    game: StateSpace
    discount: float
    state_values: Floats
    """As the graph numbers them."""
    exploitability: float

    @property
    def tables(self) -> TransitionTables:
        return self.game.tables

    @property
    def opening(self) -> int:
        first, second = self.tables.pairing.bodies
        layer = (first - 1) * self.game.shape[1] + second - 1
        return int(self.game.graph.state(layer, self.game.node_of[OPENING]))

    @property
    def value(self) -> float:
        return float(self.state_values[self.opening])

    def node_values(self, handicap: int = 0, their_handicap: int = 0) -> Floats:
        """[node, first body - 1, second body - 1], to the first fighter. It is NaN where the state cannot occur."""
        game = self.game
        first, second = game.healths[0].with_handicap(handicap), game.healths[1].with_handicap(their_handicap)
        layers = np.arange(len(game.graph.landing)).reshape(game.shape)[first, second, None]
        values = self.state_values[game.graph.state(layers, np.arange(game.graph.nodes))]
        return np.where(game.occurs[0][first, None] & game.occurs[1][None, second], values, np.nan).transpose(2, 0, 1)

    def equilibria_in(self, states: Indices) -> SweepResult:
        graph = self.game.graph
        swept, hints = blank_sweep_result(len(states), graph.most_moves), np.zeros((len(states), 2), np.uint32)
        equilibria(graph, workspace_for(graph.most_moves), self.state_values, states, hints, *swept, 0.0)
        return swept
