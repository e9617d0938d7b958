"""What a match hands on to its rematch."""

from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.paper.sheets import as_read_out
from tachiai.games.gamebook.web.careers import store
from tachiai.games.mecha.guided.rules import GuidedRules
from tachiai.games.mecha.guided.series import changes_for_rematch
from tachiai.server.calls import Call
from tachiai.table import agreement
from tachiai.table.commands import Propose
from tachiai.table.table import Table


def rules_after(old: Table) -> AnyRules:
    """The same, with all that has been read out of printed books (duel-34), or the winner at home (field-1)."""
    rules = old.match.rules
    if isinstance(rules, GuidedRules):
        return old.game.prepare(changes_for_rematch(rules.setup, old.match.result), rules)
    if not isinstance(rules, DuelRules) or old.match.state.paper is None:
        return rules
    entrants = (as_read_out(each, old.match.state) for each in rules.setup.fighters if each.holder)
    printed = {each.seat: {"printed": book_as_data(each.book), "holder": each.holder} for each in entrants}
    return old.game.prepare({"fighters": printed}, rules)


def bring_careers_up_to_date(call: Call, table: Table, match_id: str, seat: str) -> None:
    """The newcomer's, and any that a correction has changed while it waited. All then agree again (duel-22)."""
    rules = table.match.rules
    if not isinstance(rules, DuelRules):
        return
    changed = {}
    with call.site.database.reading() as connection:
        waiting = store.enlisted(connection, match_id)
        for each in rules.setup.fighters:
            kept = store.find(connection, each.career.id) if each.career and each.career.id else None
            is_here = kept and (kept.player == call.player if each.seat == seat else each.seat in waiting)
            if kept and is_here and not kept.journal.is_entered_as(each):
                changed[each.seat] = kept.journal.as_fighter(kept.id)
    if changed:
        agreement.propose(table, seat, Propose({"fighters": changed}))
