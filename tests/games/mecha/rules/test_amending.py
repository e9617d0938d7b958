"""Corrections to remote weapons, docking, tracking, targets, LPP and single guns."""

import random

import pytest

import tachiai
from tachiai import OrderError
from tachiai.core.events import MASTER
from tachiai.core.requests import Request
from tachiai.games.mecha.rules.state import Drone
from tachiai.text import render
from tests.games.mecha.rules.sortie import Sortie, facing_off, firing, machine, striking
from tests.games.mecha.rules.test_corrections import values_of
from tests.games.mecha.rules.test_forms import DOCKING, pair

pytestmark = pytest.mark.rule("table-3")
BEHIND_B = {"a.remote.funnel-1.row": 14, "a.remote.funnel-1.facing": 4}


def refusal(sortie, changes):
    with pytest.raises(OrderError) as refused:
        sortie.amend(changes)
    return str(refused.value)


@pytest.mark.rule("base-12")
def test_a_funnel_that_is_given_a_place_is_out_and_fires_from_there():
    sortie = facing_off(5, "weaver").amend(BEHIND_B)
    assert sortie["a"].remotes == {"funnel-1": Drone("funnel", "1014", 4)}
    sortie.attack(firing("funnel", standing={"shift": "stay"}))
    assert sortie.events("struck")[0]["side"] == "rear"


@pytest.mark.rule("base-12")
def test_a_funnel_can_be_brought_aboard_lost_and_found_again():
    sortie = facing_off(5, "weaver").amend(BEHIND_B)
    steps = [{"a.remote.funnel-1.out": 0}, {"a.remote.funnel-1.out": 1}, {"a.lost.funnel-1": 1}, BEHIND_B]
    states = [sortie.amend(each).view()["machines"]["a"]["stores"]["remotes"]["funnel-1"]["state"] for each in steps]
    assert states == ["aboard", "out", "lost", "out"]


@pytest.mark.rule("mecha-50b")
def test_a_funnel_that_is_put_beyond_control_range_is_adrift():
    assert facing_off(5, "weaver").amend({"a.remote.funnel-1.row": 1})["a"].remotes["funnel-1"].adrift


@pytest.mark.parametrize(
    ("options", "changes", "cause"),
    [
        ({"map": {"asteroids": ["1014"]}}, BEHIND_B, "asteroid in 1014"),
        ({"mail": True}, BEHIND_B, "not allowed in this match"),
        ({}, BEHIND_B | {"a.lost.funnel-1": 1}, "funnel 1 lost” goes against"),
        ({}, BEHIND_B | {"a.gone": 1}, "goes against"),
    ],
)
def test_a_place_that_a_funnel_cannot_have_is_refused(options, changes, cause):
    assert cause in refusal(facing_off(5, "weaver", **options), changes)


@pytest.mark.rule("base-14")
def test_docking_by_a_correction_is_as_docking_in_play():
    played, amended = pair().plan(a={"dock": "c"}, c=DOCKING), pair().amend({"a.dock": 1})
    for sortie in (played, amended):
        assert (sortie["a"].form, sortie["c"].status, sortie["c"].hex) == ("docked", "docked", "1020")
        assert sortie.state.asked == ("a", "b")
    assert amended.attack(firing("beam_cannon")).events("damaged")[0]["power"] == 9


@pytest.mark.rule("base-14")
def test_a_carried_machine_goes_with_its_carrier_until_it_is_undocked():
    sortie = pair().amend({"a.dock": 1}).amend({"a.row": 25})
    assert sortie["c"].hex == "1025"
    assert "is docked, and goes where" in refusal(sortie, {"c.row": 26})
    sortie.amend({"a.dock": 0, "c.row": 26})
    assert (sortie["a"].form, sortie["a"].partner, sortie["c"].hex) == ("ms", None, "1026")
    assert sortie.state.asked == ("a", "b", "c")


@pytest.mark.rule("base-14")
def test_a_partner_passes_from_one_carrier_to_another_but_is_never_in_two():
    carriers = [machine(name, at, unit="marlin", side="a") for name, at in (("a", "1020"), ("d", "1220"))]
    sortie = Sortie(*carriers, machine("c", "1021", unit="remora", side="a"), machine("b", "1015", 4))
    assert "cannot dock" in refusal(sortie.amend({"a.dock": 1}), {"d.dock": 1})
    sortie.amend({"d.dock": 1, "a.dock": 0})
    assert (sortie["a"].form, sortie["c"].partner, sortie["c"].hex) == ("ms", "d", "1220")


@pytest.mark.rule("mecha-11-4")
def test_an_enemy_that_is_amended_to_be_tracked_needs_no_spot_action():
    assert Sortie().plan(a=firing("beam_rifle", spot=0)).state.turn == 2
    tracking = Sortie().amend({"a.tracks.b": 1})
    assert tracking.plan(a=firing("beam_rifle", spot=0)).state.phase == "targets"
    assert tracking.amend({"a.tracks.b": 0}).state.asked == ()


