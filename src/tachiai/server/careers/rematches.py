"""What a duel hands on to its rematch."""

from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.books.writing import book_as_data
from tachiai.games.gamebook.paper.sheets import as_read_out
from tachiai.games.gamebook.rules import DuelRules
from tachiai.server.calls import Call
from tachiai.store import fighters
from tachiai.table import agreement
from tachiai.table.commands import Propose
from tachiai.table.table import Table


def rules_after(old: Table) -> AnyRules:
    """The same, with all that has been read out of printed books (duel-34)."""
    rules = old.match.rules
    if not isinstance(rules, DuelRules) or old.match.state.paper is None:
        return rules
    printed = {
        each.seat: {"printed": book_as_data(as_read_out(each, old.match.state)), "holder": each.holder}
        for each in rules.setup.fighters
        if each.holder
    }
    return old.game.prepare({"fighters": printed}, rules)


def bring_career_up_to_date(call: Call, table: Table, seat: str) -> None:
    """That changes the terms, so the others see the growth before they agree (duel-22)."""
    rules = table.match.rules
    entrant = rules.setup.entrants.get(seat) if isinstance(rules, DuelRules) else None
    if entrant is None or entrant.career is None or entrant.career.id is None:
        return
    with call.site.database.reading() as connection:
        kept = fighters.find(connection, entrant.career.id)
    if kept and kept.player == call.player and not kept.journal.is_entered_as(entrant):
        agreement.propose(table, seat, Propose({"fighters": {seat: kept.journal.as_fighter(kept.id)}}))
