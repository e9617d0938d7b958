"""Reading, making and changing stored tables."""

import dataclasses
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from tachiai.core.protocol import FindGame
from tachiai.server.clock import ServerClock
from tachiai.server.errors import HttpError
from tachiai.server.hub import Hub
from tachiai.server.matches.cache import Memory
from tachiai.server.matches.committer import Committer, Listener, QuickMake
from tachiai.server.matches.loader import up_to_date
from tachiai.server.matches.locks import Turns
from tachiai.server.matches.proposals import propose, settled
from tachiai.server.matches.stored_match import MatchChange, StoredMatch
from tachiai.store import matches
from tachiai.store.database import Database
from tachiai.store.matches import Origin
from tachiai.table.table import Table

Answer = TypeVar("Answer")


class StoredMatches:
    def __init__(self, database: Database, time: ServerClock, find_game: FindGame, hub: Hub) -> None:
        self._database = database
        self._time = time
        self._find_game = find_game
        self._hub = hub
        self._turns = Turns()
        self.memory = Memory(time.clock)
        self.listeners: list[Listener] = []
        """Told of each stored change, on the thread that stores them all, so they must not wait for anything."""
        self._committer = Committer(database, time, self.memory, hub, self.listeners)

    def current(self, match_id: str) -> StoredMatch:
        stored = self._stored(match_id)
        if stored.table.match.history.summary.count > stored.snapshot.entry_count:
            # Opening it logged a new revision of the rules, which must be stored before anyone sees it.
            self.change(match_id, lambda _: None)
            stored = self._stored(match_id)
        return replace(stored, table=dataclasses.replace(stored.table, now=self._time.glance()))

    def create(self, match_id: str, change: MatchChange, creator: str | None, series: str | None = None) -> None:
        """Nothing happens if there is such a match already."""
        table = change.table
        secret = str(table.match.history.seeds.secret)
        origin = Origin(match_id, table.game.name, series or match_id, secret, table.now.wall)
        self._committer.commit(propose(origin, None, [settled(change)], creator))

    def change(self, match_id: str, make: Callable[[MatchChange], Answer]) -> Answer:
        """`make` is run again if somebody else moved the match first. When this returns, the change is durable."""
        with self._turns.taking(match_id) as turn:
            while True:
                before = self._stored(match_id)
                change = MatchChange(before.table.fork(self._time.now()))
                self._notice_rematch(change.table)
                answer = make(change)
                if self._committer.commit(propose(before.origin, before, [settled(change)])):
                    return answer
                turn.was_overtaken = True

    async def change_quickly(self, match_id: str, make: QuickMake) -> bool:
        """A small change to a room that is in memory, with no reading and no thread of its own.

        True once it is durable. False if nothing was done, for whatever reason, and `change` must be used.
        """
        return not self._turns.was_overtaken(match_id) and await self._committer.attempt(match_id, make)

    def forget(self, match_id: str) -> None:
        """For a match that has been deleted."""
        self.memory.drop(match_id)
        self._hub.wake(match_id)

    def _notice_rematch(self, table: Table) -> None:
        if table.state.rematch and not table.state.rematch_started:
            with self._database.reading() as connection:
                table.state.rematch_started = matches.has_started(connection, table.state.rematch)

    def _stored(self, match_id: str) -> StoredMatch:
        kept = self.memory.find(match_id)
        try:
            stored = up_to_date(self._database, self._find_game, match_id, kept, self._time.glance())
        except HttpError:
            self.memory.drop(match_id)
            raise
        if stored is not kept:
            self.memory.keep(stored)
        return stored
