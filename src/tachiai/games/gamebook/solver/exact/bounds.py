"""Making sure that a batch is solved, where Newton's method alone would go round in circles.

Against any strategy, the best response gives a bound on the values. Playing the equilibria of that bound gives a
tighter one (Hoffman and Karp's iteration). So a floor and a ceiling close in, and Newton starts again between them.
"""

import numpy as np

from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.newton import ERROR, Newton, Sweep
from tachiai.games.gamebook.solver.exact.schedule import Batch
from tachiai.games.gamebook.solver.exact.threads import Spread

PATIENCE = 6
MOST_ROUNDS = 200
"""Only rounding should use these up. The exploitability then tells how good the values are."""


def bracket(newton: Newton, batch: Batch, values: Floats, look: Sweep, spread: Spread) -> None:
    """Narrows the batch's `values` to the solution. Its last sweep is of the values that it leaves."""
    states = batch.states

    def secured(side: int, start: Floats) -> Floats:
        values[states] = start
        swept = look()
        newton.respond(batch, values, 1 - side, swept.seconds if side else swept.firsts, spread)
        return values[states]

    floor = ceiling = values[states]
    for _ in range(MOST_ROUNDS):
        floor, ceiling = secured(0, floor), secured(1, ceiling)
        values[states] = (floor + ceiling) / 2
        if newton.settle(batch, values, look, PATIENCE, (floor - ERROR, ceiling + ERROR)) <= newton.tolerance:
            return
        reached = values[states]
        floor, ceiling = np.maximum(floor, secured(0, reached)), np.minimum(ceiling, secured(1, reached))
    values[states] = (floor + ceiling) / 2
    look()
