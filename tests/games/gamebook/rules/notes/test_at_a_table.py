"""A change for a note that is waiting for consent when something else happens."""

import pytest

from tachiai.core.events import ADMINISTRATOR, MASTER
from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, fighter, kicked_to, setup_of
from tests.table.sitting import Sitting


@pytest.mark.rule("duel-36", "table-5")
def test_it_lapses_when_the_administrator_corrects_what_the_players_were_shown():
    sitting = Sitting("gamebook", setup_of(kicked_to({"note": "Sand in the eyes"}), fighter()), master=True)
    sitting.turn(a={"move": CHARGE}, b={"move": CHARGE})
    objection = sitting.object("b", sitting.turn(a={"move": BLOCK}, b={"move": KICK}))
    sitting.command(MASTER, "refer", objection=objection)
    sitting.command("a", "correct", by_hand={"note": {"seat": "a", "page": 19}, "changes": {"b": {"body": -2}}})
    sitting.correct(ADMINISTRATOR, changes={"b.body": 2})
    assert (sitting.view().motion, len(sitting.events("proposal_lapsed"))) == (None, 1)
