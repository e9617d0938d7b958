"""What a duel hands on to its rematch."""

from tachiai.core.events import Data
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.paper.sheets import as_read_out
from tachiai.games.gamebook.rules.state import Duel


def changes_for_rematch(rules: DuelRules, duel: Duel) -> Data | None:
    """All that has been read out of printed books (duel-34)."""
    if duel.paper is None:
        return None
    entrants = (as_read_out(each, duel) for each in rules.setup.fighters if each.holder)
    return {"fighters": {each.seat: {"printed": book_as_data(each.book), "holder": each.holder} for each in entrants}}
