"""One worker process, as the server sees it."""

from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack
from typing import Any

from pebble import ProcessPool

from tachiai.processes import WORKER_LOST, process_pool
from tachiai.server.errors import HttpError
from tachiai.server.jobs.job import do_job
from tachiai.text import Message


class Worker(ExitStack):
    """It starts with its first job, and again after it has been lost. Leaving its `with` block ends it.

    Each has a Pebble pool to itself, since a process that is killed can break the pool that it is in.
    """

    def __init__(self, niceness: int, shutdown: Future[Any]) -> None:
        super().__init__()
        self._niceness = niceness
        self._shutdown = shutdown
        self._pool: ProcessPool | None = None

    def answer_to(self, job: bytes, seconds: float) -> bytes:
        if self._shutdown.done():
            raise interrupted()
        if self._pool is None or not self._pool.active:
            self.close()
            self._pool = self.enter_context(process_pool(1, self._niceness))
        answer = self._pool.schedule(do_job, [job])
        # Pebble's own time limit goes by the wall clock, which can jump.
        wait([answer, self._shutdown], seconds, FIRST_COMPLETED)
        if answer.done() and not isinstance(answer.exception(), WORKER_LOST):
            return answer.result()
        failure = interrupted() if answer.done() or self._shutdown.done() else _too_slow(seconds)
        self.close()
        raise failure


def _too_slow(seconds: float) -> HttpError:
    message = Message("This took more than {seconds} seconds, so it was stopped.", seconds=format(seconds, "g"))
    return HttpError(413, "too_slow", message)


def interrupted() -> HttpError:
    return HttpError(503, "interrupted", Message("The work was cut short, and nothing was changed. Try again."))
