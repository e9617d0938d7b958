"""A queue of jobs with its own workers, which start when there is work and end when there has long been none."""

import pickle
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar, TypeVarTuple

from tachiai.server.errors import TooManyError
from tachiai.server.jobs import wire, worker_main
from tachiai.server.jobs.fair_queue import Job, Turns
from tachiai.server.jobs.worker import Worker, interrupted
from tachiai.server.middleware.rate_limit import OWNER
from tachiai.text import Message

IDLE_SECONDS = 300
RETRY_SECONDS = 5

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


@dataclass(frozen=True)
class Capacity:
    workers: int
    """With none, a job runs in the thread that brings it, and has no time limit."""
    niceness: int
    seconds: float
    jobs: int
    """Running and waiting together."""
    jobs_of_one_client: int


class WorkerPool:
    """`work` is a module's own function. It, its arguments and its answer are pickled. Its refusals are raised here."""

    def __init__(self, capacity: Capacity) -> None:
        self.capacity = capacity
        self.report_load: Callable[[int], object] = lambda _: None
        self._changed = threading.Condition()
        self._turns = Turns()
        self._unfinished: Counter[str] = Counter()
        self._workers: set[Worker] = set()
        self._threads = 0
        self._is_closed = False

    def run(
        self, client: str, work: Callable[[*Arguments], Answer], *arguments: *Arguments, seconds: float | None = None
    ) -> Answer:
        return self.submit(client, work, *arguments, seconds=seconds).result()

    def submit(
        self, client: str, work: Callable[[*Arguments], Answer], *arguments: *Arguments, seconds: float | None = None
    ) -> Future[Answer]:
        job = Job(client, wire.packed((work, arguments)), seconds or self.capacity.seconds)
        if not self.capacity.workers:
            _settle(job, worker_main.outcome_of(job.content))
            return job.future
        with self._changed:
            self._admit(client)
            self._turns.add(job)
            if self._threads < min(self.capacity.workers, self._unfinished.total()):
                self._threads += 1
                threading.Thread(target=self._serve, name="jobs", daemon=True).start()
            self._changed.notify()
        return job.future

    def _admit(self, client: str) -> None:
        if self._is_closed:
            raise interrupted()
        if self._unfinished[client] >= self.capacity.jobs_of_one_client and client != OWNER:
            raise TooManyError(Message("Your earlier requests are still being worked on."), RETRY_SECONDS)
        if self._unfinished.total() >= self.capacity.jobs:
            raise TooManyError(Message("The server is busy with other heavy work."), RETRY_SECONDS)
        self._unfinished[client] += 1
        self.report_load(self._unfinished.total())

    def _serve(self) -> None:
        worker = None
        while job := self._next_job():
            try:
                if job.future.set_running_or_notify_cancel():
                    worker = self._living(worker)
                    outcome = worker.outcome_of(job.content, job.seconds)
                    self._release(job)
                    _settle(job, outcome)
                else:
                    self._release(job)
            except Exception as failure:  # noqa: BLE001 (whoever waits for the job gets it)
                self._release(job)
                job.future.set_exception(failure)
        self._dismiss(worker)

    def _next_job(self) -> Job | None:
        with self._changed:
            if self._changed.wait_for(lambda: self._turns or self._is_closed, IDLE_SECONDS) and self._turns:
                return self._turns.take()
            self._threads -= 1
            return None

    def _release(self, job: Job) -> None:
        """Before its client hears, so that the next job finds room."""
        with self._changed:
            self._unfinished -= Counter([job.client])
            self.report_load(self._unfinished.total())
            self._turns.send_to_back(job.client)

    def _living(self, worker: Worker | None) -> Worker:
        if worker and worker.is_alive:
            return worker
        self._dismiss(worker)
        with self._changed:
            if self._is_closed:
                raise interrupted()
            worker = Worker(self.capacity.niceness)
            self._workers.add(worker)
        return worker

    def _dismiss(self, worker: Worker | None) -> None:
        if worker:
            worker.close()
            with self._changed:
                self._workers.discard(worker)

    def close(self) -> None:
        """Every job that is running or waiting fails with a 503."""
        with self._changed:
            self._is_closed = True
            for worker in self._workers:
                worker.kill()
            self._changed.notify_all()


def _settle(job: Job, outcome: bytes) -> None:
    try:
        answer, failure = pickle.loads(outcome)
    except Exception as unreadable:  # noqa: BLE001 (whoever waits for the job gets it)
        answer, failure = None, unreadable
    if failure is None:
        job.future.set_result(answer)
    else:
        job.future.set_exception(failure)
