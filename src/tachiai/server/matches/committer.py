"""The one thread of a process that stores changes to matches. Nobody hears of one before it is durable."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy.exc import OperationalError

from tachiai.server.clock import ServerClock
from tachiai.server.hub import Hub
from tachiai.server.matches.batch_thread import Batcher
from tachiai.server.matches.cache import Memory
from tachiai.server.matches.loader import archive_of
from tachiai.server.matches.proposals import Proposal, Settled, propose, settled
from tachiai.server.matches.stored_match import MatchChange, StoredMatch
from tachiai.server.matches.writer import Outcome, store
from tachiai.server.relay import Relay
from tachiai.store.database import Database

QuickMake = Callable[[StoredMatch, MatchChange], bool]
"""Makes a small change to a copy of the room's table, or declines to."""
Listener = Callable[[StoredMatch], None]
log = logging.getLogger("tachiai")


class Prepared(Struct):
    """A proposal that its own thread worked out, and waits on."""

    proposal: Proposal
    future: Future[Outcome]
    outcome: Outcome = None


class Errand(Struct):
    """A change for this thread to make, so that those to one match can share a revision and a frame."""

    match_id: str
    make: QuickMake
    future: asyncio.Future[Outcome]
    outcome: Outcome = None


Work = Prepared | Errand


class Committer:
    def __init__(
        self, database: Database, time: ServerClock, memory: Memory, hub: Hub, listeners: Sequence[Listener]
    ) -> None:
        self._database = database
        self._time = time
        self._memory = memory
        self._hub = hub
        self._listeners = listeners
        self._batcher: Batcher[Work] = Batcher(self._handle)

    def commit(self, proposal: Proposal) -> bool:
        """False if somebody else moved the match first."""
        future: Future[Outcome] = Future()
        self._batcher.add(Prepared(proposal, future))
        if isinstance(outcome := future.result(), Exception):
            raise outcome
        return outcome is not None

    async def attempt(self, match_id: str, make: QuickMake) -> bool:
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._batcher.add(Errand(match_id, make, future))
        if isinstance(outcome := await future, OperationalError):
            raise outcome
        return isinstance(outcome, StoredMatch)

    def _handle(self, batch: list[Work]) -> None:
        relay = Relay()
        try:
            self._store(batch, relay)
        except Exception as failure:
            if not isinstance(failure, OperationalError):
                log.exception("a batch of changes failed")
            for work in batch:
                work.outcome = work.outcome or failure
        for work in batch:
            if isinstance(work, Prepared):
                work.future.set_result(work.outcome)
            else:
                relay.add(work.future.get_loop(), _answer, work)
        relay.send()

    def _store(self, batch: list[Work], relay: Relay) -> None:
        groups: list[tuple[Proposal, Sequence[Work]]] = []
        errands: dict[str, list[Errand]] = defaultdict(list)
        for work in batch:
            if isinstance(work, Prepared):
                groups.append((work.proposal, [work]))
            else:
                errands[work.match_id].append(work)
        groups += filter(None, (self._run(match_id, own) for match_id, own in errands.items()))
        if not groups:
            return
        with self._hub.committing:
            outcomes = store(self._database, [proposal for proposal, _ in groups])
            for (_, group), outcome in zip(groups, outcomes, strict=True):
                for work in group:
                    work.outcome = outcome
            for outcome in outcomes:
                if isinstance(outcome, StoredMatch):
                    self._publish(outcome, relay)

    def _publish(self, stored: StoredMatch, relay: Relay) -> None:
        stored.table.match.history.leave_to(archive_of(self._database, stored.id))
        self._memory.keep(stored)
        self._hub.show(stored, relay)
        for listener in self._listeners:
            listener(stored)

    def _run(self, match_id: str, errands: list[Errand]) -> tuple[Proposal, list[Errand]] | None:
        """An errand that fails is merely left out. Its caller then goes the long way, which says what is wrong."""
        stored = self._memory.find(match_id)
        # Whether a rematch has started has to be read from the store.
        if stored is None or stored.table.state.rematch:
            return None
        table, now = stored.table, self._time.now()
        changes: list[Settled] = []
        done = []
        for errand in errands:
            with suppress(Exception):
                change = MatchChange(table.fork(now))
                if errand.make(stored, change):
                    changes.append(settled(change))
                    done.append(errand)
                    table = change.table
        with suppress(Exception):
            return (replace(propose(stored.origin, stored, changes), trusts_seating=True), done) if done else None
        return None


def _answer(errand: Errand) -> None:
    if not errand.future.cancelled():
        errand.future.set_result(errand.outcome)
