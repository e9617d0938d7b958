"""A thread that takes work in batches: whatever arrived while it was busy with the last."""

import queue
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

LARGEST_BATCH = 200
SECONDS_TO_LINGER = 2

Work = TypeVar("Work")


class Batcher(Generic[Work]):
    """It never waits for a batch to fill. Its thread ends when there is no work, so nobody has to close it."""

    def __init__(self, handle: Callable[[list[Work]], None]) -> None:
        self._handle = handle
        self._waiting: queue.SimpleQueue[Work] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._is_running = False

    def add(self, work: Work) -> None:
        with self._lock:
            if not self._is_running:
                threading.Thread(target=self._run, name="commits", daemon=True).start()
                self._is_running = True
            self._waiting.put(work)

    def _run(self) -> None:
        while batch := self._next_batch():
            self._handle(batch)

    def _next_batch(self) -> list[Work]:
        try:
            batch = [self._waiting.get(timeout=SECONDS_TO_LINGER)]
        except queue.Empty:
            with self._lock:
                if self._waiting.empty():
                    self._is_running = False
                    return []
            batch = []
        while len(batch) < LARGEST_BATCH and not self._waiting.empty():
            batch.append(self._waiting.get())
        return batch
