"""Weapons and skills, whose worth is found by taking them away."""

import pytest

from tachiai.core.events import MASTER
from tachiai.games.dream.simulation import DreamBotMatch
from tachiai.games.mecha.simulation import BattleBotMatch
from tachiai.simulation.matchups import of_scenario
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Tally
from tests.paths import ROOT

UNIT = ROOT / "examples" / "unit.toml"


def trial(kind, game, scenario, number):
    return kind(Job("trial", game, of_scenario(game, scenario), ("steady",), 1), number, Tally())


def test_a_weapon_that_is_taken_away_never_attacks():
    attacks, withheld = set(), set()
    for number in range(3):
        battle = trial(BattleBotMatch, "mecha", "duel", number)
        battle.play()
        events = battle.match.events(MASTER)
        attacks |= {(number, event["machine"], event["weapon"]) for event in events if event["kind"] == "attacked"}
        kits = battle.tally.kits.items()
        withheld |= {(number, owner, key) for owner, kit in kits for key, use in kit.uses.items() if use.withheld}
    assert attacks
    assert withheld
    assert not attacks & withheld


def test_a_skill_that_is_taken_away_is_never_ordered():
    class Bare(DreamBotMatch):
        most_orders = 60

        def is_withheld(self, owner, option):
            return True

        def order(self, seat, request):
            orders.append(super().order(seat, request))
            return orders[-1]

    orders = []
    room = trial(Bare, "dream", "last-train", 0)
    room.play()
    assert any(use.withheld for kit in room.tally.kits.values() for use in kit.uses.values())
    assert not any("skill" in order for order in orders)


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["docking", "forest", "swarm"])
def test_other_forms_and_remote_weapons_can_be_counted_and_tried(simulate, scenario):
    report = simulate("mecha", scenario, "--matches", 1, "--worth")
    assert report["matches"] == 1
    assert any(option["chosen"] for kit in report["kits"] for option in kit["options"])


@pytest.mark.long
def test_a_designers_machine_is_measured(simulate):
    report = simulate("mecha", UNIT, "--against", "heron", "--bot", "steady", "--matches", 6, "--worth")
    [kit] = report["kits"]
    assert report["matches"] == sum(report["wins"].values()) + report["draws"] == 6
    assert sum(option["damage"] for option in kit["options"]) > 0
    assert all(option["damage"] == 0 for option in kit["options"] if not option["chosen"])
    assert any(option["gain"] for option in kit["options"])
