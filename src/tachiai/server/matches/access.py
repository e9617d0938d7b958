"""Reading, making and changing stored matches."""

import asyncio
import dataclasses
import logging
import threading
from collections.abc import Callable
from typing import TypeVar, cast

from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.core.protocol import FindGame
from tachiai.server.clock import ServerClock
from tachiai.server.hub import Hub
from tachiai.server.matches.cache import MatchCache
from tachiai.server.matches.change_queue import ChangeQueue, QueuedChange
from tachiai.server.matches.stored_match import MatchChange, StoredMatch
from tachiai.server.matches.update import MatchUpdate, settle
from tachiai.server.relay import Relay
from tachiai.store import matches
from tachiai.store.database import Database
from tachiai.store.matches import Origin

Answer = TypeVar("Answer")
log = logging.getLogger("tachiai")


class StoredMatches:
    def __init__(self, database: Database, clock: ServerClock, find_game: FindGame, hub: Hub) -> None:
        self._database = database
        self._clock = clock
        self._hub = hub
        self.cache = MatchCache(database, find_game, clock)
        self.queue = ChangeQueue(database, clock, self.cache, hub)

    def current(self, match_id: str) -> StoredMatch:
        """The match as it is stored now, to read."""
        stored = self._read(match_id)
        if stored.table.match.history.summary.count > stored.snapshot.entry_count:
            # Opening it logged a new revision of the rules, which must be stored before anyone sees it.
            self.change(match_id, lambda _: None)
            stored = self._read(match_id)
        return replace(stored, table=dataclasses.replace(stored.table, now=self._clock.glance()))

    def create(self, match_id: str, change: MatchChange, creator: str | None, series: str | None = None) -> None:
        """Store a new match. Nothing happens if there is one with this ID already."""
        table, relay = change.table, Relay()
        secret = str(table.match.history.seeds.secret)
        origin = Origin(match_id, table.game.name, series or match_id, secret, table.now.wall)
        settle(change, match_id, None)
        [outcome] = self.queue.commit([MatchUpdate(origin, None, [change], creator)], relay)
        relay.send()
        if isinstance(outcome, Exception):
            raise outcome

    def change(self, match_id: str, make: Callable[[MatchChange], Answer]) -> Answer:
        """Have `make` change a copy of the table. Returns its answer once that is durable, or raises its error.

        `make` runs on another thread, under the match's lock, and should change nothing but what it is given.
        """
        done = threading.Event()
        queued = QueuedChange(make, lambda *_: done.set())
        self.queue.add(match_id, queued)
        self.queue.wake()
        done.wait()
        return cast("Answer", queued.result())

    async def change_async(self, match_id: str, make: Callable[[MatchChange], Answer]) -> Answer:
        """`change`, for a caller on an event loop."""
        loop = asyncio.get_running_loop()
        done = loop.create_future()

        def wake(queued: QueuedChange) -> None:
            if not done.cancelled():
                done.set_result(None)
            elif queued.error and not isinstance(queued.error, TachiaiError):
                log.error("a change failed after its caller had left", exc_info=queued.error)

        queued = QueuedChange(make, lambda queued, relay: relay.add(loop, wake, queued))
        self.queue.add(match_id, queued)
        # Other sockets may have orders in this very round of the loop, and one batch is cheaper than two.
        loop.call_soon(self.queue.wake)
        await done
        return cast("Answer", queued.result())

    def forget(self, match_id: str) -> None:
        """Drop a match that has been deleted from memory, and close its sockets."""
        self.cache.drop(match_id)
        self._hub.wake(match_id)

    def _read(self, match_id: str) -> StoredMatch:
        stamp = self._database.read(matches.stamp_of, match_id)
        stored = self.cache.read(match_id, stamp)
        self.cache.keep(stored)
        return stored
