"""Tells each socket when its match has changed, or may have. The socket then works out its own news."""

import asyncio
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tachiai.server.relay import Relay
from tachiai.store import matches
from tachiai.store.database import Database
from tachiai.store.matches import Stamp

if TYPE_CHECKING:
    from tachiai.server.matches.stored_match import StoredMatch


class Watcher:
    """One socket's wait for its match to change."""

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self._latest: StoredMatch | None = None

    def tell(self, stored: "StoredMatch | None") -> None:
        """Wake the socket. Only its own event loop may call this."""
        must_read = self._changed.is_set() and self._latest is None
        self._latest = None if must_read else stored
        self._changed.set()

    async def next_change(self) -> "StoredMatch | None":
        """The match as this process has just stored it, or None if any change since the last has to be read."""
        await self._changed.wait()
        self._changed.clear()
        stored, self._latest = self._latest, None
        return stored


class Hub:
    """The sockets of this process, by the match that each watches."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._watchers: dict[str, set[Watcher]] = {}
        self._told: dict[str, Stamp] = {}
        """What each watched match's sockets last heard of."""
        self._lock = threading.Lock()
        self.committing = threading.Lock()
        """Held from before a commit until it has been shown, so that `poll` never takes it for another process's."""

    @contextmanager
    def watching(self, match_id: str, watcher: Watcher | None = None) -> Iterator[Watcher]:
        watcher = watcher or Watcher()
        with self._lock:
            self._watchers.setdefault(match_id, set()).add(watcher)
        try:
            yield watcher
        finally:
            with self._lock:
                self._watchers[match_id].remove(watcher)
                if not self._watchers[match_id]:
                    del self._watchers[match_id]
                    self._told.pop(match_id, None)

    def show(self, stored: "StoredMatch", relay: Relay) -> None:
        """Give a match's sockets the revision that this process has just stored."""
        self._tell(stored.id, stored.stamp, stored, relay)

    def wake(self, match_id: str, stamp: Stamp | None = None) -> None:
        """Have a match's sockets read it from the store. With the change's stamp, `poll` does not wake them again."""
        relay = Relay()
        self._tell(match_id, stamp, None, relay)
        relay.send()

    def poll(self, among: Collection[str] | None = None) -> None:
        """Notice what other processes have changed."""
        with self._lock:
            watched = [each for each in (self._watchers if among is None else among) if each in self._watchers]
        if not watched:
            return
        stamps = self._database.read(matches.stamps, watched)
        relay = Relay()
        with self.committing:
            for match_id in watched:
                stamp, told = stamps.get(match_id), self._told.get(match_id)
                if stamp is None or told is None or stamp.is_news_after(told):
                    self._tell(match_id, stamp, None, relay)
        relay.send()

    def _tell(self, match_id: str, stamp: Stamp | None, stored: "StoredMatch | None", relay: Relay) -> None:
        with self._lock:
            for watcher in self._watchers.get(match_id, ()):
                relay.add(watcher.loop, watcher.tell, stored)
            if stamp and match_id in self._watchers:
                self._told[match_id] = stamp
