"""Doing a study's jobs in this process or in a pool of others."""

import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import chain, islice

from tachiai.core.errors import TachiaiError
from tachiai.processes import WORKER_LOST, process_pool
from tachiai.simulation.jobs import do
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Answer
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
    try:
        with process_pool(min(workers, len(first))) as pool:
            share_out(chain(first, rest), receive, lambda job: pool.schedule(do, [job]), lambda: workers)
    except WORKER_LOST:
        raise TachiaiError(Message("A worker process was stopped, perhaps for lack of memory.")) from None


def share_out(
    jobs: Iterable[Job], receive: Receive, submit: Callable[[Job], Future[Answer]], workers: Callable[[], int]
) -> None:
    """Submits the jobs, only two for each worker at a time, and passes on each answer as it comes."""
    rest = iter(jobs)
    out: dict[Future[Answer], Job] = {}
    while True:
        for job in islice(rest, max(0, 2 * workers() - len(out))):
            out[submit(job)] = job
        if not out:
            return
        # Without a time-out, Windows would not notice Ctrl+C.
        for future in wait(out, timeout=0.5, return_when=FIRST_COMPLETED).done:
            receive(out.pop(future), future.result())
