"""The rooms that are in memory. Any of them may be behind the store."""

import threading
from collections import OrderedDict
from collections.abc import Callable

from tachiai.server.matches.stored_match import StoredMatch

MOST_ROOMS = 1000
IDLE_SECONDS = 300


class Memory:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._rooms: OrderedDict[str, tuple[StoredMatch, float]] = OrderedDict()
        """With when each was last used, longest ago first."""
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._rooms)

    def find(self, match_id: str) -> StoredMatch | None:
        with self._lock:
            if (found := self._rooms.pop(match_id, None)) is None:
                return None
            self._rooms[match_id] = found[0], self._clock()
            return found[0]

    def keep(self, stored: StoredMatch) -> None:
        with self._lock:
            self._rooms.pop(stored.id, None)
            self._rooms[stored.id] = stored, self._clock()
            if len(self._rooms) > MOST_ROOMS:
                self._rooms.popitem(last=False)

    def drop(self, match_id: str) -> None:
        with self._lock:
            self._rooms.pop(match_id, None)

    def drop_idle(self) -> None:
        idle_since = self._clock() - IDLE_SECONDS
        with self._lock:
            while self._rooms and next(iter(self._rooms.values()))[1] <= idle_since:
                self._rooms.popitem(last=False)
