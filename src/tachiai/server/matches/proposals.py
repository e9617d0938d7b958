"""A match's next revision, worked out but not yet stored."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from tachiai.server.matches.stored_match import MatchChange, StoredMatch, Write
from tachiai.store import seats
from tachiai.store.matches import Origin, Snapshot, encoded
from tachiai.store.receipts import KeyedReceipt
from tachiai.table import dispatch
from tachiai.table.awards import Award
from tachiai.table.narration import title_of
from tachiai.table.notices import Notice
from tachiai.table.objections import is_referred
from tachiai.table.table import Table
from tachiai.table.view import phase_of
from tachiai.text import LANGUAGES

Settled = tuple[MatchChange, dispatch.Consequences]


class Proposal(Struct, frozen=True):
    origin: Origin
    before: StoredMatch | None
    table: Table
    snapshot: Snapshot
    writes: list[Write]
    receipts: list[KeyedReceipt]
    awards: list[Award]
    notices: list[Notice]
    creator: str | None = None
    """Of a new match."""
    trusts_seating: bool = False
    """Its tokens were looked up in memory alone, so it stands only if the store's are still the same."""


def settled(change: MatchChange) -> Settled:
    return change, dispatch.settle(change.table)


def propose(
    origin: Origin, before: StoredMatch | None, changes: Sequence[Settled], creator: str | None = None
) -> Proposal:
    """Each change follows on from the one before, and together they make one revision."""
    table = changes[-1][0].table
    proposal = Proposal(origin, before, table, _snapshot(table, before), [], [], [], [], creator)
    for change, consequences in changes:
        proposal.writes.extend(change.writes)
        proposal.receipts.extend(change.receipts)
        proposal.awards.extend(consequences.awards)
        proposal.notices.extend(consequences.notices)
    for seat, inviter in table.state.inviters.items():
        if before and before.table.state.inviters.get(seat) != inviter:
            # Or an invite from an earlier absence, or by someone who is not trusted with this one, would work.
            proposal.writes.append(partial(seats.spend_invite, match_id=origin.id, seat=seat))
    return proposal


def _snapshot(table: Table, before: StoredMatch | None) -> Snapshot:
    summary = table.match.history.summary
    # The time of a change that nobody may know of, such as a replaced order, is not shown in lists.
    unseen = before is not None and before.table.match.head == summary.head
    return Snapshot(
        revision=before.snapshot.revision + 1 if before else 1,
        entry_count=summary.count,
        summary=encoded(summary),
        table_state=encoded(table.state),
        sealed=encoded(table.match.sealed_orders),
        title=_title(table, before),
        phase=phase_of(table),
        referred=is_referred(table),
        due_at=dispatch.next_due(table),
        moved_at=before.snapshot.moved_at if before and unseen else table.now.wall,
    )


def _title(table: Table, before: StoredMatch | None) -> str:
    if before and before.table.match.rules is table.match.rules and before.table.match.seats == table.match.seats:
        return before.snapshot.title
    title = title_of(table)
    return encoded({language: title.render(language) for language in LANGUAGES})
