"""Stored tables. A change is made to a copy, written by compare-and-swap, and only then shown to anyone."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

import msgspec
from sqlalchemy import Connection

from tachiai.core import record
from tachiai.core.events import ADMINISTRATOR
from tachiai.core.history import History
from tachiai.core.hosted import HostedMatch
from tachiai.core.protocol import FindGame
from tachiai.core.seeds import Vault
from tachiai.server.careers import following
from tachiai.server.errors import no_such_match
from tachiai.server.timekeeper import Timekeeper
from tachiai.store import ledger, matches, outbox, seats
from tachiai.store.database import Database
from tachiai.store.matches import Origin, Snapshot, encoded
from tachiai.table import running
from tachiai.table.moments import timestamp
from tachiai.table.narration import title_of
from tachiai.table.notices import awaited
from tachiai.table.objections import is_referred
from tachiai.table.state import TableState
from tachiai.table.table import Table
from tachiai.table.view import phase_of
from tachiai.text import LANGUAGES

ROOMS_IN_MEMORY = 500
LOCKS = 64
# "Your turn" waits this long, and is not sent at all to a player who has moved by then.
TURN_NOTICE_DELAY = {"live": 60, "mail": 10}

Answer = TypeVar("Answer")
Write = Callable[[Connection], object]


@dataclass(frozen=True)
class Room:
    origin: Origin
    snapshot: Snapshot
    table: Table

    @property
    def id(self) -> str:
        return self.origin.id


@dataclass
class Change:
    """A table to change, and other writes that must land with it or not at all."""

    table: Table
    writes: list[Write] = field(default_factory=list)


class Rooms:
    def __init__(self, database: Database, time: Timekeeper, find_game: FindGame) -> None:
        self._database = database
        self._time = time
        self._find_game = find_game
        self._kept: OrderedDict[str, Room] = OrderedDict()
        self._kept_lock = threading.Lock()
        # The compare-and-swap is what makes changes safe. These only spare one process from racing itself.
        self._locks = [threading.RLock() for _ in range(LOCKS)]
        self.forgotten: Callable[[str], None] = lambda _: None
        self.listeners: list[Callable[[Room], None]] = []

    def current(self, match_id: str) -> Room:
        room = self._stored(match_id)
        if len(room.table.match.history.entries) > room.snapshot.entry_count:
            # Opening it logged a new revision of the rules, which must be stored before anyone sees it.
            self.change(match_id, lambda _: None)
            room = self._stored(match_id)
        return replace(room, table=replace(room.table, now=self._time.glance()))

    def create(self, match_id: str, change: Change, creator: str | None, series: str | None = None) -> None:
        """Nothing happens if there is such a match already."""
        table = change.table
        origin = Origin(
            match_id, table.game.name, series or match_id, str(table.match.history.vault.secret), table.now.wall
        )
        consequences = running.settle(table)
        room = Room(origin, _snapshot(table, None), table)
        with self._database.writing() as connection:
            if not matches.add(connection, origin, room.snapshot, creator):
                return
            _write(connection, None, room, change, consequences)
        self._publish(room)

    def change(self, match_id: str, make: Callable[[Change], Answer]) -> Answer:
        """`make` is run again if another process moved the match first. When this returns, the change is durable."""
        with self._locks[hash(match_id) % LOCKS]:
            while True:
                before = self._stored(match_id)
                change = Change(before.table.fork(self._time.now()))
                self._notice_rematch(change.table)
                answer = make(change)
                consequences = running.settle(change.table)
                room = Room(before.origin, _snapshot(change.table, before), change.table)
                with self._database.writing() as connection:
                    if not matches.advance(connection, match_id, room.snapshot):
                        continue
                    _write(connection, before, room, change, consequences)
                self._publish(room)
                return answer

    def forget(self, match_id: str) -> None:
        """For a match that has been deleted."""
        with self._kept_lock:
            self._kept.pop(match_id, None)
        self.forgotten(match_id)

    def _notice_rematch(self, table: Table) -> None:
        if table.state.rematch and not table.state.rematch_started:
            with self._database.reading() as connection:
                table.state.rematch_started = matches.has_started(connection, table.state.rematch)

    def _stored(self, match_id: str) -> Room:
        kept = self._kept.get(match_id)
        with self._database.reading() as connection:
            revision = matches.revision_of(connection, match_id)
            if revision is None:
                raise no_such_match()
            if kept and kept.snapshot.revision == revision:
                return kept
            origin, snapshot = matches.load(connection, match_id)
            known = kept.table.match.history.entries[: kept.snapshot.entry_count] if kept else []
            entries = [*known, *matches.entries_between(connection, match_id, len(known), snapshot.entry_count)]
        now = self._time.glance()
        game = record.game_of(origin.game, entries, self._find_game)
        history = History(game, Vault(origin.secret, record.revealed_seeds(entries)), entries)
        match = HostedMatch.resume(history, snapshot.sealed_orders, timestamp(now.wall))
        table = Table(match, msgspec.json.decode(snapshot.table_state, type=TableState), now)
        match.hold(table.is_held)
        # Forking writes out whatever resuming noted, so that no reader has to.
        return self._keep(Room(origin, snapshot, table.fork(now)))

    def _keep(self, room: Room) -> Room:
        with self._kept_lock:
            self._kept[room.id] = room
            self._kept.move_to_end(room.id)
            if len(self._kept) > ROOMS_IN_MEMORY:
                self._kept.popitem(last=False)
        return room

    def _publish(self, room: Room) -> None:
        self._keep(room)
        for listener in self.listeners:
            listener(room)


def _snapshot(table: Table, before: Room | None) -> Snapshot:
    # The time of a change that nobody may know of, such as a replaced order, is not shown in lists.
    unseen = before is not None and before.table.match.head == table.match.head
    return Snapshot(
        revision=before.snapshot.revision + 1 if before else 1,
        entry_count=len(table.match.history.entries),
        table_state=encoded(table.state),
        sealed=encoded(table.match.sealed_orders),
        title=encoded({language: title_of(table).render(language) for language in LANGUAGES}),
        phase=phase_of(table),
        referred=is_referred(table),
        due_at=running.next_due(table),
        moved_at=before.snapshot.moved_at if before and unseen else table.now.wall,
    )


def _write(
    connection: Connection, before: Room | None, room: Room, change: Change, consequences: running.Consequences
) -> None:
    table, now = room.table, room.table.now.wall
    matches.append(connection, room.id, table.match.history.entries, before.snapshot.entry_count if before else 0)
    for seat in before.table.places if before else ():
        if before and before.table.is_person(seat) and not table.is_person(seat):
            seats.release(connection, room.id, seat)
    if before and before.snapshot.referred and not room.snapshot.referred:
        seats.revoke(connection, room.id, ADMINISTRATOR)
    for write in change.writes:
        write(connection)
    seats.set_awaited(connection, room.id, list(awaited(table)))
    ledger.enter(connection, room.id, consequences.awards, now)
    following.follow(connection, room.id, before.table if before else None, table)
    for notice in consequences.notices:
        delay = TURN_NOTICE_DELAY[table.state.options.pace] if notice.kind == "turn" else 0
        outbox.add_for_seat(connection, room.id, notice, now + delay)
    if table.state.started and not (before and before.table.state.started):
        matches.wake_series(connection, room.origin.series, now)
