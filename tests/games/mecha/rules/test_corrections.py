"""A master may change anything at any question, and the battle can still be played on."""

import random
import re

import pytest

import tachiai
from tachiai.core.requests import Request
from tests.games.mecha.rules.battles import FIGHTERS, SPECIALISTS, brawl
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, unit_like


def values_of(sortie):
    return {key: each.value for key, each in sortie.rules.adjustables(sortie.state).items()}


def correct_at_random(sortie, chance):
    """Whether an amendment was accepted. One may be refused, as when it puts a weapon in both hands."""
    if chance.random() < 0.3:
        overlays = [
            {"units": {chance.choice(FIGHTERS): unit_like(chance.choice([*FIGHTERS, "pelican"]))}},
            {"edition": "undated", "off": ["mecha-14-3-8", "mecha-12-1", "mecha-8-8-2"][: chance.randrange(4)]},
        ]
        sortie.refit(**chance.choice(overlays))
        return False
    changes = {}
    for key, each in chance.sample(sorted(sortie.rules.adjustables(sortie.state).items()), 12):
        changes[key] = chance.choice(list(each.choices or each.bounds))
    try:
        sortie.amend(changes)
    except tachiai.OrderError:
        return False
    # A change of form takes some values out of the list.
    after = values_of(sortie)
    assert {key: after.get(key, value) for key, value in changes.items()} == changes
    return True


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("seed", range(3))
def test_any_correction_takes_effect_and_the_battle_goes_on(seed):
    setup, chance = brawl(limit=3), random.Random(seed)
    sortie, bot = Sortie(*setup.pop("machines"), **setup), tachiai.bot("mecha", "random", seed)
    amendments = 0
    while sortie.result is None:
        if sortie.state.phase != "plan":
            amendments += correct_at_random(sortie, chance)
        answers = {}
        for seat, ask in sortie.rules.asks(sortie.state).items():
            answers |= bot.choose(sortie.view(seat), Request("id", ask))[ask.kind]
        if sortie.result is None:
            sortie.answer(**answers)
    assert sortie.result["turn"] <= 3
    assert amendments


@pytest.mark.rule("table-3")
@pytest.mark.parametrize("unit", [*FIGHTERS, *SPECIALISTS])
def test_an_amendment_sets_the_value_that_it_names_and_no_other(unit):
    sortie = facing_off(unit=unit)
    state, before = sortie.state, values_of(sortie)
    # A remote weapon that is aboard is where its machine is, and a pair's total is that of its guns.
    following = {key for key in before if re.fullmatch(r"a\.(remote\..*(?<!out)|ammunition\..*\.\d)", key)}
    for key, each in sortie.rules.adjustables(state).items():
        # Damage counts in the enemy's tally too, and the rest have tests of their own.
        has_its_own = key in following or key.split(".")[1] in ("damage", "gone", "hand", "dropped", "ma")
        if key.startswith("a.") and not has_its_own:
            low, high = each.choices or each.bounds
            value = min(each.value + 1, high) if each.value < high else max(each.value - 1, low)
            sortie.state = state
            after = values_of(sortie.amend({key: value}))
            assert {name: after[name] for name in after if after[name] != before[name] and name not in following} == (
                {key: value} if value != each.value else {}
            )


@pytest.mark.rule("table-3", "base-4")
@pytest.mark.parametrize(("inertia", "place"), [({"a.inertia.1": 2}, "0503"), ({"a.inertia.3": 1}, "0606")])
def test_a_machine_coasts_on_from_its_amended_hex_with_its_amended_inertia(inertia, place):
    sortie = Sortie().amend({"a.column": 5, "a.row": 5, "a.facing": 3, **inertia}).plan()
    assert (sortie["a"].hex, sortie["a"].facing) == (place, 3)


@pytest.mark.rule("table-3", "base-7")
@pytest.mark.parametrize("changes", [{"a.ammunition.beam_rifle": 0}, {"a.jammed.beam_rifle": 1}], ids=str)
def test_a_gun_that_is_amended_to_be_empty_or_jammed_cannot_fire(changes):
    assert Sortie().amend(changes).refusals(a=firing("beam_rifle")) == {"base-7"}


@pytest.mark.rule("table-3", "base-2")
def test_a_machines_stores_and_tracking_are_its_only_secret_values():
    sortie = Sortie()
    secret = {key.split(".")[1] for key, each in sortie.rules.adjustables(sortie.state).items() if each.secret}
    assert secret == {"ammunition", "magazines", "propellant", "tracks"}


@pytest.mark.rule("table-3")
def test_a_corrected_unit_keeps_its_damage_and_loses_an_attack_that_it_cannot_make():
    sortie = Sortie().set("a", damage={"body.body": 2}).plan(a=firing("beam_rifle"))
    assert sortie.refit(units={"kestrel": unit_like("heron")}).state.asked == ()
    assert [[each["obstacle"]["cause"] for each in sortie.events("thwarted", seat)] for seat in "ab"] == [
        ["corrected"],
        [],
    ]
    sortie.answer()
    assert (sortie["a"].damage, sortie.events("attacked"), sortie.state.turn) == ({"body.body": 2}, [], 2)


@pytest.mark.rule("table-3", "base-7")
def test_an_amendment_leaves_a_weapon_in_its_hand_unless_it_empties_that_hand():
    assert Sortie().amend({"a.facing": 2})["a"].hands == {"right_arm": "beam_rifle", "left_arm": "sabre"}
    assert Sortie().amend({"a.hand.right_arm": 0}).refusals(a=firing("beam_rifle")) == {"base-7"}


@pytest.mark.rule("table-3", "base-13")
def test_a_flying_machine_keeps_its_altitude_unless_that_is_what_is_amended():
    flying = machine("a", "1020", unit="swift", form="ma", altitude=2)
    sortie = Sortie(flying, machine("b", "1015"), map={"kind": "forest"})
    assert [sortie.amend(changes)["a"].altitude for changes in ({"a.facing": 2}, {"a.altitude": 1})] == [2, 1]


@pytest.mark.rule("table-3", "match-8")
def test_a_corrected_unit_that_cannot_bear_its_damage_is_destroyed_and_the_battle_ends():
    frail = unit_like("kestrel")
    next(spot for part in frail["parts"] for spot in part["spots"] if spot["id"] == "cockpit")["dcp"] = 2
    sortie = Sortie().set("a", damage={"body.cockpit": 2}).refit(units={"kestrel": frail})
    assert (sortie["a"].status, sortie.result["winners"]) == ("destroyed", ["b"])
