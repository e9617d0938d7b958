"""A master may change anything at any question, and the battle can still be played on."""

import random
from contextlib import suppress

import pytest

import tachiai
from tachiai.core.requests import Request
from tests.games.mecha.rules.battles import FIGHTERS, brawl
from tests.games.mecha.rules.sortie import Sortie, firing, unit_like


def correct_at_random(sortie, chance):
    if chance.random() < 0.3:
        overlays = [
            {"units": {chance.choice(FIGHTERS): unit_like(chance.choice([*FIGHTERS, "pelican"]))}},
            {"edition": "undated", "off": ["mecha-14-3-8", "mecha-12-1", "mecha-8-8-2"][: chance.randrange(4)]},
        ]
        sortie.refit(**chance.choice(overlays))
        return
    changes = {}
    for key, each in chance.sample(sorted(sortie.rules.adjustables(sortie.state).items()), 12):
        changes[key] = chance.choice(list(each.choices or each.bounds))
    with suppress(tachiai.OrderError):
        sortie.amend(changes)


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("seed", range(3))
def test_a_battle_goes_on_after_any_correction(seed):
    setup, chance = brawl(limit=3), random.Random(seed)
    sortie, bot = Sortie(*setup.pop("machines"), **setup), tachiai.bot("mecha", "random", seed)
    while sortie.result is None:
        if sortie.state.phase != "plan":
            correct_at_random(sortie, chance)
        answers = {}
        for seat, ask in sortie.rules.asks(sortie.state).items():
            answers |= bot.choose(sortie.view(seat), Request("id", ask))[ask.kind]
        if sortie.result is None:
            sortie.answer(**answers)
    assert sortie.result["turn"] <= 3


@pytest.mark.rule("table-3")
def test_a_corrected_unit_keeps_its_damage_and_loses_an_attack_that_it_cannot_make():
    sortie = Sortie().set("a", damage={"body.body": 2}).plan(a=firing("beam_rifle"))
    sortie.refit(units={"kestrel": unit_like("heron")}).answer()
    assert (sortie["a"].damage, sortie.events("attacked"), sortie.state.turn) == ({"body.body": 2}, [], 2)
