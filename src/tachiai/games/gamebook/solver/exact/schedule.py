"""An order in which each state needs only those before it, and those of its own batch.

Body falls, so layers are taken from the lowest up, except that a fighter who can heal ties all their body points
together. Within that, nodes that cannot recur without a wound are solved once, and only the rest are iterated.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.exact.components import components
from tachiai.games.gamebook.solver.exact.graph import Indices, StateSpace
from tachiai.text import Message

MOST_IN_A_BATCH = 1_000_000
NODES_AT_ONCE = 512


class Batch(NamedTuple):
    states: Indices
    is_cyclic: bool


class Schedule:
    def __init__(self, game: StateSpace) -> None:
        self.nodes, self.bodies = game.graph.nodes, game.bodies
        self.heals = np.asarray((game.gains > 0).any(axis=0))
        self.stages = _stages(_unwounded_successors(game, (self.heals | (game.gains == 0)).all(axis=1)))
        """The batches of the first layer, in which a state's number is its node's."""
        tied = int(np.where(self.heals, game.bodies, 1).prod())
        if tied * max(len(stage.states) for stage in self.stages) > MOST_IN_A_BATCH:
            raise TooLargeError(Message("With so much healing, this duel is too large to solve. Try less body."))

    def waves(self) -> Iterator[list[Indices]]:
        """Each wave is one or two sets of layers, which do not need one another."""
        layers = np.arange(self.bodies[0] * self.bodies[1], dtype=np.uint32)
        height = np.column_stack(np.divmod(layers, self.bodies[1])) @ ~self.heals
        for level in range(height.max() + 1):
            wave = layers[height == level]
            yield [wave] if self.heals.any() or len(wave) == 1 else np.array_split(wave, 2)

    def batches(self, layers: Indices) -> Iterator[Batch]:
        for stage in self.stages:
            yield Batch(np.add.outer(layers * np.uint32(self.nodes), stage.states).ravel(), stage.is_cyclic)

    def steps_down(self, states: Indices) -> tuple[Indices, Indices]:
        """For each side, how far below a state is the one with a point less of body, or 0 if that is not yet solved."""
        bodies, strides = np.divmod(states // self.nodes, self.bodies[1]), (self.bodies[1] * self.nodes, self.nodes)
        first, second = (np.uint32(strides[side]) * ((bodies[side] > 0) & ~self.heals[side]) for side in (0, 1))
        return first, second


def _unwounded_successors(game: StateSpace, stays: np.typing.NDArray[np.bool_]) -> list[list[int]]:
    """For each node, those that can follow it by an effect that `stays` in the same set of layers."""
    graph, successors = game.graph, []
    slots = np.arange(graph.most_moves)
    for start in range(0, graph.nodes, NODES_AT_ONCE):
        some = slice(start, start + NODES_AT_ONCE)
        legal = np.where(slots < graph.legal_count[some, :, None], graph.legal[some], graph.legal[some, :, :1])
        rows, columns = legal[:, 0, :, None], legal[:, 1, None, :]
        after = graph.after[graph.route[some, None, None], rows, columns].astype(np.int32)
        after[~stays[graph.effect[graph.threats[some, None, None], rows, columns]]] = -1
        after = np.sort(after.reshape(len(after), -1), axis=1)
        is_new = np.diff(after, axis=1, prepend=-1) > 0
        successors += [row[new].tolist() for row, new in zip(after, is_new, strict=True)]
    return successors


def _stages(successors: list[list[int]]) -> list[Batch]:
    """Each component is put off for as long as it can be, which gathers most of the acyclic ones in the last stage."""
    depths = [0] * len(successors)
    stages: dict[tuple[int, bool], list[int]] = defaultdict(list)
    for component in reversed(list(components(successors))):
        depth = max(depths[node] for node in component)
        reached = {each for node in component for each in successors[node]}
        stages[depth, component[0] in reached] += component
        for node in reached:
            depths[node] = max(depths[node], depth + 1)
    deepest_first = sorted(stages.items(), reverse=True)
    return [Batch(np.array(sorted(nodes), np.uint32), is_cyclic) for (_, is_cyclic), nodes in deepest_first]
