"""The one way in which a match is changed: lock it, make the change in memory, store it, and answer the caller.

Changes wait in a queue for each match, and one thread takes all that have arrived as a batch:

1. It locks their matches, and asks the store in one query whether its copies are up to date. So even a refusal is
   judged by a match that is no older than the call, whatever other processes have done.
2. It runs each change's function on a copy of the table. One that takes long is left with a thread of its own.
3. It stores the whole batch in one transaction, unlocks the matches, and answers.

A function is run once. It is run again only if it was given a table that cannot be stored: another process moved the
match between steps 1 and 3, a token was revoked then, or the store refused the change just before it.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from sqlalchemy.exc import OperationalError

from tachiai.server.clock import ServerClock
from tachiai.server.hub import Hub
from tachiai.server.matches import writer
from tachiai.server.matches.cache import MatchCache
from tachiai.server.matches.loader import archive_of
from tachiai.server.matches.stored_match import MatchChange, StoredMatch
from tachiai.server.matches.update import MatchUpdate, settle
from tachiai.server.matches.worker_thread import WorkerThread
from tachiai.server.matches.writer import Outcome
from tachiai.server.relay import Relay
from tachiai.store import matches
from tachiai.store.database import Database
from tachiai.store.matches import Stamp
from tachiai.table.view import phase_of

LARGEST_BATCH = 200
log = logging.getLogger("tachiai")


@dataclass(slots=True)
class QueuedChange:
    """A caller's function, and what came of running it."""

    make: Callable[[MatchChange], Any]
    wake_caller: Callable[["QueuedChange", Relay], object]
    change: MatchChange | None = None
    answer: Any = None
    error: Exception | None = None

    def result(self) -> Any:
        if self.error:
            raise self.error
        return self.answer


@dataclass(slots=True)
class LockedMatch:
    """A match in a batch. Nothing else in this process changes it until the batch is over."""

    id: str
    queue: list[QueuedChange]
    stamp: Stamp | None = None
    update: MatchUpdate | None = None
    done: list[QueuedChange] = field(default_factory=list)
    """Those at the head of the queue that have an answer or an error. The rest wait for the next batch."""

    def fail(self, error: Exception) -> None:
        self.done, self.update = self.queue, None
        for queued in self.queue:
            queued.error = error


