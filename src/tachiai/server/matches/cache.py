"""The matches that are in memory. Any of them may be behind the store, so each is checked before it is used."""

import threading
from contextlib import suppress

from cachetools import TTLCache
from msgspec.structs import replace

from tachiai.core.protocol import FindGame, Game
from tachiai.server.clock import ServerClock
from tachiai.server.matches.loader import load
from tachiai.server.matches.stored_match import StoredMatch
from tachiai.store.database import Database
from tachiai.store.matches import Stamp

MOST_MATCHES = 1000
IDLE_SECONDS = 300


class MatchCache:
    def __init__(self, database: Database, find_game: FindGame, clock: ServerClock) -> None:
        self._database = database
        self._find_game = find_game
        self._clock = clock
        self._lock = threading.Lock()
        self.kept: TTLCache[str, StoredMatch] = TTLCache(MOST_MATCHES, IDLE_SECONDS, clock.clock)

    def read(self, match_id: str, stamp: Stamp | None) -> StoredMatch:
        """The match as it is stored, given the stamp that the store has just reported for it."""
        stored = None
        with self._lock, suppress(KeyError):
            stored = self.kept[match_id] if stamp else self.kept.pop(match_id)
        if stored and stored.stamp == stamp:
            return stored
        if stored and stamp and replace(stored.stamp, chat_revision=stamp.chat_revision) == stamp:
            # The chat is kept apart.
            stored = replace(stored, stamp=stamp)
        else:
            stored = load(self._database, self._find_game, match_id, stored, self._clock.glance())
        self.keep(stored)
        return stored

    def game_of(self, match_id: str) -> Game | None:
        """The game of a match that has lately been read. The store is not asked, so it also works in an outage."""
        with self._lock:
            stored = self.kept.get(match_id)
        return stored.table.game if stored else None

    def keep(self, stored: StoredMatch) -> None:
        """Keep it for `IDLE_SECONDS` from now."""
        with self._lock:
            self.kept[stored.id] = stored

    def drop(self, match_id: str) -> None:
        with self._lock:
            self.kept.pop(match_id, None)

    def drop_idle(self) -> None:
        with self._lock:
            self.kept.expire()
