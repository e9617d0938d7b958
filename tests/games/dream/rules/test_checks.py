from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tachiai
from tachiai.games.dream.rules.referee.checks import Change, Check, chance_of
from tests.games.dream.rules.room import GM, ROLL, attack, battle, effect, passive, scene, support, use


def bonus(add, name="Bonus"):
    return passive(name, effect("achievement", add=add))


@pytest.mark.rule("dream-3")
def test_a_check_is_2d6_with_every_effect_unless_other_dice_are_named():
    room = scene([bonus(2)]).check((3, 4)).check((8, 1, 1), dice="３ｄ８")
    assert [(len(roll["values"]), roll["sides"]) for roll in room.events("rolled")] == [(2, 6), (3, 8)]
    assert room.judged() == [("Ann", 9, True), ("Ann", 12, True)]


@pytest.mark.rule("dream-4")
def test_the_floor_of_0_applies_after_each_effect():
    room = scene([bonus(-7, "Down"), bonus(5, "Up")]).check((2, 3))
    assert room.judged() == [("Ann", 5, True)]
    assert "achievement 5 [dice 5 → 0 (Down −7) → 5 (Up +5)] against 5: success" in room.told()[-1]


@pytest.mark.rule("dream-5")
@pytest.mark.parametrize(
    ("dice", "check", "success"),
    [((2, 2), {}, False), ((2, 3), {}, True), ((4, 4), {"difficulty": 9}, False), ((4, 5), {"difficulty": 9}, True)],
)
def test_a_check_succeeds_on_at_least_its_target_which_is_5_unless_stated(dice, check, success):
    assert scene().check(dice, **check).judged() == [("Ann", sum(dice), success)]


@pytest.mark.rule("dream-6")
@pytest.mark.parametrize(
    ("skills", "dice", "options", "critical"),
    [
        ([], (6, 6), {}, True),
        ([bonus(3)], (6, 5), {}, False),
        ([bonus(-3)], (6, 6), {}, True),
        ([passive("Keen", effect("critical", add=-2))], (5, 5), {}, True),
        ([], (6, 6), {"criticals": False}, False),
    ],
)
def test_only_the_dice_make_a_critical(skills, dice, options, critical):
    assert scene(skills, **options).check(dice).events("check_judged")[0]["critical"] is critical


@pytest.mark.rule("dream-7")
def test_a_critical_attack_deals_3_more_but_earns_no_clover():
    room = battle().dice((6, 6), (1, 1)).order("p1", attack())
    assert (room.hp("Ogre"), room.sheet("Ann")["clovers"]) == (16 - 6, 0)


@pytest.mark.rule("dream-7")
def test_a_critical_attack_can_still_miss_its_target_or_be_dodged():
    assert battle([bonus(-8)]).dice((6, 6)).order("p1", attack()).judged() == [("Ann", 4, False)]
    assert battle(dodge="fixed").dice((6, 6), (2, 3)).order("p1", attack()).hp("Ogre") == 16


@pytest.mark.rule("dream-8")
def test_any_other_critical_succeeds_whatever_the_target_and_earns_a_clover():
    room = scene().check((6, 6), difficulty=20)
    assert (room.judged(), room.sheet("Ann")["clovers"]) == ([("Ann", 12, True)], 1)


@pytest.mark.rule("dream-8")
def test_a_dodge_is_such_a_check():
    room = battle([bonus(9)], dodge="opposed").dice((3, 3), (6, 6)).order("p1", attack())
    assert (room.hp("Ogre"), room.sheet("Ogre")["clovers"]) == (16, 1)


@pytest.mark.rule("dream-9")
def test_a_boost_needs_a_bond_and_comes_before_the_dice():
    room = battle([support("Nudge", "rolled", effect("achievement", add=1))])
    assert {choice.get("boost") for choice in room.choices("p1")} == {None, "Bo"}
    with pytest.raises(tachiai.OrderError, match="bond"):
        room.order("p1", attack(boost="Ogre"))
    room.dice((1, 2)).order("p1", attack())
    with pytest.raises(tachiai.OrderError, match="bond"):
        room.order("p1", use("Ann", "Nudge", boost="Bo"))


