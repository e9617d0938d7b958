"""Storing many matches' proposals in one transaction, and so with one wait for the disk."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from tachiai.core.entries import Entry
from tachiai.core.events import ADMINISTRATOR
from tachiai.server.game_hooks import hooks_of
from tachiai.server.matches.proposals import Proposal
from tachiai.server.matches.stored_match import StoredMatch
from tachiai.store import ledger, matches, outbox, receipts, seats
from tachiai.store.database import Database
from tachiai.store.matches import Stamp
from tachiai.table.notices import awaited

# "Your turn" waits this long, and is not sent at all to a player who has moved by then.
TURN_NOTICE_DELAY = {"live": 60, "mail": 10}

Outcome = StoredMatch | Exception | None
"""None if somebody else moved, made or deleted the match first."""


def store(database: Database, proposals: Sequence[Proposal]) -> list[Outcome]:
    """A proposal that fails undoes the transaction, which is tried again in halves until that one is alone."""
    try:
        with database.writing() as connection:
            return _write(connection, proposals)
    except Exception as failure:  # noqa: BLE001 (it is raised in the thread that asked)
        # A commit that met an outage may have landed, so it is not tried again.
        if len(proposals) == 1 or isinstance(failure, OperationalError):
            return [failure] * len(proposals)
    half = len(proposals) // 2
    return store(database, proposals[:half]) + store(database, proposals[half:])


def _write(connection: Connection, proposals: Sequence[Proposal]) -> list[Outcome]:
    stamps = matches.stamps(connection, [proposal.origin.id for proposal in proposals])
    winners: dict[str, Proposal] = {}
    for proposal in proposals:
        if _follows(proposal, stamps.get(proposal.origin.id)):
            winners.setdefault(proposal.origin.id, proposal)
    _write_histories(connection, list(winners.values()))
    rooms, waits = {}, []
    for match_id, proposal in winners.items():
        has_changed_seats = _write_seats(connection, proposal)
        _write_consequences(connection, proposal, has_changed_seats)
        waits += _changed_waits(proposal, has_changed_seats)
        stamp = matches.stamp_of(connection, match_id) if has_changed_seats else stamps[match_id]
        rooms[match_id] = _room_after(connection, proposal, stamp)
    seats.set_awaited(connection, waits)
    outbox.add_for_seats(connection, [notice for each in winners.values() for notice in _notices_of(each)])
    return [rooms[each.origin.id] if winners.get(each.origin.id) is each else None for each in proposals]


def _follows(proposal: Proposal, stored: Stamp | None) -> bool:
    """The comparison of the compare-and-swap. It holds until the commit, since there is one writer at a time."""
    if proposal.before is None or stored is None:
        return proposal.before is None and stored is None
    if proposal.trusts_seating and stored.seat_revision != proposal.before.stamp.seat_revision:
        return False
    return (stored.created_at, stored.revision) == (proposal.origin.created_at, proposal.before.snapshot.revision)


def _write_histories(connection: Connection, proposals: list[Proposal]) -> None:
    for new in (each for each in proposals if each.before is None):
        matches.add(connection, new.origin, new.snapshot, new.creator)
    matches.advance(connection, {each.origin.id: each.snapshot for each in proposals if each.before})
    matches.append(connection, map(_new_entries, proposals))
    receipts.add(connection, [receipt for each in proposals for receipt in each.receipts])


def _new_entries(proposal: Proposal) -> tuple[str, int, list[Entry]]:
    start = proposal.before.snapshot.entry_count if proposal.before else 0
    return proposal.origin.id, start, proposal.table.match.history.between(start)


def _write_seats(connection: Connection, proposal: Proposal) -> bool:
    """Whether a token or a draft may have changed."""
    match_id, before, table = proposal.origin.id, proposal.before, proposal.table
    held = filter(before.table.is_person, before.table.places) if before else ()
    vacated = [seat for seat in held if not table.is_person(seat)]
    for seat in vacated:
        seats.release(connection, match_id, seat)
    is_decided = before is not None and before.snapshot.referred and not proposal.snapshot.referred
    if is_decided:
        seats.revoke(connection, match_id, ADMINISTRATOR)
    for write in proposal.writes:
        write(connection)
    return before is None or is_decided or bool(vacated or proposal.writes)


def _write_consequences(connection: Connection, proposal: Proposal, has_changed_seats: bool) -> None:
    match_id, table = proposal.origin.id, proposal.table
    before = proposal.before.table if proposal.before else None
    ledger.enter(connection, match_id, proposal.awards, table.now.wall)
    hooks_of(table.game.name).on_commit(connection, match_id, before, table, has_changed_seats)
    if table.state.started and not (before and before.state.started):
        matches.wake_series(connection, proposal.origin.series, table.now.wall)


def _changed_waits(proposal: Proposal, has_changed_seats: bool) -> list[tuple[str, str, bool]]:
    now = awaited(proposal.table).keys()
    before = awaited(proposal.before.table).keys() if proposal.before else set()
    changed = now | before if has_changed_seats else now ^ before
    return [(proposal.origin.id, seat, seat in now) for seat in changed]


def _notices_of(proposal: Proposal) -> list[tuple[outbox.AboutMatch, float]]:
    now, delay = proposal.table.now.wall, TURN_NOTICE_DELAY[proposal.table.state.options.pace]
    return [
        (outbox.AboutMatch(proposal.origin.id, notice), now + delay if notice.kind == "turn" else now)
        for notice in proposal.notices
    ]


def _room_after(connection: Connection, proposal: Proposal, stamp: Stamp | None) -> StoredMatch:
    assert stamp
    before = proposal.before
    has_same_seating = before is not None and before.stamp.seat_revision == stamp.seat_revision
    seating = before.seating if before and has_same_seating else seats.seating_of(connection, proposal.origin.id)
    stamp = replace(stamp, revision=proposal.snapshot.revision)
    return StoredMatch(proposal.origin, proposal.snapshot, proposal.table, seating, stamp)
