"""Tells sockets that their match may have changed. Each then reads for itself, so none holds up another."""

import asyncio
import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress

from tachiai.store import matches
from tachiai.store.database import Database

Watcher = tuple[asyncio.AbstractEventLoop, asyncio.Event]


class Hub:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watchers: dict[str, set[Watcher]] = {}
        self._lock = threading.Lock()
        self._seen: Mapping[str, tuple[int, int]] = {}

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        watcher = (asyncio.get_running_loop(), asyncio.Event())
        with self._lock:
            self._watchers.setdefault(match_id, set()).add(watcher)
        try:
            yield watcher[1]
        finally:
            with self._lock:
                self._watchers[match_id].remove(watcher)
                if not self._watchers[match_id]:
                    del self._watchers[match_id]

    def wake(self, match_id: str) -> None:
        with self._lock:
            watchers = list(self._watchers.get(match_id, ()))
        for loop, changed in watchers:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(changed.set)

    def poll(self, among: Collection[str] | None = None) -> None:
        """Notice what other processes have changed."""
        with self._lock:
            watched = [match_id for match_id in self._watchers if among is None or match_id in among]
        with self._database.reading() as connection:
            revisions = matches.revisions(connection, watched) if watched else {}
        for match_id in watched:
            if match_id not in revisions or self._seen.get(match_id) != revisions[match_id]:
                self.wake(match_id)
        self._seen = revisions if among is None else {**self._seen, **revisions}