@pytest.mark.rule("dream-9")
def test_a_bond_formed_in_play_can_be_named_but_npcs_never_boost_and_the_rule_can_be_off():
    room = battle(ogre_fields={"bonds": ["Ann"]}).act("p1", "bond", character="Ann", to="ｏｇｒｅ（憧れ）")
    assert {choice.get("boost") for choice in room.choices("p1")} == {None, "Bo", "Ogre"}
    assert not any("boost" in choice for choice in room.wait(2).choices(GM))
    assert not any("boost" in choice for choice in battle(boosts=False).choices("p1"))


@pytest.mark.rule("dream-10", "dream-11")
def test_a_boosted_melee_attack_deals_6_and_an_11_does_not_dodge_it():
    room = battle().dice((6, 5)).order("p1", attack(boost="Bo"))
    assert room.judged() == [("Ann", 12, True), ("Ogre", 11, False)]
    assert room.hp("Ogre") == 10


@pytest.mark.rule("dream-11")
def test_a_special_dodges_a_boosted_attack():
    assert battle().dice((6, 6)).order("p1", attack(boost="Bo")).hp("Ogre") == 16


@pytest.mark.rule("dream-11")
def test_the_defenders_own_boost_is_a_special():
    room = battle([{"name": "Slap", "power": 3, "target": "anyone"}]).gm("add_npc", sheet="Ogre", hidden=False)
    room.act("p1", "bond", character="Ann", to="Ogre").act("p2", "bond", character="Bo", to="Ogre 2")
    room.order("p1", attack("Bo", "Slap", boost="Ogre"))
    assert room.detail("p2")["odds"]["chance"]["fraction"] == "1/36"
    assert room.order("p2", {"do": "roll", "boost": "Ogre 2"}).hp("Bo") == 16


@pytest.mark.rule("dream-12")
def test_a_boost_checks_both_until_the_gm_clears_them():
    room = scene().gm("call").order("p1", {"do": "roll", "boost": "Bo"})
    assert [room.figure(name)["checked"] for name in ("Ann", "Bo")] == [True, True]
    assert room.choices("p2") == [ROLL]
    room.gm("open_scene", scene={"name": "Later"}).gm("call")
    assert room.gm("set", character="Ann", stat="checked", value=0).choices("p1") == [ROLL]
    assert room.gm("set", character="Bo", stat="checked", value=0).choices("p1") == [ROLL, {**ROLL, "boost": "Bo"}]


@pytest.mark.parametrize(
    ("skills", "difficulty", "fraction"),
    [
        ([], 5, "5/6"),
        ([bonus(1)], 5, "11/12"),
        ([], 20, "1/36"),
        ([passive("K", effect("critical", add=-2))], 20, "1/6"),
    ],
)
def test_a_request_has_the_exact_chance_with_passives_criticals_and_the_boost(skills, difficulty, fraction):
    odds = scene(skills).gm("call", check={"difficulty": difficulty}).detail("p1")["odds"]
    assert (odds["chance"]["fraction"], odds["boosted"]["fraction"]) == (fraction, "1")


def test_a_critical_does_not_help_an_attack_reach_its_target():
    [_, far] = battle([{"name": "Far", "power": 1, "difficulty": 13}]).detail("p1")["skills"]
    assert (far["odds"]["chance"]["fraction"], far["odds"]["boosted"]["fraction"]) == ("0", "0")


@given(st.lists(st.integers(-8, 8), max_size=3), st.integers(0, 16), st.integers(2, 13))
def test_the_chance_is_the_share_of_all_36_throws_that_succeed(adds, difficulty, critical):
    def succeeds(total):
        achievement = total
        for add in adds:
            achievement = max(achievement + add, 0)
        return total >= critical or achievement >= difficulty

    changes = tuple(Change("", "achievement", add) for add in adds)
    good = sum(succeeds(first + second) for first, second in product(range(1, 7), repeat=2))
    assert chance_of(Check(base_difficulty=difficulty, base_critical=critical, changes=changes)) == Fraction(good, 36)


def test_the_odds_say_what_is_added_to_the_dice():
    odds = scene([bonus(1), passive("Weary", effect("achievement", add=-3))]).gm("call").detail("p1")["odds"]
    assert (odds["dice"], odds["modifier"], odds["chance"]["fraction"]) == ("2D6", -2, "7/12")


@pytest.mark.rule("dream-3", "dream-5")
def test_30_throws_of_36_reach_the_usual_target():
    assert battle().detail("p1")["skills"][0]["odds"]["chance"] == {"fraction": "5/6", "percent": 83.3}
