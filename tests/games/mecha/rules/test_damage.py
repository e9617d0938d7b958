"""Hits on a kestrel's front: 2 is the head, 4 the right arm, 7 the body, 9 the left arm and 10 the right leg."""

from collections import Counter
from itertools import product

import pytest

from tests.games.mecha.rules.sortie import (
    EVADING,
    Sortie,
    dated,
    facing_off,
    firing,
    machine,
    striking,
    switched,
    unit_like,
)

RIFLE = firing("beam_rifle")


def shot_at(damage=None, *, part=(7,), place=(66,), arm=4, **options):
    sortie = Sortie(**options).set("b", damage=damage or {})
    return sortie.dice("a part", *part).dice("a place", *place).dice("a arm", arm).attack(RIFLE)


@pytest.mark.rule("base-11")
def test_bounds_of_13_14_22_and_66_are_3_1_4_and_28_chances():
    unit = unit_like("kestrel")
    next(part for part in unit["parts"] if part["id"] == "right_leg")["bounds"]["front"] = [13, 14, 22, 66]
    rolls = (10 * tens + units for tens, units in product(range(1, 7), repeat=2))
    struck = Counter(shot_at(part=[10], place=[roll], units={"kestrel": unit}).struck()[0] for roll in rolls)
    assert list(struck.values()) == [3, 1, 4, 28]


@pytest.mark.rule("base-11")
@pytest.mark.parametrize(
    ("facing", "spot"), [(4, "right_arm.arm"), (2, "backpack.backpack"), (6, "backpack.backpack"), (1, "right_arm.arm")]
)
def test_the_part_is_rolled_for_the_side_struck(facing, spot):
    sortie = Sortie().set("b", facing=facing).dice("a part", 4).attack(RIFLE)
    assert sortie.events("struck", spot=spot, side={4: "front", 2: "right", 6: "left", 1: "rear"}[facing])


@pytest.mark.rule("base-11")
@pytest.mark.parametrize(("part", "damage"), [(7, [4, 4, 4, 2, 2, 2]), (10, [6, 6, 4, 4, 4, 2])])
def test_damage_is_the_cell_for_power_less_armour_times_destruction(part, damage):
    sorties = (Sortie().dice("a part", part).dice("a damage", roll).attack(RIFLE) for roll in range(1, 7))
    assert [sum(sortie["b"].damage.values()) for sortie in sorties] == damage


@pytest.mark.rule("base-11")
def test_a_destroyed_cockpit_destroys_the_machine():
    assert shot_at({"body.cockpit": 3}, place=[11])["b"].status == "destroyed"
    assert shot_at({"body.cockpit": 2}, place=[11])["b"].status == "active"


@pytest.mark.rule("base-2")
def test_two_hits_in_one_phase_find_their_spots_as_the_machine_stood():
    sortie = Sortie().dice("a place", 23, 23).attack(firing("beam_rifle", 0, 0))
    assert sortie.struck() == ["body.power_pipe"] * 2


@pytest.mark.rule("mecha-17-9")
@switched("mecha-17-9", on=([None], 0), off=(["body.body"], 1))
def test_a_hit_on_a_destroyed_part_passes_through(off, expected):
    sortie = shot_at({"head.head": 3}, part=[2], off=off)
    assert (sortie.struck(), len(sortie.events("damaged"))) == expected


@pytest.mark.rule("mecha-17-10")
@switched("mecha-17-10", on=["body.body"], off=[None])
def test_a_second_hit_on_the_bodys_dead_thruster_hits_the_body(off, expected):
    assert shot_at({"body.retro_thruster": 3}, place=[26], off=off).struck() == expected


@pytest.mark.rule("mecha-20-2", "base-11")
@switched("mecha-20-2", on=False, off=True)
@pytest.mark.parametrize(
    ("part", "place", "empty"), [(2, 36, {"fired": {"vulcan": 12}}), (7, 26, {"burnt": {"retro_thruster": 22}})]
)
def test_an_empty_weapon_or_thruster_does_not_explode(part, place, empty, off, expected):
    def explodes(**state):
        sortie = Sortie(off=off).set("b", **state).dice("b explode", 3).dice("a damage", 1)
        sortie.dice("a part", part).dice("a place", place).attack(RIFLE)
        return bool(sortie.events("damaged", spot="body.body", power=8, destruction=2))

    assert (explodes(), explodes(**empty)) == (True, expected)


def camera_modifiers(damage, facing, **options):
    """To hit in fire and melee, then to evade, block, parry and spot."""

    def damaged():
        return facing_off(1, **options).set("b", damage=damage, facing=facing)

    standing = {"target": "a"}
    tests = [
        ("hit", damaged().set("b", facing=4).plan(b=firing("beam_rifle", standing=standing))),
        ("hit", damaged().set("b", facing=4).plan(a=EVADING, b=striking("sabre", standing=standing))),
        ("evade", damaged().attack(RIFLE)),
        ("block", damaged().attack(RIFLE, b={"shield": True})),
        ("parry", damaged().attack(striking("sabre")).answer(b=[{"attacker": "a", "method": "sabre"}])),
        ("spot", damaged().plan(b={"spot": 1})),
    ]
    return [sortie.modifiers(trial)[0].get("cameras", 0) for trial, sortie in tests]