class ChangeQueue:
    def __init__(self, database: Database, clock: ServerClock, cache: MatchCache, hub: Hub) -> None:
        self.listeners: list[Callable[[StoredMatch], None]] = []
        """Told of each stored change, on the thread that stores them all, so they must not wait for anything."""
        self._database = database
        self._clock = clock
        self._cache = cache
        self._hub = hub
        self._worker = WorkerThread(self._run_batch)
        self._lock = threading.Lock()
        self._waiting: dict[str, list[QueuedChange]] = {}
        self._locked: set[str] = set()
        # A thread that takes over from a slow change finds the rest of its batch here.
        self._to_make: deque[LockedMatch] = deque()
        self._to_store: deque[LockedMatch] = deque()

    def add(self, match_id: str, queued: QueuedChange) -> None:
        if self._worker.is_in_step():
            raise RuntimeError("a change cannot wait for another, which may need the lock that it holds")
        with self._lock:
            self._waiting.setdefault(match_id, []).append(queued)

    def wake(self) -> None:
        """Begin on what has been added."""
        self._worker.wake()

    def commit(self, updates: Sequence[MatchUpdate], relay: Relay) -> list[Outcome]:
        """Store the updates, and show those that have landed. The sockets are woken when the relay is sent."""
        with self._hub.committing:
            outcomes = writer.store(self._database, updates) if updates else []
            for outcome in outcomes:
                if isinstance(outcome, StoredMatch):
                    self._publish(outcome, relay)
        return outcomes

    def _run_batch(self) -> None:
        self._lock_waiting_matches()
        for match in _drained(self._to_make):
            self._worker.step(self._make_changes, match)
            self._to_store.append(match)
        batch, relay = list(_drained(self._to_store)), Relay()
        updates = {match.id: match.update for match in batch if match.update}
        outcomes = dict(zip(updates, self.commit(list(updates.values()), relay), strict=True))
        for match in batch:
            if match.update:
                match.done = self._answered(match, match.update, outcomes[match.id], relay)
            self._unlock(match)
            for queued in match.done:
                queued.wake_caller(queued, relay)
        relay.send()
        if batch and self._waiting:
            self._worker.wake()

    def _lock_waiting_matches(self) -> None:
        with self._lock:
            ids = list(islice((each for each in self._waiting if each not in self._locked), LARGEST_BATCH))
            batch = [LockedMatch(match_id, self._waiting.pop(match_id)) for match_id in ids]
            self._locked.update(ids)
        if not batch:
            return
        try:
            # An order does not queue behind the threads that are reading for pages.
            with self._database.engine.connect() as connection:
                stamps = matches.stamps(connection, ids)
        except Exception as error:  # noqa: BLE001 (it is raised to each caller)
            for match in batch:
                match.fail(error)
            self._to_store += batch
        else:
            for match in batch:
                match.stamp = stamps.get(match.id)
            self._to_make += batch

    def _unlock(self, match: LockedMatch) -> None:
        with self._lock:
            self._locked.remove(match.id)
            if left := match.queue[len(match.done) :]:
                self._waiting[match.id] = left + self._waiting.get(match.id, [])

    def _make_changes(self, match: LockedMatch) -> None:
        """Changes that arrive together share a revision, and so a frame to each socket, as far as that is safe."""
        try:
            stored, now = self._cache.read(match.id, match.stamp), self._clock.now()
        except Exception as error:  # noqa: BLE001 (it is raised to each caller)
            match.fail(error)
            return
        table, changes = stored.table, []
        for queued in match.queue:
            match.done.append(queued)
            queued.change = queued.error = None
            try:
                change = MatchChange(table.fork(now), stored.seating)
                if (state := change.table.state).rematch and not state.rematch_started:
                    state.rematch_started = self._database.read(matches.has_started, state.rematch)
                queued.answer = queued.make(change)
                settle(change, match.id, table)
                # Other changes may read what this one writes, and a game's hook must see each phase begin.
                is_last = bool(change.writes) or phase_of(change.table) != stored.snapshot.phase
            except Exception as error:  # noqa: BLE001 (it is raised to its caller)
                queued.error = error
                continue
            queued.change, table = change, change.table
            changes.append(change)
            if is_last:
                break
        match.update = MatchUpdate(stored.origin, stored, changes) if changes else None

    def _answered(self, match: LockedMatch, update: MatchUpdate, outcome: Outcome, relay: Relay) -> list[QueuedChange]:
        """Which of the changes that were made are done with. The others were given a table that is not stored."""
        if isinstance(outcome, OperationalError):
            match.fail(outcome)
        elif not isinstance(outcome, StoredMatch):
            return self._stored_singly(update, match.done, outcome, relay) if outcome else []
        return match.done

    def _stored_singly(
        self, update: MatchUpdate, made: list[QueuedChange], failure: Exception, relay: Relay
    ) -> list[QueuedChange]:
        """Store a failed update's changes one at a time, as far as the one that fails."""
        before = update.before
        for number, queued in enumerate(made):
            if queued.change:
                alone = MatchUpdate(update.origin, before, [queued.change])
                outcome = failure if len(update.changes) == 1 else self.commit([alone], relay)[0]
                if not isinstance(outcome, StoredMatch):
                    queued.error = outcome
                    return made[: number + 1 if outcome else number]
                before = outcome
        return made

    def _publish(self, stored: StoredMatch, relay: Relay) -> None:
        try:
            stored.table.match.history.leave_to(archive_of(self._database, stored.id))
            self._cache.keep(stored)
            self._hub.show(stored, relay)
            for listener in self.listeners:
                listener(stored)
        except Exception:
            # The change is durable, so its caller must not be told that it failed.
            log.exception("a stored change could not be shown")


def _drained(shared: deque[LockedMatch]) -> Iterator[LockedMatch]:
    """Other threads may be taking from it too."""
    with suppress(IndexError):
        while True:
            yield shared.popleft()
