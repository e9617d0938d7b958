"""A duel with a master's powers."""

from tachiai.core.causes import Correction
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.gamebook.game import GAME
from tests.games.gamebook.rules.arena import Duel, named


class HostedDuel(Duel):
    def start(self):
        match = TableMatch.begin(GAME, GAME.prepare(self.setup, None), Seeds.seeded(1))
        match.hold(False)
        return match

    def amend(self, changes):
        self.match.correct(Correction(changes=changes), keep_orders=False)
        return self

    def apply_note(self, note, **changes):
        self.match.correct(Correction(by_hand={"note": note, "changes": changes}), keep_orders=False)
        return self

    def replace(self, **changes):
        rules = GAME.prepare(changes, self.match.rules)
        self.match.correct(Correction(setup=rules.setup_data), keep_orders=False)
        return self

    def replace_book(self, book, seat="a"):
        return self.replace(fighters={seat: {"book": named(book, "Ann")}})

    def run_out_of_time(self, *seats):
        self.match.forfeit(seats)
        return self
