"""A match's next stored revision, worked out from the changes that make it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tachiai.core.events import ADMINISTRATOR
from tachiai.server.matches.list_columns import progress_column, seat_names_column, title_column
from tachiai.server.matches.stored_match import MatchChange, StoredMatch
from tachiai.store import seats
from tachiai.store.matches import Origin, Snapshot, encoded
from tachiai.table import dispatch
from tachiai.table.objections import is_referred
from tachiai.table.table import Table
from tachiai.table.view import phase_of


def settle(change: MatchChange, match_id: str, before: Table | None) -> None:
    """Add all that follows from a change: the table's own steps, awards, notices, and the end of tokens and invites."""
    table = change.table
    change.awards, change.notices = dispatch.settle(table)
    # Entries are hashed when they are first read, which may take long, and so is not left for the group commit.
    _ = table.match.history.summary
    if before is None:
        return
    if is_referred(before) and not is_referred(table):
        change.writes.insert(0, partial(seats.revoke, match_id=match_id, actor=ADMINISTRATOR))
    if before.state.occupants != table.state.occupants:
        vacated = [seat for seat in before.places if before.is_person(seat) and not table.is_person(seat)]
        change.writes[:0] = [partial(seats.release, match_id=match_id, seat=seat) for seat in vacated]
    for seat, inviter in table.state.inviters.items():
        if before.state.inviters.get(seat) != inviter:
            # Or an invite from an earlier absence, or by someone who is not trusted with this one, would work.
            change.writes.append(partial(seats.spend_invite, match_id=match_id, seat=seat))


@dataclass(slots=True)
class MatchUpdate:
    """Settled changes to one match, each following on from the one before, to be stored as one revision."""

    origin: Origin
    before: StoredMatch | None
    """None for a new match."""
    changes: Sequence[MatchChange]
    creator: str | None = None
    """Of a new match."""

    @property
    def table(self) -> Table:
        return self.changes[-1].table

    def snapshot(self) -> Snapshot:
        table, before = self.table, self.before
        summary = table.match.history.summary
        # The time of a change that nobody may know of, such as a replaced order, is not shown in lists.
        unseen = before is not None and before.table.match.head == summary.head
        title, seat_names = _names(table, before)
        return Snapshot(
            revision=before.snapshot.revision + 1 if before else 1,
            entry_count=summary.count,
            summary=encoded(summary),
            table_state=encoded(table.state),
            sealed=encoded(table.match.sealed_orders),
            title=title,
            phase=phase_of(table),
            referred=is_referred(table),
            due_at=dispatch.next_due(table),
            moved_at=before.snapshot.moved_at if before and unseen else table.now.wall,
            seat_names=seat_names,
            progress=progress_column(table),
        )


def _names(table: Table, before: StoredMatch | None) -> tuple[str, str]:
    """The title and the seats' names, which are worded again only if the rules or the seats have changed."""
    if before and before.snapshot.seat_names:
        earlier = before.table.match
        if earlier.rules is table.match.rules and earlier.seats == table.match.seats:
            return before.snapshot.title, before.snapshot.seat_names
    return title_column(table), seat_names_column(table)
