"""What matches have awarded. Taking back is one more row, with the opposite amount (table-4)."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select

from tachiai.store.schema import ledger, matches
from tachiai.table.awards import Award


def enter(connection: Connection, match_id: str, awards: Sequence[Award], at: float) -> None:
    if awards:
        rows = [{"match_id": match_id, "seat": a.seat, "kind": a.kind, "amount": a.amount, "at": at} for a in awards]
        connection.execute(insert(ledger), rows)


def totals(connection: Connection, series: str) -> dict[str, dict[str, int]]:
    """What a series of matches has awarded, by seat and then by kind."""
    query = select(ledger.c.seat, ledger.c.kind, func.sum(ledger.c.amount)).join(matches)
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for seat, kind, total in connection.execute(
        query.where(matches.c.series == series).group_by(ledger.c.seat, ledger.c.kind)
    ):
        found[seat][kind] = int(total)
    return dict(found)


def balance(connection: Connection, match_id: str, seat: str, kind: str) -> int:
    wanted = ledger.c.match_id == match_id, ledger.c.seat == seat, ledger.c.kind == kind
    return int(connection.scalar(select(func.sum(ledger.c.amount)).where(*wanted)) or 0)
