"""A guided start at a table with real dice."""

import pytest

import tachiai
from tachiai.core.seeds import Seeds
from tachiai.core.table_match import TableMatch
from tachiai.games.mecha.game import GAME
from tachiai.table.narration import narrate


class Start:
    def __init__(self, **options):
        rules = GAME.prepare({"scenario": "guided", **options}, None)
        self.match = TableMatch.begin(GAME, rules, Seeds.seeded(1), real_dice=True)
        self.match.hold(False)

    def roll(self, *rolls):
        """Each is a die, or the dice of one roll."""
        for roll in rolls:
            (seat,) = self.match.waiting()
            self.match.submit(seat, {"dice": list(roll) if isinstance(roll, tuple) else [roll]})
        return self

    def order(self, seat, **order):
        self.match.submit(seat, order)
        return self

    def refusal(self, seat, **order):
        with pytest.raises(tachiai.OrderError) as refused:
            self.match.submit(seat, order)
        return str(refused.value)

    def deploy(self, a="1232", b="1301"):
        return self.order("a", deploy={"at": a}).order("b", deploy={"at": b})

    @property
    def shown(self):
        return self.match.view(None)["start"]

    def events(self, kind):
        return [event for event in self.match.events(None) if event["kind"] == kind]

    def told(self):
        match = self.match
        return [narrate(match.rules, match.state, event, None).text.render("en") for event in match.events(None)]


def _picked(unit):
    return Start().roll(5, 2).order("b", unit="kestrel").order("a", unit=unit)


def in_space(unit="kestrel"):
    """Seat a is home, and is asked for its modifier."""
    return _picked(unit).roll(6, 1)


def on_the_ground():
    return _picked("kestrel").roll(1, 6)
