"""A solution as arrays, for those who read much of it."""

from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.book_pair import Bodies
from tachiai.games.gamebook.solver.exact.graph import Game, Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats, desk_for
from tachiai.games.gamebook.solver.exact.newton import Outlook, blank_outlook
from tachiai.games.gamebook.solver.exact.sweeps import equilibria
from tachiai.games.gamebook.solver.tables import OPENING, Tables


class Solved(NamedTuple):
    tables: Tables
    game: Game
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

    def values(self) -> Floats:
        """[position, first body - 1, second body - 1], to the first fighter."""
        return self.node_values()[self.game.node_of]

    def mixes(self, bodies: Bodies) -> Floats:
        """[position, side, k]: the chance of the k-th legal move, with this much body left."""
        nodes, layer = self.game.graph.nodes, (bodies[0] - 1) * self.game.bodies[1] + bodies[1] - 1
        outlook = self.outlook(np.arange(layer * nodes, (layer + 1) * nodes, dtype=np.uint32))
        return np.stack([outlook.firsts, outlook.seconds], axis=1)[self.game.node_of]

    def outlook(self, states: Indices) -> Outlook:
        graph = self.game.graph
        outlook, hints = blank_outlook(len(states), graph.most_moves), np.zeros((len(states), 2), np.uint32)
        equilibria(graph, desk_for(graph.most_moves), self.state_values, states, hints, *outlook)
        return outlook
