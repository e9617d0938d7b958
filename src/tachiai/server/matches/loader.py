"""Loading a stored match. It reads its row, its setup, its last few entries and their chunks, however long it is."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection

from tachiai.core import record
from tachiai.core.entries import Entry
from tachiai.core.history import Archive, History, first_at_hand
from tachiai.core.protocol import FindGame
from tachiai.core.seeds import Seeds
from tachiai.core.summary import HistorySummary
from tachiai.core.table_match import TableMatch
from tachiai.server.errors import no_such_match
from tachiai.server.matches.stored_match import StoredMatch
from tachiai.store import matches, seats
from tachiai.store.database import Database
from tachiai.store.matches import Origin, Snapshot, Stamp
from tachiai.table.state import TableState
from tachiai.table.table import Table
from tachiai.table.time import Moment, timestamp


def archive_of(database: Database, match_id: str) -> Archive:
    def read(numbers: Sequence[int]) -> list[Entry]:
        found = database.read(matches.entries_numbered, match_id, numbers)
        if len(found) < len(numbers):
            raise no_such_match()
        return found

    return read


def load(database: Database, find_game: FindGame, match_id: str, kept: StoredMatch | None, now: Moment) -> StoredMatch:
    """The match as it is stored. Whatever still holds of `kept`, an older copy, is used again."""
    origin, snapshot, stamp, seating = database.read(_rows_of, match_id)
    if kept and kept.origin != origin:
        kept = None
    if kept and kept.snapshot == snapshot:
        return StoredMatch(origin, snapshot, kept.table, seating, stamp)
    table = _resumed(origin, snapshot, archive_of(database, match_id), find_game, kept, now)
    return StoredMatch(origin, snapshot, table, seating, stamp)


def _rows_of(connection: Connection, match_id: str) -> tuple[Origin, Snapshot, Stamp, seats.Seating]:
    """Read until no token has changed meanwhile, or one holder's token might show another's sealed order."""
    seating = seats.seating_of(connection, match_id)
    while (found := matches.load(connection, match_id)) is not None:
        before, seating = seating, seats.seating_of(connection, match_id)
        if before.bearers == seating.bearers:
            return *found, seating
    raise no_such_match()


def _resumed(
    origin: Origin, snapshot: Snapshot, archive: Archive, find_game: FindGame, kept: StoredMatch | None, now: Moment
) -> Table:
    summary = msgspec.json.decode(snapshot.summary, type=HistorySummary)
    game = record.game_of(origin.game, summary.newest_revision, find_game)
    last = archive(range(first_at_hand(summary), summary.count))
    history = History.archived(game, Seeds(origin.secret), summary, archive, last)
    match = TableMatch.resume(history, snapshot.sealed_orders, timestamp(now.wall), kept.table.match if kept else None)
    table = Table(match, msgspec.json.decode(snapshot.table_state, type=TableState), now)
    match.hold(table.is_held)
    # Forking writes out whatever resuming noted, so that no reader has to.
    return table.fork(now)
