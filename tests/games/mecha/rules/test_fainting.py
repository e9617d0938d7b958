"""A regular pilot has 4 PP. A rifle hit on the body costs 1 LPP."""

import pytest

from tests.games.mecha.rules.sortie import Sortie, firing, switched

TWO_SHOTS = firing("beam_rifle", 0, 0)


def points(sortie):
    return sortie.view()["machines"]["b"]["points"]


def knocked_out(**options):
    """Two heavy hits cost all 4 PP."""
    sortie = Sortie(**options).dice("a part", 10, 11).dice("a damage", 1, 1).dice("b faint", 8)
    return sortie.attack(TWO_SHOTS)


@pytest.mark.rule("base-5")
def test_hits_cost_pp_for_one_turn():
    sortie = Sortie().attack(TWO_SHOTS)
    assert (sortie.numbers("faint"), points(sortie)) == ([11 - 2], 4 - 2)
    assert sortie.refusals(b={"pp": {"hit": 3}}) == {"base-5"}
    assert points(sortie.plan()) == 4


@pytest.mark.rule("base-5")
def test_a_hit_on_the_shield_costs_no_pp():
    sortie = Sortie().dice("b block", 2).attack(firing("beam_rifle"), b={"shield": True})
    assert (sortie.numbers("faint"), points(sortie)) == ([], 4)


@pytest.mark.rule("base-5")
def test_a_fainted_pilot_is_not_asked_and_does_not_evade():
    sortie = knocked_out()
    assert sortie.state.asked == ("a",)
    assert not sortie.attack(firing("beam_rifle")).events("tested", trial="evade", turn=2)


@pytest.mark.rule("mecha-22-2")
@switched("mecha-22-2", on=4 - 2, off=4)
def test_waking_at_once_leaves_pp_less_the_lpp(off, expected):
    sortie = Sortie(off=off).dice("b faint", 12).attack(TWO_SHOTS)
    assert (sortie["b"].fainted, points(sortie)) == (False, expected)


@pytest.mark.rule("mecha-22-2")
@switched("mecha-22-2", on=[], off=[8])
def test_with_no_pp_left_the_pilot_cannot_wake_in_the_next_turn(off, expected):
    assert knocked_out(off=off).numbers("wake") == expected


@pytest.mark.rule("mecha-22-2")
def test_a_later_waking_forgives_all_but_the_last_turns_lpp():
    undisturbed, shot_again = knocked_out().plan(), knocked_out().attack(firing("beam_rifle"))
    assert (undisturbed["b"].fainted, points(undisturbed)) == (False, 4)
    assert (shot_again["b"].fainted, points(shot_again)) == (False, 4 - 1)
