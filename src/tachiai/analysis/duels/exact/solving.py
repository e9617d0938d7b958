"""The value of every state of a duel."""

from collections.abc import Callable
from threading import Lock

import numpy as np

from tachiai.analysis.duels.exact.audit import Audit
from tachiai.analysis.duels.exact.bracketing import equilibrate
from tachiai.analysis.duels.exact.crew import Spread, work_through
from tachiai.analysis.duels.exact.graph import Game, Indices, game_of
from tachiai.analysis.duels.exact.matrix_games import desk_for
from tachiai.analysis.duels.exact.newton import Newton, Outlook, blank_outlook
from tachiai.analysis.duels.exact.schedule import Batch, Schedule
from tachiai.analysis.duels.exact.solved import Solved
from tachiai.analysis.duels.exact.sweeps import equilibria
from tachiai.analysis.duels.problem import DISCOUNT, Progress, check_discount
from tachiai.analysis.duels.tables import Tables


def solve_tables(
    tables: Tables, discount: float = DISCOUNT, *, threads: int | None = None, progress: Progress | None = None
) -> Solved:
    """`progress` is called often, from any of the threads, and may raise to stop the work."""
    check_discount(discount)
    game = game_of(tables)
    solver = _Solver(game, discount, progress or (lambda _share: None))
    work_through(solver.schedule, solver.solve, threads)
    return Solved(tables, game, discount, solver.values, solver.audit.exploitability())


class _Solver:
    def __init__(self, game: Game, discount: float, progress: Callable[[float], None]) -> None:
        self.graph, self.schedule, self.progress = game.graph, Schedule(game), progress
        self.values = game.values(discount)
        self.hints = np.zeros((self.graph.states, 2), np.uint32)
        self.newton = Newton(self.graph, discount)
        self.audit = Audit(game, self.newton)
        self._done, self._lock = 0.0, Lock()

    def solve(self, batch: Batch, spread: Spread) -> None:
        graph, states = self.graph, batch.states
        hints, outlook = self._warm_start(states), blank_outlook(len(states), graph.most_moves)
        left = float(len(states))

        def sweep(some: slice) -> None:
            equilibria(graph, desk_for(graph.most_moves), self.values, states[some], hints[some], *outlook.part(some))

        def look() -> Outlook:
            # How many looks it will take is not known, and with healing one batch can be the whole game.
            nonlocal left
            spread(sweep, len(states))
            self._advance(left / 8)
            left -= left / 8
            return outlook

        equilibrate(self.newton, batch, self.values, look, spread)
        self.hints[states] = hints
        self.audit.check(batch, (outlook.firsts, outlook.seconds), self.values[states], spread)
        self._advance(left)

    def _warm_start(self, states: Indices) -> Indices:
        """Guesses the values from the layers just below, or else from the lead in body, and gives hints of moves."""
        one, other = self.schedule.steps_down(states)
        below, beside, corner = (self.values[states - step] for step in (one, other, one + other))
        first, second = np.divmod(states // self.graph.nodes, self.schedule.bodies[1])
        lead = (first.astype(float) - second) / (first + second + 4)
        cases = [one + other == 0, one == 0, other == 0]
        self.values[states] = np.clip(np.select(cases, [lead, beside, below], below + beside - corner), -1, 1)
        return self.hints[states - np.where(other == 0, one, other)]

    def _advance(self, states: float) -> None:
        with self._lock:
            self._done += states
            self.progress(min(self._done / self.graph.states, 1.0))
