"""The whole game: positions and healths together.

A layer is a pair of healths, and a node stands for all the positions that play alike. State number
`layer * nodes + node` indexes an array of values, which ends with three more layers for the ways that a duel ends.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tachiai.games.gamebook.solver.exact.links import Indices


class Graph(NamedTuple):
    """From a node in a layer, the orders i and j do the harm h = harm[threats[node], i, j], and lead to this state:

        landing[layer, h] + twin[twins_on_landing[layer, h] + after[route[node], i, j]]

    A side's row of `legal` and `legal_count` is menu[node, side] + handicap[layer, side].
    """

    menu: Indices
    handicap: Indices
    legal: NDArray[np.uint8]
    legal_count: NDArray[np.int64]
    route: Indices
    after: Indices
    threats: Indices
    harm: Indices
    landing: Indices
    twin: Indices
    """For each pair of handicaps and each node, the node that is solved in its place."""
    twins_from: Indices
    """For each layer, where its part of `twin` starts."""
    twins_on_landing: Indices

    @property
    def nodes(self) -> int:
        return len(self.route)

    @property
    def states(self) -> int:
        return len(self.landing) * self.nodes

    @property
    def most_moves(self) -> int:
        return int(self.legal.shape[1])

    def state(self, layers: ArrayLike, nodes: ArrayLike) -> Indices:
        """The states that are solved for these nodes in these layers."""
        layers = np.asarray(layers, np.uint32)
        return np.asarray(layers * np.uint32(self.nodes) + self.twin[self.twins_from[layers] + nodes])

    def menus_in(self, states: Indices) -> Indices:
        """[state, side]: the row of `legal`."""
        layers, nodes = np.divmod(states, self.nodes)
        return self.menu[nodes] + self.handicap[layers]

    def following(self, states: Indices, orders: NDArray[np.uint8], replies: NDArray[np.uint8]) -> Indices:
        layers, nodes = np.divmod(states, self.nodes)
        landing = self.landing[layers, self.harm[self.threats[nodes], orders, replies]]
        return self.state(landing // self.nodes, self.after[self.route[nodes], orders, replies])
