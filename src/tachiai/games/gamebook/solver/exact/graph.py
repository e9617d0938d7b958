"""The whole game: positions and body points together.

A layer is a pair of body points, and a node stands for all the positions that play alike. State number
`layer * nodes + node` indexes an array of values, which ends with three more layers for the ways that a duel ends.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.book_pair import Bodies, TooLargeError
from tachiai.games.gamebook.solver.tables import TransitionTables
from tachiai.text import Message

Indices = NDArray[np.uint32]
ENDINGS = (1.0, -1.0, 0.0)
WON, LOST, BOTH_DOWN = range(3)
MOST_STATES = 12_000_000


class Graph(NamedTuple):
    """From a node in a layer, the moves i and j lead to this state:

    landing[layer, effect[threats[node], i, j]] + after[route[node], i, j]
    """

    legal: NDArray[np.uint8]
    legal_count: NDArray[np.int64]
    route: Indices
    after: Indices
    threats: Indices
    effect: Indices
    landing: Indices

    @property
    def nodes(self) -> int:
        return len(self.route)

    @property
    def states(self) -> int:
        return len(self.landing) * self.nodes

    @property
    def most_moves(self) -> int:
        return int(self.legal.shape[2])


class StateSpace(NamedTuple):
    """A duel's graph of states, with what links it back to positions and body points."""

    graph: Graph
    bodies: Bodies
    node_of: Indices
    """For each position of the tables."""
    gains: NDArray[np.int64]
    """[effect, side]: the body that a fighter gains, if neither the floor nor the maximum is met."""

    def values(self, discount: float) -> NDArray[np.float64]:
        """Zero for each state. An ending is not discounted, so its entry undoes the discount."""
        return np.concatenate([np.zeros(self.graph.states), np.repeat(ENDINGS, self.graph.nodes) / discount])


def state_space_of(tables: TransitionTables) -> StateSpace:
    bodies = tables.pairing.bodies
    pairs, threats = _distinct_rows(tables.threat)
    alike = [tables.route, threats.astype(np.int32), tables.legal_count, tables.legal.reshape(len(tables), -1)]
    nodes, node_of = _distinct_rows(np.column_stack(alike))
    effects, effect = _effects(tables, tables.threat[pairs])
    states_a_layer = max(len(nodes), len(effects))
    if bodies[0] * bodies[1] * states_a_layer > MOST_STATES:
        body = int((MOST_STATES / states_a_layer) ** 0.5)
        raise TooLargeError(Message("This duel is too large to solve. It would fit with a body of {body}.", body=body))
    graph = Graph(
        legal=tables.legal[nodes].astype(np.uint8),
        legal_count=tables.legal_count[nodes].astype(np.int64),
        route=tables.route[nodes].astype(np.uint32),
        after=node_of[tables.after],
        threats=threats[nodes],
        effect=effect,
        landing=(_layers_after(bodies, effects) * len(nodes)).astype(np.uint32),
    )
    return StateSpace(graph, bodies, node_of, effects[:, 2:] - effects[:, :2])


def _distinct_rows(rows: NDArray[np.integer]) -> tuple[NDArray[np.intp], Indices]:
    """Where each distinct row first comes, and which of those each row is."""
    rows = np.ascontiguousarray(rows)
    whole = rows.view(np.dtype((np.void, rows.shape[1] * rows.itemsize))).ravel()
    _, first, inverse = np.unique(whole, return_index=True, return_inverse=True)
    return first, inverse.astype(np.uint32)


def _effects(tables: TransitionTables, threats: NDArray[np.int32]) -> tuple[NDArray[np.int64], Indices]:
    """The distinct rows of (damage, damage, healing, healing), and which one each cell has under each threat."""
    damage = [tables.damage[side, threats[:, side]] for side in (0, 1)]
    cells = np.stack(np.broadcast_arrays(*damage, *tables.heal), axis=-1).reshape(-1, 4)
    first, effect = _distinct_rows(cells)
    return cells[first].astype(np.int64), effect.reshape(damage[0].shape)


def _layers_after(bodies: Bodies, effects: NDArray[np.int64]) -> NDArray[np.int64]:
    """[layer, effect]. Healing comes after damage, and never to the fallen (duel-12)."""
    wounded = [np.arange(1, bodies[side] + 1)[:, None] - effects[:, side] for side in (0, 1)]
    first, second = (np.minimum(wounded[side] + effects[:, 2 + side], bodies[side]) for side in (0, 1))
    first_down, second_down = wounded[0][:, None] <= 0, wounded[1][None] <= 0
    layers = (first[:, None] - 1) * bodies[1] + second[None] - 1
    endings = np.where(first_down, np.where(second_down, BOTH_DOWN, LOST), WON) + bodies[0] * bodies[1]
    return np.where(first_down | second_down, endings, layers).reshape(-1, len(effects))