@pytest.mark.rule("base-5", "mecha-22-2")
def test_amended_lpp_makes_the_pilot_roll_and_costs_pp_in_the_next_turn():
    sortie = Sortie()
    points = sortie.view()["machines"]["a"]["points"]
    sortie.amend({"a.lpp": 2}).plan()
    assert sortie.modifiers("faint")[0]["lpp"] == -2
    assert sortie.view()["machines"]["a"]["points"] == points - 2
    assert sortie.amend({"a.shaken": 0}).view()["machines"]["a"]["points"] == points


def declared_in_a_crowd():
    """Machine a has declared b, and d's blow at a holds the turn at the parries."""
    enemies = [machine(name, at, 4, side="b") for name, at in (("b", "1007"), ("c", "1006"), ("d", "1009"))]
    plans = {"a": firing("beam_rifle", spot=3), "d": striking("sabre")}
    return Sortie(machine("a", "1010"), *enemies).plan(**plans).answer(a={"target": "b"}, d={"target": "a"})


@pytest.mark.parametrize(("number", "attacked"), [(2, ["c"]), (0, [])])
def test_a_declared_target_is_changed_or_cancelled_from_a_list_of_names(number, attacked):
    sortie = declared_in_a_crowd()
    choices = sortie.rules.adjustables(sortie.state)["a.target"].choices
    assert [render(each, "en") for each in choices.values()] == ["no machine", "Kestrel B", "Kestrel C", "Kestrel D"]
    sortie.amend({"a.target": number}).answer()
    assert [event["target"] for event in sortie.events("attacked", machine="a")] == attacked
    causes = [each["obstacle"]["cause"] for each in sortie.events("thwarted", machine="a")]
    assert causes == ([] if attacked else ["corrected"])
    assert "a.target" not in values_of(sortie)
    assert sortie.rules.adjustables_in_words(sortie.state, MASTER)["a.target"].choices[2] == choices[2]


@pytest.mark.rule("mecha-9-6c")
def test_a_collision_is_amended_for_both_machines():
    sortie = declared_in_a_crowd().amend({"c.row": 7}).amend({"b.collided.c": 1})
    assert (sortie["b"].collided_with, sortie["c"].collided_with) == (("c",), ("b",))
    assert sortie.amend({"c.collided.b": 0})["b"].collided_with == ()


@pytest.mark.rule("mecha-6-1w")
def test_a_dropped_weapon_leaves_the_hand_and_is_stowed_when_it_is_given_back():
    sortie = Sortie().amend({"a.dropped.sabre": 1})
    assert (sortie["a"].hands, sortie["a"].dropped) == ({"right_arm": "beam_rifle"}, ("sabre",))
    assert "sabre" in sortie.amend({"a.dropped.sabre": 0}).view()["machines"]["a"]["stores"]["stowed"]


@pytest.mark.rule("mecha-14-3-9b")
def test_one_gun_of_a_pair_has_its_own_ammunition():
    sortie = facing_off(unit="gemini")
    whole = values_of(sortie)["a.ammunition.beam_gun.2"]
    after = values_of(sortie.amend({"a.ammunition.beam_gun.1": 0}))
    assert [after[f"a.ammunition.beam_gun{gun}"] for gun in ("", ".1", ".2")] == [whole, 0, whole]
    assert "goes against" in refusal(sortie, {"a.ammunition.beam_gun": 1, "a.ammunition.beam_gun.1": 2})


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 60))])
def test_specialists_fight_on_whatever_is_amended(seed):
    units = ["marlin", "remora", "weaver", "angler", "swift", "gemini"]
    machines = [
        machine(f"m{number}", f"{9 + number % 3:02}{10 + 3 * (number // 3)}", unit=unit, side="ab"[number // 3])
        for number, unit in enumerate(units)
    ]
    sortie, chance, accepted = Sortie(*machines, limit=4), random.Random(seed), 0
    bot = tachiai.bot("mecha", "random", seed)
    while sortie.result is None:
        for kind in ("dock", "remote", "lost", "target", "collided", "tracks", "lpp", "dropped", "ma"):
            offered = sortie.rules.adjustables(sortie.state) if chance.random() < 0.5 else {}
            if sortie.result is None and (keys := [key for key in offered if key.split(".")[1] == kind]):
                each = offered[key := chance.choice(keys)]
                value = chance.choice(list(each.choices)) if each.choices else chance.randint(*each.bounds)
                try:
                    sortie.amend({key: value})
                except OrderError:
                    continue
                accepted += 1
                assert values_of(sortie).get(key, value) == value
        for carried in (each for each in sortie.state.machines.values() if each.status == "docked"):
            assert (sortie[carried.partner].partner, sortie[carried.partner].hex) == (carried.id, carried.hex)
        answers = {}
        for seat, ask in sortie.rules.asks(sortie.state).items():
            answers |= bot.choose(sortie.view(seat), Request("id", ask))[ask.kind]
        if sortie.result is None:
            sortie.answer(**answers)
    assert accepted
