"""Who does the jobs: this process, a pool of others, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain, islice

from tachiai.core.errors import TachiaiError
from tachiai.simulation.jobs import do
from tachiai.simulation.results import Answer
from tachiai.simulation.study import Job
from tachiai.text import Message

Receive = Callable[[Job, Answer], None]
MOST_WORKERS = 61
"""Windows allows no more."""
JOBS_FOR_A_POOL = 3
"""Fewer are done sooner than processes would start."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def work_locally(jobs: Iterable[Job], receive: Receive, workers: int) -> None:
    rest = iter(jobs)
    first = list(islice(rest, max(workers, JOBS_FOR_A_POOL)))
    if workers == 1 or len(first) < JOBS_FOR_A_POOL:
        for job in chain(first, rest):
            receive(job, do(job))
        return
    with _pool(min(workers, len(first))) as pool:
        share_out(chain(first, rest), receive, pool, lambda: workers)


def share_out(jobs: Iterable[Job], receive: Receive, executor: Executor, workers: Callable[[], int]) -> None:
    """Only a few jobs for each worker are out at a time, however many there are."""
    rest = iter(jobs)
    out: dict[Future[Answer | Message], Job] = {}
    while True:
        for job in islice(rest, max(0, 2 * workers() - len(out))):
            with _interrupts_deferred():
                out[executor.submit(_answer_or_refusal, job)] = job
        if not out:
            return
        # Without a time-out, Windows would not notice Ctrl+C.
        for future in wait(out, timeout=0.5, return_when=FIRST_COMPLETED).done:
            answer = future.result()
            if isinstance(answer, Message):
                raise TachiaiError(answer)
            receive(out.pop(future), answer)


def _answer_or_refusal(job: Job) -> Answer | Message:
    """Not all of our errors survive pickling."""
    try:
        return do(job)
    except TachiaiError as error:
        return error.message


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_working)
    try:
        yield pool
    except BrokenExecutor:
        raise TachiaiError(Message("A worker process was stopped, perhaps for lack of memory.")) from None
    finally:
        # After an interrupt nobody wants the running jobs, and a solve can take long.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _begin_working() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl+C cannot catch it among its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