@pytest.mark.rule("mecha-20-6a")
@pytest.mark.parametrize("damage", [{"head.head": 3}, {"head.camera_eye": 2, "head.front_camera": 1}])
def test_losing_the_camera_eye_and_the_front_camera_gives_the_examples_numbers(damage):
    assert camera_modifiers(damage, facing=4) == [-2] * 6
    assert camera_modifiers(damage, facing=2) == camera_modifiers(damage, facing=1) == [-2, -2, -1, -1, -1, -1]


@pytest.mark.rule("mecha-20-6a")
@switched("mecha-20-6a", on=({"base-7"}, -2), off=(set(), 0))
def test_a_destroyed_head_silences_its_weapons_and_blinds_its_cameras(off, expected):
    sortie = Sortie(off=off).set("a", damage={"head.head": 3})
    assert (sortie.refusals(a=firing("vulcan")), camera_modifiers({"head.head": 3}, 4, off=off)[0]) == expected
    assert sortie.actions("a") == 5


@pytest.mark.rule("mecha-20-6b")
@switched("mecha-20-6b", on=(5, {"base-7"}, 1), off=(6, set(), 2))
@pytest.mark.parametrize("damage", [{"right_arm.shoulder": 5}, {"right_arm.shoulder_joint": 3}])
def test_a_shoulder_takes_an_action_and_the_whole_arm(damage, off, expected):
    sortie = Sortie(off=off).set("a", damage=damage)
    turners = sortie.view()["machines"]["a"]["stores"]["turners"]
    assert (sortie.actions("a"), sortie.refusals(a=RIFLE), turners) == expected


@pytest.mark.rule("mecha-20-6b", "mecha-20-6d")
def test_a_limb_costs_one_action_at_most():
    arm = {"right_arm.shoulder": 5, "right_arm.shoulder_joint": 3, "right_arm.arm_joint": 3}
    leg = {"left_leg.leg_joint": 3, "left_leg.power_pipe": 2}
    assert [Sortie().set("a", damage=each).actions("a") for each in (arm, leg, arm | leg)] == [5, 5, 4]


@pytest.mark.rule("mecha-20-6c")
@dated("mecha-20-6c", "2002-12-09", since="right_arm.shoulder", before="right_arm.thruster", off="right_arm.hand")
def test_a_hit_below_a_destroyed_elbow_goes_elsewhere(options, expected):
    assert shot_at({"right_arm.arm_joint": 3}, part=[4], place=[35, 24], **options).struck() == [expected]


@pytest.mark.rule("mecha-20-6b", "mecha-20-6c")
@pytest.mark.parametrize("edition", ["undated", "2002-12-09"])
def test_a_destroyed_elbow_takes_the_hand_and_an_action_but_not_the_shoulders_thruster(edition):
    sortie = Sortie(edition=edition).set("a", damage={"right_arm.arm_joint": 3})
    assert (sortie.refusals(a=RIFLE), sortie.actions("a")) == ({"base-7"}, 5)
    assert sortie.view()["machines"]["a"]["stores"]["turners"] == 2


@pytest.mark.rule("mecha-20-6d")
@dated("mecha-20-6d", "2002-12-09", since=(None, 5), before=("body.body", 5), off=("right_leg.leg", 6))
def test_a_hit_below_a_destroyed_knee_does_not_strike_the_leg(options, expected):
    sortie = shot_at({"right_leg.leg_joint": 3}, part=[10, 7], **options)
    assert (*sortie.struck(), sortie.actions("b")) == expected


@pytest.mark.rule("mecha-20-6d")
@dated("mecha-20-6d", "2002-12-09", since="right_leg.power_pipe", before="body.reactor", off="right_leg.power_pipe")
def test_what_is_above_the_knee_is_left_from_2002(options, expected):
    assert shot_at({"right_leg.leg_joint": 3}, part=[10, 7], place=[16], **options).struck() == [expected]


@pytest.mark.rule("mecha-20-6c", "mecha-20-6d")
@pytest.mark.parametrize(("joint", "part"), [("right_arm.arm_joint", 4), ("right_leg.leg_joint", 10)])
def test_rerolling_a_lost_spot_comes_to_an_end(joint, part):
    assert shot_at({joint: 3}, part=[part] * 99, edition="undated").struck() == [None]


@pytest.mark.rule("mecha-20-8")
@switched("mecha-20-8", on="held.sabre", off="left_arm.arm")
def test_a_die_divides_hits_on_an_arm_with_shield_and_weapon(off, expected):
    struck = [shot_at(part=[9], arm=roll, off=off).struck()[0] for roll in range(1, 7)]
    assert struck == ["shield"] * 3 + ["left_arm.arm"] * 2 + [expected]


@pytest.mark.rule("base-11")
def test_a_destroyed_weapon_or_shield_cannot_be_used():
    sortie = Sortie(machine("a", "1010"), machine("b", "1007")).set("a", damage={"held.beam_rifle": 3, "shield": 6})
    assert sortie.refusals(a=RIFLE | {"shield": True}) == {"base-7", "mecha-5-2e"}


@pytest.mark.rule("mecha-20-6d")
@dated("mecha-20-6d", "2002-12-09", since=[None], before=["body.body"], off=["right_leg.leg"])
def test_a_hit_on_a_leg_that_is_all_below_its_destroyed_joint_passes_through_from_2002(options, expected):
    unit = unit_like("kestrel")
    for spot in next(part for part in unit["parts"] if part["id"] == "right_leg")["spots"]:
        spot["lower"] = True
    assert shot_at({"right_leg.leg_joint": 3}, part=[10, 7], units={"kestrel": unit}, **options).struck() == expected
