"""A queue of jobs with its own workers, which start when there is work and end when there has long been none."""

import pickle
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, TypeVarTuple
from weakref import WeakSet

from tachiai.server.errors import TooManyError
from tachiai.server.jobs.fair_queue import FairQueue, QueuedJob
from tachiai.server.jobs.job import do_job
from tachiai.server.jobs.worker import Worker, interrupted
from tachiai.server.middleware.rate_limit import OWNER
from tachiai.text import Message

IDLE_SECONDS = 300
RETRY_SECONDS = 5

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True)
class Capacity:
    """A pool's size, priority and limits."""

    workers: int
    """With none, a job runs in the thread that brings it, and has no time limit."""
    niceness: int
    seconds: float
    """For one job."""
    jobs: int
    """Running and waiting together."""
    jobs_of_one_client: int


class WorkerPool:
    """Runs module-level functions in other processes. Arguments, answers and refusals are pickled across."""

    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity
        self.report_load: Callable[[int], object] = lambda _: None
        self._changed = threading.Condition()
        self._queue = FairQueue()
        self._unfinished: Counter[str] = Counter()
        self._serving = 0
        self._threads: WeakSet[threading.Thread] = WeakSet()
        """Those that are serving, and those that are still ending their worker."""
        self._shutdown: Future[None] = Future()
        """A future, so that a thread can wait for this and for a worker's answer at once."""

    def run(
        self, client: str, work: Callable[[*Arguments], Answer], *arguments: *Arguments, seconds: float | None = None
    ) -> Answer:
        return self.submit(client, work, *arguments, seconds=seconds).result()

    def submit(
        self, client: str, work: Callable[[*Arguments], Answer], *arguments: *Arguments, seconds: float | None = None
    ) -> Future[Answer]:
        job = QueuedJob(client, pickle.dumps((work, arguments)), seconds or self.capacity.seconds)
        if not self.capacity.workers:
            self._finish(job, partial(do_job, job.content))
            return job.future
        with self._changed:
            self._admit(client)
            self._queue.add(job)
            if self._serving < min(self.capacity.workers, self._unfinished.total()):
                self._serving += 1
                thread = threading.Thread(target=self._serve, name="jobs", daemon=True)
                self._threads.add(thread)
                thread.start()
            self._changed.notify()
        return job.future

    def _admit(self, client: str) -> None:
        if self._shutdown.done():
            raise interrupted()
        if self._unfinished[client] >= self.capacity.jobs_of_one_client and client != OWNER:
            raise TooManyError(Message("Your earlier requests are still being worked on."), RETRY_SECONDS)
        if self._unfinished.total() >= self.capacity.jobs:
            raise TooManyError(Message("The server is busy with other heavy work."), RETRY_SECONDS)
        self._unfinished[client] += 1
        self.report_load(self._unfinished.total())

    def _serve(self) -> None:
        """Feeds one worker, from a thread of its own."""
        with Worker(self.capacity.niceness, self._shutdown) as worker:
            while job := self._next_job():
                if job.future.set_running_or_notify_cancel():
                    self._finish(job, partial(worker.answer_to, job.content, job.seconds))
                else:
                    self._release(job)

    def _next_job(self) -> QueuedJob | None:
        with self._changed:
            if self._changed.wait_for(lambda: self._queue or self._shutdown.done(), IDLE_SECONDS) and self._queue:
                return self._queue.take()
            self._serving -= 1
            return None

    def _finish(self, job: QueuedJob, pickled_answer: Callable[[], bytes]) -> None:
        try:
            answer = pickle.loads(pickled_answer())
        except Exception as failure:  # noqa: BLE001 (whoever waits for the job gets it)
            self._release(job)
            job.future.set_exception(failure)
        else:
            self._release(job)
            job.future.set_result(answer)

    def _release(self, job: QueuedJob) -> None:
        """Frees the job's place before its client hears, so that the client's next job finds room."""
        with self._changed:
            self._unfinished -= Counter([job.client])
            self.report_load(self._unfinished.total())
            self._queue.send_to_back(job.client)

    def close(self) -> None:
        """Every job that is running or waiting fails with a 503."""
        with self._changed:
            if not self._shutdown.done():
                self._shutdown.set_result(None)
            self._changed.notify_all()

    def join(self) -> None:
        """After `close`, waits for the workers to end. Exiting sooner would leak their semaphores."""
        for thread in list(self._threads):
            thread.join()
