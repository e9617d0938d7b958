"""The value of every state of a duel."""

from collections.abc import Callable
from itertools import count
from threading import Lock

import numpy as np

from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.exact.bounds import PATIENCE, bracket
from tachiai.games.gamebook.solver.exact.exploitability import ExploitabilityCheck
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import workspace_for
from tachiai.games.gamebook.solver.exact.newton import Newton, SweepResult, blank_sweep_result
from tachiai.games.gamebook.solver.exact.schedule import Batch, Schedule
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.exact.state_space import state_space_of
from tachiai.games.gamebook.solver.exact.sweeps import equilibria
from tachiai.games.gamebook.solver.exact.threads import Spread, work_through
from tachiai.games.gamebook.solver.problem import DISCOUNT, Progress
from tachiai.games.gamebook.solver.tables import tabulate

LOCAL_TRIES = 3


def schedule_for(pairing: BookPair) -> Schedule:
    """Raises TooLargeError, before much memory is taken."""
    return Schedule(state_space_of(tabulate(pairing)))


def solve_schedule(
    schedule: Schedule,
    discount: float = DISCOUNT,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
) -> ArraySolution:
    """`progress` is called often, from any of the threads, and may raise to stop the work."""
    solver = _Solver(schedule, discount, progress or (lambda _share: None))
    work_through(schedule, solver.solve, threads)
    return ArraySolution(schedule.game, discount, solver.values, solver.audit.exploitability())


class _Solver:
    def __init__(self, schedule: Schedule, discount: float, progress: Callable[[float], None]) -> None:
        self.game, self.graph, self.schedule, self.progress = schedule.game, schedule.game.graph, schedule, progress
        self.values = self.game.values(discount)
        self.hints = np.zeros((self.graph.states, 2), np.uint32)
        self.newton = Newton(self.graph, discount)
        self.audit = ExploitabilityCheck(self.graph, discount)
        self._done, self._whole, self._lock = 0.0, schedule.size(), Lock()

    def solve(self, batch: Batch, spread: Spread) -> None:
        left = float(len(batch.states))

        def advance() -> None:
            # How many looks it will take is not known, and with healing one batch can be the whole game.
            nonlocal left
            self._advance(left / 8)
            left -= left / 8

        self._warm_start(batch.states)
        swept = self._equilibrate(batch, spread, advance)
        self.audit.check(batch.states, self.values, (swept.firsts, swept.seconds))
        self._advance(left)

    def _equilibrate(self, batch: Batch, spread: Spread, advance: Callable[[], None]) -> SweepResult:
        """Newton's method is mostly slow or stuck in a few layers only, and it is far cheaper to settle those alone."""
        graph, states, newton = self.graph, batch.states, self.newton
        hints, swept = self.hints[states], blank_sweep_result(len(states), graph.most_moves)
        slack = 0.0

        def sweep(some: slice) -> None:
            workspace = workspace_for(graph.most_moves)
            equilibria(graph, workspace, self.values, states[some], hints[some], *swept.part(some), slack)

        def look() -> SweepResult:
            nonlocal slack
            spread(sweep, len(states))
            # A step can magnify what the kept mixes give away, by as much as the duel is long.
            self.hints[states], slack = hints, newton.tolerance * (1 - newton.discount)
            advance()
            return swept

        def is_local() -> bool:
            # Healing ties the layers together, so that settling some alone would unsettle the others.
            if tries > LOCAL_TRIES or any(each.heals for each in self.game.healths):
                return False
            return len(self._unsettled(states, swept, newton.tolerance)) < len(states) / 2

        for tries in count(1):
            residual = newton.settle(batch, self.values, look, PATIENCE, stop=is_local)
            if residual <= newton.tolerance:
                break
            stuck = self._unsettled(states, swept, newton.tolerance if is_local() else residual / 100)
            if tries > LOCAL_TRIES or len(stuck) > len(states) / 2:
                bracket(newton, batch, self.values, look, spread)
                break
            self._equilibrate(Batch(stuck, is_cyclic=True), spread, advance)
            hints[:] = self.hints[states]
        return swept

    def _unsettled(self, states: Indices, swept: SweepResult, tolerance: float) -> Indices:
        """The states of those layers in which some value would still change by more than this."""
        layers = states // self.graph.nodes
        is_unsettled = np.zeros(len(self.graph.landing), np.bool_)
        is_unsettled[layers[np.abs(self.newton.discount * swept.worths - self.values[states]) > tolerance]] = True
        return states[is_unsettled[layers]]

    def _warm_start(self, states: Indices) -> None:
        """Guesses the values from the nearest layers that are solved, or else from the lead in body, and the orders."""
        layers, nodes = np.divmod(states, self.graph.nodes)
        first, second = np.divmod(layers, self.game.shape[1])
        one, other = self.schedule.steps[0][first] * self.game.shape[1], self.schedule.steps[1][second]
        below, beside, corner = (
            self.values[self.graph.state(layers + step, nodes)] for step in (one, other, one + other)
        )
        bodies = self.game.healths[0].body[first], self.game.healths[1].body[second]
        lead = (bodies[0] - bodies[1]) / (bodies[0] + bodies[1] + 2)
        cases = [(one == 0) & (other == 0), one == 0, other == 0]
        self.values[states] = np.clip(np.select(cases, [lead, beside, below], below + beside - corner), -1, 1)
        self.hints[states] = self.hints[self.graph.state(layers + np.where(other == 0, one, other), nodes)]

    def _advance(self, states: float) -> None:
        with self._lock:
            self._done += states
            self.progress(min(self._done / self._whole, 1.0))
