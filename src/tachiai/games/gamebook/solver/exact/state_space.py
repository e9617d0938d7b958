"""Every state that a duel can be in, as a graph."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.exact.graph import Graph
from tachiai.games.gamebook.solver.exact.health import FALLEN, Healths, healths_of
from tachiai.games.gamebook.solver.exact.links import (
    Indices,
    Links,
    Nodes,
    distinct_rows,
    legal_masks,
    links_of,
    nodes_of,
)
from tachiai.games.gamebook.solver.exact.stages import Stage, stages_of
from tachiai.games.gamebook.solver.exact.twins import twins_under
from tachiai.games.gamebook.solver.fighter_tables import Integers
from tachiai.games.gamebook.solver.tables import TransitionTables
from tachiai.text import Message

ENDINGS = (1.0, -1.0, 0.0)
WON, LOST, BOTH_DOWN = range(3)
MOST_STATES = 12_000_000


class StateSpace(NamedTuple):
    """A duel's graph of states, with what links it back to positions and healths."""

    tables: TransitionTables
    graph: Graph
    healths: tuple[Healths, Healths]
    node_of: Indices
    """For each position of the tables."""
    stages: list[Stage]
    occurs: tuple[NDArray[np.bool_], NDArray[np.bool_]]
    """For each side, [health, node]: whether a fighter can come to the node with that health."""

    @property
    def shape(self) -> tuple[int, int]:
        return self.healths[0].count, self.healths[1].count

    def to_solve(self, layers: Indices) -> NDArray[np.bool_]:
        """[layer, node]: whether the state is solved, for itself or for a twin that can occur."""
        first, second = np.divmod(layers, self.shape[1])
        rows, nodes = np.nonzero(self.occurs[0][first] & self.occurs[1][second])
        wanted = np.zeros((len(layers), self.graph.nodes), np.bool_)
        wanted[rows, self.graph.twin[self.graph.twins_from[layers[rows]] + nodes]] = True
        return wanted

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
    stages = stages_of(links.successors((one.heals, other.heals)))
    handicap = np.array(list(product(one.handicap, other.handicap)), np.uint32)
    graph = _graph(tables, nodes, handicap, _layers_after(following, nodes.harms), stages)
    occurs = _occurrences(one, following[0], links.arrivals[0]), _occurrences(other, following[1], links.arrivals[1])
    return StateSpace(tables, graph, (one, other), nodes.of_position, stages, occurs)


def _graph(
    tables: TransitionTables, nodes: Nodes, handicap: Indices, layers_after: NDArray[np.int64], stages: list[Stage]
) -> Graph:
    (layers, pair), masks = distinct_rows(handicap), legal_masks(tables)
    order = np.concatenate([stage.nodes for stage in stages])
    twins_from = (np.pad(pair, (0, len(ENDINGS))) * len(order)).astype(np.uint32)
    return Graph(
        menu=nodes.menu,
        handicap=handicap,
        legal=tables.legal.astype(np.uint8),
        legal_count=tables.legal_count.astype(np.int64),
        route=nodes.route,
        after=nodes.after,
        threats=nodes.threats,
        harm=nodes.harm,
        landing=(layers_after * len(order)).astype(np.uint32),
        twin=np.concatenate([twins_under(handicap[layer], nodes, masks, order) for layer in layers]),
        twins_from=twins_from,
        twins_on_landing=twins_from[layers_after],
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
