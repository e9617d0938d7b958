"""A thread that does its work whenever it is woken, and is replaced if one step of that work takes long."""

import threading
import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import TypeVar

SECONDS_TO_LINGER = 2
SLOW_SECONDS = 0.025
MOST_SLOW_THREADS = 8

Argument = TypeVar("Argument")


class WorkerThread:
    """A thread for each step would cost more than most steps do, so only a slow step gets one.

    It keeps the thread that it is on, and a new thread calls `work` again meanwhile. The threads end when there is
    nothing to do, so nobody has to close them.
    """

    def __init__(self, work: Callable[[], None]) -> None:
        self._work = work
        self._calls: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._steps: dict[threading.Thread, float] = {}
        """The threads that are in a step, and when it began."""

    def wake(self) -> None:
        """`work` will be called at least once more, from its beginning."""
        if self._calls.empty():
            with self._lock:
                self._calls.put(self._work)
                if self._thread is None:
                    self._start()

    def step(self, function: Callable[[Argument], None], argument: Argument) -> None:
        """Call a function that may be slow, from within `work`."""
        thread = threading.current_thread()
        self._steps[thread] = time.monotonic()
        try:
            function(argument)
        finally:
            del self._steps[thread]

    def is_in_step(self) -> bool:
        """Whether the calling thread is inside such a function."""
        return threading.current_thread() in self._steps

    def _start(self) -> None:
        is_working = threading.Event()
        thread = self._thread = threading.Thread(target=self._run, args=[is_working], name="changes", daemon=True)
        thread.start()
        threading.Thread(target=self._watch, args=[thread, is_working], name="changes-watchdog", daemon=True).start()

    def _run(self, is_working: threading.Event) -> None:
        while self._thread is threading.current_thread():
            try:
                work = self._calls.get(timeout=SECONDS_TO_LINGER)
            except Empty:
                with self._lock:
                    if self._calls.empty():
                        self._thread = None
            else:
                is_working.set()
                work()
                is_working.clear()

    def _watch(self, thread: threading.Thread, is_working: threading.Event) -> None:
        while self._thread is thread:
            is_working.wait(SECONDS_TO_LINGER)
            time.sleep(SLOW_SECONDS)
            with self._lock:
                began = self._steps.get(thread)
                if began and time.monotonic() - began > SLOW_SECONDS and len(self._steps) <= MOST_SLOW_THREADS:
                    self._calls.put(self._work)
                    self._start()
