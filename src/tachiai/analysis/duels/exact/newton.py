"""Finding the values at which looking one exchange ahead changes nothing."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tachiai.analysis.duels.exact.chains import chain_of, consequences
from tachiai.analysis.duels.exact.graph import Graph, Indices
from tachiai.analysis.duels.exact.matrix_games import Floats
from tachiai.analysis.duels.exact.schedule import Batch

ERROR = 1e-5
"""The most that a value may be out. The exploitability then comes to six times this at most."""
PATIENCE = 4
"""How many of Newton's steps may fail to improve on the best values so far."""
MOST_RETREATS = 16
"""Only rounding could use these up. The best values are then kept, and the exploitability tells how good they are."""


class Outlook(NamedTuple):
    """For each state of a batch: the mean of the next values, and the two mixes that give it."""

    worths: Floats
    firsts: Floats
    seconds: Floats

    def part(self, some: slice) -> "Outlook":
        return Outlook(self.worths[some], self.firsts[some], self.seconds[some])


def blank_outlook(states: int, moves: int) -> Outlook:
    return Outlook(np.empty(states), np.empty((states, moves)), np.empty((states, moves)))


class Settler:
    """Newton's method: fix both strategies, and solve for the values that they would give.

    In a game it can go round in circles. So when it stops gaining, it retreats to the best values so far, takes twice
    as many plain steps of value iteration as last time, which always gain, and goes on with shorter steps.
    """

    def __init__(self, graph: Graph, discount: float) -> None:
        self.graph, self.discount, self.tolerance = graph, discount, ERROR * (1 - discount)
        self._places = np.zeros(graph.states + 3 * graph.nodes, np.uint32)

    def settle(self, batch: Batch, values: Floats, look: Callable[[], Outlook]) -> float:
        """Changes the batch's `values`, which `look` reads, and gives the largest residual that is left."""
        states = batch.states
        if not batch.is_cyclic:
            values[states] = self.discount * look().worths
            return 0.0
        self._places[states] = np.arange(len(states))
        best, best_values, failures, retreats = np.inf, values[states], 0, 0
        while True:
            outlook, present = look(), values[states]
            changes = self.discount * outlook.worths - present
            residual = float(np.abs(changes).max())
            if residual <= self.tolerance or retreats == MOST_RETREATS:
                return residual
            if residual < best * self.discount:
                best, best_values, failures = residual, present + changes, 0
            else:
                failures += 1
            if failures < PATIENCE:
                length = 0.5**failures if retreats else 1
                values[states] = np.clip(present + length * self._step(states, outlook, changes, residual), -1, 1)
            else:
                values[states] = best_values
                for _ in range(2**retreats):
                    values[states] = self.discount * look().worths
                failures, retreats = 0, retreats + 1

    def _step(self, states: Indices, outlook: Outlook, changes: Floats, residual: float) -> Floats:
        chain = chain_of(self.graph, states, self._places, outlook.firsts, outlook.seconds)
        return consequences(chain, self.discount, changes, max(residual * min(residual, 0.01), self.tolerance / 10))
