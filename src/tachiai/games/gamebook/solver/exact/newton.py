"""Finding the values at which looking one exchange ahead changes nothing."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tachiai.games.gamebook.solver.exact.chains import chain_of, consequences
from tachiai.games.gamebook.solver.exact.graph import Graph
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.schedule import Batch
from tachiai.games.gamebook.solver.exact.sweeps import best_replies
from tachiai.games.gamebook.solver.exact.threads import Spread

ERROR = 1e-5
"""The most that a value may be out. The exploitability then comes to about twice this."""
PATIENCE_IN_RESPONDING = 50
DAMPING = 0.3
"""Far from the solution the strategies will change, so a step then trusts them for fewer exchanges."""

Bounds = tuple[Floats | float, Floats | float]


class SweepResult(NamedTuple):
    """For each state of a batch: the mean of the next values, and the two mixes that give it."""

    worths: Floats
    firsts: Floats
    seconds: Floats

    def part(self, some: slice) -> "SweepResult":
        return SweepResult(self.worths[some], self.firsts[some], self.seconds[some])


def blank_sweep_result(states: int, moves: int) -> SweepResult:
    return SweepResult(np.empty(states), np.empty((states, moves)), np.empty((states, moves)))


Sweep = Callable[[], SweepResult]
"""Looks one exchange ahead from a batch's states, at the values as they now are."""


class Newton:
    """Newton's method: fix both strategies, and solve for the values that they would give.

    Where only one side chooses, this is policy iteration, and always gets there. In a game it can go round in circles.
    """

    def __init__(self, graph: Graph, discount: float) -> None:
        self.graph, self.discount, self.tolerance = graph, discount, ERROR * (1 - discount)
        self._places = np.zeros(graph.states + 3 * graph.nodes, np.uint32)

    def settle(
        self,
        batch: Batch,
        values: Floats,
        look: Sweep,
        patience: int,
        bounds: Bounds = (-1.0, 1.0),
        *,
        damping: float = DAMPING,
        stop: Callable[[], bool] | None = None,
    ) -> float:
        """Changes the batch's `values`, and gives the largest residual that the last look found.

        It gives up after `patience` steps that do not halve the mean residual. The largest one falls only at the end.
        """
        states = batch.states
        if not batch.is_cyclic:
            values[states] = self.discount * look().worths
            return 0.0
        self._places[states] = np.arange(len(states))
        least, failures = np.inf, 0
        while True:
            swept, present = look(), values[states]
            changes = self.discount * swept.worths - present
            residual, mean = float(np.abs(changes).max()), float(np.abs(changes).mean())
            least, failures = (mean, 0) if mean < least / 2 else (least, failures + 1)
            if residual <= self.tolerance or failures >= patience or (stop and stop()):
                return residual
            step = self._step(states, swept, changes, residual, self.discount * (1 - damping * min(residual, 1)))
            values[states] = np.clip(present + step, *bounds)

    def respond(self, batch: Batch, values: Floats, side: int, against: Floats, spread: Spread) -> float:
        """Settles the values of a side's best response to the other's mixes."""
        states = batch.states
        worths, replies = np.empty(len(states)), np.empty_like(against)

        def sweep(some: slice) -> None:
            best_replies(self.graph, values, states[some], side, against[some], worths[some], replies[some])

        def look() -> SweepResult:
            spread(sweep, len(states))
            return SweepResult(worths, replies, against) if side == 0 else SweepResult(worths, against, replies)

        return self.settle(batch, values, look, PATIENCE_IN_RESPONDING, damping=0)

    def _step(self, states: Indices, swept: SweepResult, changes: Floats, residual: float, discount: float) -> Floats:
        chain = chain_of(self.graph, states, self._places, swept.firsts, swept.seconds)
        tolerance = max(residual * min(residual, 1 - self.discount), self.tolerance / 10)
        return consequences(chain, discount, changes, tolerance)
