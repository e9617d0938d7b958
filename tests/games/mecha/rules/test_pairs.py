"""Each gun of a pair has its own ammunition. A gemini is in 1020, and b is straight above it."""

import pytest

from tachiai.games.mecha.content.loader import bundled_unit
from tests.games.mecha.rules.sortie import facing_off, firing, unit_like

pytestmark = pytest.mark.rule("mecha-14-3-9b")
GUN = next(weapon for weapon in bundled_unit("gemini").weapons if weapon.id == "beam_gun")
RIGHT, LEFT = GUN.spots
HARMLESS = [11] * 40


def gemini():
    return facing_off(unit="gemini").dice("a hit", *HARMLESS)


def left(sortie, weapon="beam_gun"):
    return sortie.view("a")["machines"]["a"]["stores"]["ammunition"][weapon]


def test_the_surviving_gun_has_only_its_own_rounds():
    sortie = gemini().set("a", damage={LEFT: 99})
    assert left(sortie) == GUN.ammunition
    for _ in range(GUN.ammunition):
        sortie.attack(firing("beam_gun"))
    assert sortie.refusals(a=firing("beam_gun")) == {"base-7"}


def test_single_shots_at_a_target_in_both_arcs_take_turns():
    sortie = gemini().attack(firing("beam_gun")).attack(firing("beam_gun"))
    assert left(sortie.set("a", damage={LEFT: 99})) == GUN.ammunition - 1


def emptied_on_the_right():
    """With b in the right arm's arc alone."""
    sortie = gemini().set("a", facing=6)
    for _ in range(GUN.ammunition):
        sortie.attack(firing("beam_gun"))
    return sortie


def test_a_gun_that_is_empty_cannot_borrow_from_the_other():
    sortie = emptied_on_the_right().attack(firing("beam_gun"))
    assert [event["in_reach"] for event in sortie.events("attacked")] == [True] * GUN.ammunition + [False]


def test_a_pair_with_one_gun_empty_cannot_fire_simultaneously():
    assert emptied_on_the_right().refusals(a=firing("beam_gun", simultaneous=True)) == {"mecha-14-3-9a"}


def test_losing_the_empty_gun_loses_no_rounds():
    assert left(emptied_on_the_right().set("a", damage={RIGHT: 99})) == GUN.ammunition


def test_a_correction_spreads_its_rounds_evenly():
    sortie = emptied_on_the_right().amend({"a.ammunition.beam_gun": 4})
    assert left(sortie.set("a", damage={LEFT: 99})) == 2


@pytest.mark.rule("base-2")
def test_which_gun_has_fired_is_a_secret():
    assert "fired_by_mount" not in emptied_on_the_right().view("b")["machines"]["a"]["state"]


@pytest.mark.rule("mecha-52-6")
def test_each_hand_beam_has_its_own_four_rounds():
    sortie = facing_off(unit="angler").dice("a hit", *HARMLESS)
    plan = {"spot": 1, "standing": {"target": "b", "shift": "close"}}
    first = plan | {"fire": {"weapon": "hand_beam", "shots": [{"remote": "hand_beam-1"}]}}
    for _ in range(4):
        sortie.plan(a=first)
    assert sortie.refusals(a=first) == {"mecha-14-3-9b"}
    sortie.plan(a=plan | {"fire": {"weapon": "hand_beam", "remote": True}})
    assert sortie.events("attacked")[-1]["remote"] == "hand_beam-2"


def test_only_a_pair_with_both_guns_loaded_is_listed_for_simultaneous_fire():
    sorties = gemini(), gemini().set("a", damage={LEFT: 99}), emptied_on_the_right()
    listed = ["beam_gun" in each.view("a")["machines"]["a"]["stores"]["volleys"] for each in sorties]
    assert listed == [True, False, False]


def test_a_volley_that_empties_one_gun_takes_the_rest_from_the_other():
    unit = unit_like("gemini")
    next(weapon for weapon in unit["weapons"] if weapon["id"] == "beam_gun").update(circled=True, shots=2)
    spent = GUN.ammunition - 1
    sortie = facing_off(unit="gemini", units={"gemini": unit})
    sortie.set("a", facing=6, fired={"beam_gun": spent}, fired_by_mount={"beam_gun": (spent, 0)})
    sortie.attack({"spot": 1, "pp": {}, "fire": {"weapon": "beam_gun", "shots": [{"missiles": 2}]}})
    assert sortie["a"].fired_by_mount == {"beam_gun": (GUN.ammunition, 1)}
