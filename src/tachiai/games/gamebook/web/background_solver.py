"""Solving new pairs of books in the background, for the expert and the coach."""

import logging
import threading
from concurrent.futures import Future
from enum import StrEnum
from functools import partial
from importlib import import_module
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
SECONDS_TO_SOLVE = 600
"""A large solve takes a few minutes on one core. The first also compiles, and any may share its core."""
MOST_WAITING = 100
FAILURES_KEPT = 1000
SECONDS_AFTER_FAILURE = 3600
NO_NUMBA = (
    "new pairs of books cannot be solved, so the expert and the coach will search ahead. "
    "Solving needs the `solver` extra (numba): %s"
)
log = logging.getLogger("tachiai")


class SolveStatus(StrEnum):
    """Whether a pair of books has a solution, will have one, or cannot."""

    SOLVED = "solved"
    COMING = "coming"
    NO_SOLVER = "no_solver"
    TOO_HARD = "too_hard"


def solve_in_worker(pairing: BookPair) -> bool | str:
    """Whether the pair is now solved, or else why numba would not load."""
    try:
        import_module("numba")
    except (ImportError, OSError) as error:
        return str(error)
    return ensure_solved(pairing)


class BackgroundSolver:
    """Solves one pair at a time, to leave room in the pool, and the others in the order of their asking.

    The queue is not stored. Whatever waits for a solution goes on asking, and so fills it again after a restart.
    """

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._lock = threading.RLock()
        self._queue: dict[str, BookPair] = {}
        """By key. While one is being solved, it is the first."""
        self._is_busy = False
        self._lacks_numba = False
        self._failed: TTLCache[str, bool] = TTLCache(FAILURES_KEPT, SECONDS_AFTER_FAILURE)

    def begin(self, pairing: BookPair) -> SolveStatus:
        with self._lock:
            if self._status(pairing) is SolveStatus.COMING:
                if len(self._queue) < MOST_WAITING:
                    self._queue.setdefault(key_of(pairing).name, pairing)
                self._take_next()
            return self._status(pairing)

    def _status(self, pairing: BookPair) -> SolveStatus:
        if is_on_file(pairing):
            return SolveStatus.SOLVED
        if not self._lacks_numba and not can_solve():
            self._do_without_numba("it is not installed")
        if self._lacks_numba:
            return SolveStatus.NO_SOLVER
        return SolveStatus.TOO_HARD if key_of(pairing).name in self._failed else SolveStatus.COMING

    def _take_next(self) -> None:
        if self._is_busy or not self._queue:
            return
        name, pairing = next(iter(self._queue.items()))
        try:
            future = self._pool.submit(CLIENT, solve_in_worker, pairing, seconds=SECONDS_TO_SOLVE)
        except HttpError:
            return  # The pool is full or closed. The pair keeps its place until the next asking.
        self._is_busy = True
        future.add_done_callback(partial(self._end, name))

    def _end(self, name: str, future: Future[bool | str]) -> None:
        failure = future.exception()
        answer = False if failure else future.result()
        if isinstance(failure, JobError):
            log.error("the solver failed", exc_info=failure)
        elif answer is False:
            log.warning("a pair of books was not solved: %s", failure or "it is too large, or the cache is read-only")
        with self._lock:
            self._queue.pop(name, None)
            self._is_busy = False
            if isinstance(answer, str):
                self._do_without_numba(answer)
            elif not answer:
                self._failed[name] = True
            self._take_next()

    def _do_without_numba(self, reason: str) -> None:
        log.warning(NO_NUMBA, reason)
        self._lacks_numba = True
        self._queue.clear()


_solvers: WeakKeyDictionary[WorkerPools, BackgroundSolver] = WeakKeyDictionary()


def solver_of(jobs: WorkerPools) -> BackgroundSolver:
    """The one solver of the site that has these workers."""
    return _solvers.setdefault(jobs, BackgroundSolver(jobs.long))


def begin_in_background(jobs: WorkerPools, pairing: BookPair) -> SolveStatus:
    """With no workers nothing is begun, since a solve would hold up the caller's thread."""
    if jobs.long.capacity.workers:
        return solver_of(jobs).begin(pairing)
    return SolveStatus.SOLVED if is_on_file(pairing) else SolveStatus.NO_SOLVER


def solve_for_expert(jobs: WorkerPools, table: Table, bot: str) -> None:
    if bot == EXPERT and (pairing := pairing_as_it_stands(table)):
        begin_in_background(jobs, pairing)


def pairing_as_it_stands(table: Table) -> BookPair | None:
    return pairing_in(table.match.rules.setup, table.match.state)
