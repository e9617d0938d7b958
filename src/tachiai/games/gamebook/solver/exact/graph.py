"""The whole game: positions and healths together.

A layer is a pair of healths, and a node stands for all the positions that play alike. State number
`layer * nodes + node` indexes an array of values, which ends with three more layers for the ways that a duel ends.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.exact.health import FALLEN, Healths, healths_of
from tachiai.games.gamebook.solver.exact.links import Indices, Links, Nodes, links_of, nodes_of
from tachiai.games.gamebook.solver.fighter_tables import Integers
from tachiai.games.gamebook.solver.tables import TransitionTables
from tachiai.text import Message

ENDINGS = (1.0, -1.0, 0.0)
WON, LOST, BOTH_DOWN = range(3)
MOST_STATES = 12_000_000


class Graph(NamedTuple):
    """From a node in a layer, the orders i and j lead to this state:

        landing[layer, harm[threats[node], i, j]] + after[route[node], i, j]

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

    @property
    def nodes(self) -> int:
        return len(self.route)

    @property
    def states(self) -> int:
        return len(self.landing) * self.nodes

    @property
    def most_moves(self) -> int:
        return int(self.legal.shape[1])

    def menus_in(self, states: Indices) -> Indices:
        """[state, side]: the row of `legal`."""
        layers, nodes = np.divmod(states, self.nodes)
        return self.menu[nodes] + self.handicap[layers]


class StateSpace(NamedTuple):
    """A duel's graph of states, with what links it back to positions and healths."""

    tables: TransitionTables
    graph: Graph
    healths: tuple[Healths, Healths]
    node_of: Indices
    """For each position of the tables."""
    successors: list[list[int]]
    """For each node, those that can follow it with no harm but to a fighter who heals."""
    occurs: tuple[NDArray[np.bool_], NDArray[np.bool_]]
    """For each side, [health, node]: whether a fighter can come to the node with that health."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.healths[0].count, self.healths[1].count

    @property
    def occurring(self) -> int:
        """How many of the states are solved."""
        return int(self.occurs[0].sum(axis=0) @ self.occurs[1].sum(axis=0))

    def values(self, discount: float) -> NDArray[np.float64]:
        """Zero for each state. An ending is not discounted, so its entry undoes the discount."""
        values = np.zeros(self.graph.states + len(ENDINGS) * self.graph.nodes)
        values[self.graph.states :] = np.repeat(ENDINGS, self.graph.nodes) / discount
        return values


def state_space_of(tables: TransitionTables) -> StateSpace:
    nodes = nodes_of(tables)
    links = links_of(tables, nodes)
    one, other = (_healths(tables, nodes, links, side) for side in (0, 1))
    states_a_layer = max(len(nodes.route), len(nodes.harms))
    if one.count * other.count * states_a_layer > MOST_STATES:
        body = int((MOST_STATES / states_a_layer) ** 0.5)
        raise TooLargeError(Message("This duel is too large to solve. It would fit with a body of {body}.", body=body))
    following = [each.after(nodes.wounds[side]) for side, each in enumerate((one, other))]
    graph = Graph(
        menu=nodes.menu,
        handicap=np.stack(np.meshgrid(one.handicap, other.handicap, indexing="ij"), -1)
        .reshape(-1, 2)
        .astype(np.uint32),
        legal=tables.legal.astype(np.uint8),
        legal_count=tables.legal_count.astype(np.int64),
        route=nodes.route,
        after=nodes.after,
        threats=nodes.threats,
        harm=nodes.harm,
        landing=(_layers_after(following, nodes.harms) * len(nodes.route)).astype(np.uint32),
    )
    occurs = _occurrences(one, following[0], links.arrivals[0]), _occurrences(other, following[1], links.arrivals[1])
    return StateSpace(
        tables, graph, (one, other), nodes.of_position, links.successors((one.heals, other.heals)), occurs
    )


def _healths(tables: TransitionTables, nodes: Nodes, links: Links, side: int) -> Healths:
    wounds = nodes.wounds[side][links.arrivals[side].any(axis=0)]
    return healths_of(tables.pairing.bodies[side], wounds, tables.handicaps[side], tables.worsening[side])


def _layers_after(following: list[NDArray[np.int64]], harms: Integers) -> NDArray[np.int64]:
    """[layer, harm]."""
    first, second = following[0][:, None, harms[:, 0]], following[1][None, :, harms[:, 1]]
    height, width = len(following[0]), len(following[1])
    endings = np.where(first == FALLEN, np.where(second == FALLEN, BOTH_DOWN, LOST), WON) + height * width
    return np.where((first == FALLEN) | (second == FALLEN), endings, first * width + second).reshape(-1, len(harms))


def _occurrences(healths: Healths, following: NDArray[np.int64], arrivals: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """With no handicap every state counts, so that the solution has it after any correction of body."""
    results = np.zeros((healths.count + 1, following.shape[1]), np.float32)
    results[following, np.arange(following.shape[1])] = 1
    return np.asarray((results[:FALLEN] @ arrivals.T > 0) | (healths.handicap == 0)[:, None])
