"""Solving new pairs of books in the background, for the expert and the coach."""

import logging
import threading
from concurrent.futures import Future
from enum import StrEnum
from functools import partial
from weakref import WeakKeyDictionary

from cachetools import TTLCache

from tachiai.core.bots import EXPERT
from tachiai.games.gamebook.solver.book_pair import BookPair, pairing_in
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import can_solve, ensure_solved, is_on_file
from tachiai.server.errors import HttpError
from tachiai.server.jobs.job import JobError
from tachiai.server.jobs.pools import WorkerPools
from tachiai.server.jobs.worker_pool import WorkerPool
from tachiai.table.table import Table

CLIENT = "solver"
FAILURES_KEPT = 1000
SECONDS_AFTER_FAILURE = 3600
log = logging.getLogger("tachiai")


class SolveStatus(StrEnum):
    """Whether a pair of books has a solution, will have one, or cannot."""

    SOLVED = "solved"
    COMING = "coming"
    NO_SOLVER = "no_solver"
    TOO_HARD = "too_hard"


class BackgroundSolver:
    """Solves one pair at a time, to leave room in the pool. One that must wait is begun when it is next asked for."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._running = threading.Lock()
        self._failed: TTLCache[str, bool] = TTLCache(FAILURES_KEPT, SECONDS_AFTER_FAILURE)

    def begin(self, pairing: BookPair) -> SolveStatus:
        status = self._status(pairing)
        if status is not SolveStatus.COMING or not self._running.acquire(blocking=False):
            return status
        try:
            future = self._pool.submit(CLIENT, ensure_solved, pairing)
        except HttpError:
            self._running.release()
        else:
            future.add_done_callback(partial(self._end, key_of(pairing).name))
        return self._status(pairing)

    def _status(self, pairing: BookPair) -> SolveStatus:
        if is_on_file(pairing):
            return SolveStatus.SOLVED
        if not can_solve():
            return SolveStatus.NO_SOLVER
        return SolveStatus.TOO_HARD if key_of(pairing).name in self._failed else SolveStatus.COMING

    def _end(self, name: str, future: Future[bool]) -> None:
        failure = future.exception()
        if isinstance(failure, JobError):
            log.error("the solver failed", exc_info=failure)
        if failure or not future.result():
            self._failed[name] = True
        self._running.release()


_solvers: WeakKeyDictionary[WorkerPools, BackgroundSolver] = WeakKeyDictionary()


def solver_of(jobs: WorkerPools) -> BackgroundSolver:
    """The one solver of the site that has these workers."""
    return _solvers.setdefault(jobs, BackgroundSolver(jobs.long))


def solve_for_expert(jobs: WorkerPools, table: Table, bot: str) -> None:
    """With no workers nothing is begun, since a solve would hold up the caller's thread."""
    setup, duel = table.match.rules.setup, table.match.state
    if bot == EXPERT and jobs.long.capacity.workers and (pairing := pairing_in(setup, duel)):
        solver_of(jobs).begin(pairing)
