"""The group commit: many matches' updates in one transaction, and so with one wait for the disk."""

import logging
from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from tachiai.core.entries import Entry
from tachiai.server.game_hooks import hooks_of
from tachiai.server.matches.stored_match import StoredMatch
from tachiai.server.matches.update import MatchUpdate
from tachiai.store import ledger, matches, outbox, receipts, seats
from tachiai.store.database import Database
from tachiai.store.matches import Snapshot, Stamp
from tachiai.table.table import Table

# "Your turn" waits this long, and is not sent at all to a player who has moved by then.
TURN_NOTICE_DELAY = {"live": 60, "mail": 10}

Outcome = StoredMatch | Exception | None
"""None if the compare-and-swap was lost: somebody else moved, made or deleted the match, or revoked a token."""
log = logging.getLogger("tachiai")


def store(database: Database, updates: Sequence[MatchUpdate]) -> list[Outcome]:
    """Each update is to another match. One that fails undoes the rest, so they are tried again in halves."""
    try:
        snapshots = {update.origin.id: update.snapshot() for update in updates}
        return database.write(_write, updates, snapshots)
    except Exception as failure:
        # A commit that met an outage may have landed, so it is not tried again.
        if len(updates) == 1 or isinstance(failure, OperationalError):
            return [failure] * len(updates)
        half = len(updates) // 2
        outcomes = store(database, updates[:half]) + store(database, updates[half:])
        if not any(isinstance(outcome, Exception) for outcome in outcomes):
            log.exception("changes that could not be stored together were stored apart")
        return outcomes


def _write(connection: Connection, updates: Sequence[MatchUpdate], snapshots: Mapping[str, Snapshot]) -> list[Outcome]:
    stamps = matches.stamps(connection, list(snapshots))
    winners = [each for each in updates if _follows(connection, each, stamps.get(each.origin.id))]
    for new in (each for each in winners if each.before is None):
        matches.add(connection, new.origin, snapshots[new.origin.id], new.creator)
    matches.advance(connection, {each.origin.id: snapshots[each.origin.id] for each in winners if each.before})
    matches.append(connection, map(_new_entries, winners))
    receipts.add(connection, [receipt for each in winners for change in each.changes for receipt in change.receipts])
    stored, waits = {}, []
    for update in winners:
        match_id = update.origin.id
        has_changed_seats = _write_consequences(connection, update)
        waits += _changed_waits(update, has_changed_seats)
        stamp = matches.stamps(connection, [match_id])[match_id] if has_changed_seats else stamps[match_id]
        stored[match_id] = _as_stored(connection, update, snapshots[match_id], stamp)
    seats.set_awaited(connection, waits)
    outbox.add_for_seats(connection, [notice for each in winners for notice in _notices_of(each)])
    return [stored.get(each.origin.id) for each in updates]


def _follows(connection: Connection, update: MatchUpdate, stamp: Stamp | None) -> bool:
    """The comparison of the compare-and-swap. It holds until the commit, since there is one writer at a time."""
    before = update.before
    if before is None or stamp is None:
        return before is None and stamp is None
    if (stamp.created_at, stamp.revision) != (before.stamp.created_at, before.stamp.revision):
        return False
    if stamp.seat_revision == before.stamp.seat_revision:
        return True
    # A new token or draft does no harm, but the change may have been made with a token that has been revoked since.
    return before.seating.bearers.items() <= seats.seating_of(connection, before.id).bearers.items()


def _new_entries(update: MatchUpdate) -> tuple[str, int, list[Entry]]:
    start = update.before.snapshot.entry_count if update.before else 0
    return update.origin.id, start, update.table.match.history.between(start)


def _write_consequences(connection: Connection, update: MatchUpdate) -> bool:
    """Returns whether a seat, a token or a draft may have changed."""
    match_id, table = update.origin.id, update.table
    before = update.before.table if update.before else None
    for change in update.changes:
        for write in change.writes:
            write(connection)
        ledger.enter(connection, match_id, change.awards, table.now.wall)
    has_changed_seats = before is None or any(change.writes for change in update.changes)
    hooks_of(table.game.name).on_commit(connection, match_id, before, table, has_changed_seats)
    if table.state.started and not (before and before.state.started):
        matches.wake_series(connection, update.origin.series, table.now.wall)
    return has_changed_seats


def _changed_waits(update: MatchUpdate, has_changed_seats: bool) -> list[tuple[str, str, bool]]:
    now, before = _awaited(update.table), _awaited(update.before.table) if update.before else set()
    changed = now | before if has_changed_seats else now ^ before
    return [(update.origin.id, seat, seat in now) for seat in changed]


def _awaited(table: Table) -> set[str]:
    """The seats that a settled table waits for, each of which has been told that it is their turn."""
    return {seat for seat, kind, _ in table.state.noticed if kind == "turn"}


def _notices_of(update: MatchUpdate) -> list[tuple[outbox.AboutMatch, float]]:
    now, delay = update.table.now.wall, TURN_NOTICE_DELAY[update.table.state.options.pace]
    return [
        (outbox.AboutMatch(update.origin.id, notice), now + delay if notice.kind == "turn" else now)
        for change in update.changes
        for notice in change.notices
    ]


def _as_stored(connection: Connection, update: MatchUpdate, snapshot: Snapshot, stamp: Stamp) -> StoredMatch:
    before = update.before
    has_same_seating = before is not None and before.stamp.seat_revision == stamp.seat_revision
    seating = before.seating if before and has_same_seating else seats.seating_of(connection, update.origin.id)
    return StoredMatch(update.origin, snapshot, update.table, seating, replace(stamp, revision=snapshot.revision))
