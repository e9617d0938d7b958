"""The program that a worker process runs."""

import ctypes
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import IO

from tachiai.core.errors import TachiaiError
from tachiai.server.jobs import wire

PR_SET_PDEATHSIG = 1


class JobError(Exception):
    """A fault in a job's own code, with the worker's traceback."""


def outcome_of(job: bytes) -> bytes:
    """A pair: what the job returned, and what it raised."""
    try:
        work, arguments = pickle.loads(job)
        return wire.packed((work(*arguments), None))
    except TachiaiError as refusal:
        return wire.packed((None, refusal))
    except Exception:  # noqa: BLE001 (the server raises it)
        return wire.packed((None, JobError(traceback.format_exc())))


def _listen(pipe: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server ends, however it ends."""
    with suppress(EOFError, OSError):
        while True:
            jobs.put(wire.receive(pipe))
    os._exit(0)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes from and to the server, which then are no longer the standard streams.

    Whatever a job prints must stay out of the answers. And numpy looks at standard input as it loads, which on Windows
    waits for as long as another thread is reading it (numpy issue 24290).
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return pipes


def main() -> None:
    if sys.platform == "linux":
        # Compiled code can hold the interpreter's lock, and then `_listen` cannot act.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    requests, answers = _take_pipes()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            wire.send(answers, outcome_of(jobs.get()))
    os._exit(0)
