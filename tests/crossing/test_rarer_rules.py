"""Books with the rarer rules and with notes, one on one and among several, through all that can happen at a table."""

import random

import pytest

import tachiai
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.rules.notes.on_show import concerned, notes_on_show
from tachiai.table.narration import narrate
from tests.games.conformance.mischief import DOINGS, Mischief, play_with
from tests.games.conformance.playing import seen_by, through_json
from tests.games.gamebook.solver.books import COLOURS, RARE_RULES, rare_pairing
from tests.table.sitting import Sitting

pytestmark = pytest.mark.rule("duel-1", "duel-30", "duel-36", "duel-37", "duel-45", "table-3")
CLOSED = "for-players-only"


def rare_book(chance):
    """With half of the rarer rules, a note everywhere, and `CLOSED` in all that spectators may not read."""
    book = book_as_data(rare_pairing(chance.randrange(1000), body=25, rules=len(RARE_RULES) // 2).books[0])
    for page in book["pages"].values():
        page |= {"title": CLOSED, "note": CLOSED}
    for move in book["moves"]:
        move |= {"name": f"{CLOSED} {move['page']}", "note": CLOSED}
        if move["page"] < 50 and chance.random() < 0.5:
            move["x"] = chance.choice([50, 52, 54])
    return book | {"words": dict.fromkeys(["weapon", "poison", "knives", "luck", "lucky"], CLOSED)}


class RareMischief(Mischief):
    def order_for(self, seat):
        match = self.sitting.match
        bot = tachiai.bot("gamebook", self.pick(["random"] * 3 + ["steady"]), self.chance.getrandbits(32))
        return bot.choose(match.view(seat), match.open_requests[seat])

    def act(self):
        self.sitting.act(self.anyone(), self.pick([{"draw": True}] * 3 + [{"resign": True}]))

    def replacement(self):
        return {"fighters": {self.pick(self.sitting.match.seats): {"book": rare_book(self.chance)}}}

    def change_for(self, seat):
        fighter = self.sitting.match.view(seat)["fighters"][seat]
        facing = self.pick(self.sitting.match.state.fighters[seat].facings)
        effect = {"modifier": -1, "damage": self.pick([0, 1]), "no": [self.pick(COLOURS)]}
        keys = {
            "body": self.chance.randint(-9, 6),
            "points": dict.fromkeys(fighter["attributes"], self.pick([-1, 1])),
            self.pick(["lose", "regain"]): ["weapon"],
            "pages": {facing.opponent: 57},
            "effect": effect | {"lasts": self.pick([None, 2])},
            "end": [each["effect"] for each in fighter["effects"][:1]],
        }
        return dict(self.chance.sample(list(keys.items()), 2))

    def note(self):
        match = self.sitting.match
        setup = match.rules.as_it_stands(match.state)
        if notes := notes_on_show(setup, match.state):
            place, seats = self.pick(notes).place, concerned(setup, match.state)
            changes = {seat: self.change_for(seat) for seat in self.chance.sample(seats, min(2, len(seats)))}
            note = {"seat": place.seat, "page": place.page, "move": place.move}
            self.sitting.command(self.anyone(), "correct", by_hand={"note": note, "changes": changes})
            self.answer()


def seated(chance, seats):
    """Some generated books could leave a fighter without a move, and are refused."""
    while True:
        fighters = {seat: {"book": rare_book(chance), "team": chance.choice([None, "blue"])} for seat in seats}
        try:
            return Sitting("gamebook", {"fighters": fighters}, master=chance.random() < 0.5, deadline=60)
        except tachiai.SetupError:
            pass


@pytest.mark.parametrize("seats", ["ab", "cab"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 40))])
def test_the_record_verifies_in_any_order_of_keys_and_spectators_read_nothing_of_the_books(seed, seats):
    chance = random.Random(seed)
    sitting = seated(chance, seats)
    play_with(RareMischief(sitting, chance), DOINGS + ["orders", "note"] * 10, length=50, check_every=50)
    match = sitting.match
    assert tachiai.verify(through_json(match.record(), sort_keys=True)).status == "reproduced"
    told = [narrate(match.rules, match.state, event, None).text.render("en") for event in match.events(None)]
    assert CLOSED in str(match.view("a"))
    assert CLOSED not in str([told, seen_by(match, None), match.record_for(None)])
