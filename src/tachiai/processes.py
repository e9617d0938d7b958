"""Pools of worker processes that end with their parent, for the server and the simulator. Internal."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker

from pebble import ProcessExpired, ProcessPool

WORKER_LOST = (ProcessExpired, BrokenExecutor)
"""What a job's future raises if its process has died."""
PR_SET_PDEATHSIG = 1
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


@contextmanager
def process_pool(workers: int, niceness: int = 0) -> Iterator[ProcessPool]:
    """Leaving the block kills the workers, even in the middle of a job. On Linux, so does the end of this thread."""
    context = multiprocessing.get_context("spawn")
    pool = ProcessPool(workers, initializer=_prepare_worker, initargs=[niceness], context=context)
    try:
        with _interrupts_deferred():
            pool.schedule(os.getpid)  # The first job starts the workers.
        yield pool
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _prepare_worker(niceness: int) -> None:
    # Compiled code can hold the interpreter's lock, and then neither Pebble's handler nor our thread could act.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # numpy looks at standard input as it loads, which on Windows waits while anyone reads it (numpy issue 24290).
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl+C cannot catch it among its imports."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it later would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
