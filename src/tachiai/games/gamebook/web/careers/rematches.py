"""Bringing careers into a rematch as the last duel left them."""

from tachiai.games.gamebook.web.careers import store
from tachiai.server.calls import HttpCall
from tachiai.table import agreement
from tachiai.table.commands import Propose
from tachiai.table.table import Table


def bring_careers_up_to_date(call: HttpCall, table: Table, match_id: str, seat: str) -> None:
    """Proposes the newcomer's career as it now stands, and any that a correction has changed meanwhile (duel-22)."""
    changed = {}
    with call.site.database.reading() as connection:
        waiting = store.enlisted(connection, match_id)
        for each in table.match.rules.setup.fighters:
            kept = store.find(connection, each.career.id) if each.career and each.career.id else None
            is_here = kept and (kept.player == call.player if each.seat == seat else each.seat in waiting)
            if kept and is_here and not kept.journal.is_entered_as(each):
                changed[each.seat] = kept.journal.as_fighter(kept.id)
    if changed:
        agreement.propose(table, seat, Propose({"fighters": changed}))
