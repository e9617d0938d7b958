"""Who has held each seat and from when, so that what was said before a seat changed hands keeps its speaker."""

from collections.abc import Sequence

from tachiai.table.state import Holder
from tachiai.table.table import Table

MOST_KEPT = 200


def follow(table: Table) -> None:
    """Note whoever has come to a seat. Someone who comes back under the same name is the same holder."""
    state = table.state
    latest = {holder.seat: holder.name for holder in state.holders}
    for seat, occupant in state.occupants.items():
        if latest.get(seat) != occupant.name:
            state.holders.append(Holder(seat, occupant.name, table.match.history.summary.step))
    del state.holders[:-MOST_KEPT]


def holders_of(table: Table) -> tuple[Holder, ...]:
    """Oldest first. A table that release 0.1.0 stored has noted none."""
    present = (Holder(seat, occupant.name, 0) for seat, occupant in table.state.occupants.items())
    return tuple(table.state.holders or present)


def holder_at(holders: Sequence[Holder], seat: str, step: int) -> Holder | None:
    """Before a seat was first taken, it is the first who took it."""
    of_seat = [holder for holder in holders if holder.seat == seat]
    earlier = [holder for holder in of_seat if holder.since <= step]
    return earlier[-1] if earlier else next(iter(of_seat), None)


def has_changed_hands(holders: Sequence[Holder], seat: str, step: int) -> bool:
    """Whether someone other than its holder at that step has come to it since."""
    then = holder_at(holders, seat, step)
    return then is not None and any(each.seat == seat and each.since > then.since for each in holders)
