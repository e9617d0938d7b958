"""Where the parts of the vocabulary meet each other, a fall, or a player who leaves."""

import pytest

from tachiai import OrderError
from tests.games.dream.kinds import placed, room_with, wounded
from tests.games.dream.rules.room import GM, PASS, ROLL, action, attack, battle, effect, passive, scene, support, use

GOOD, POOR = (4, 5), (1, 2)
"""A 9 makes an attack or dodges one, and a 3 does neither."""
CERTAIN = {"check": False, "dodgeable": False}
WHEN_WEAK = [{"value": "hp", "at_most": 8}]
AGAINST_OGRE = [{"who": "target", "value": "allies", "at_most": 1}]
KEEN = passive("Keen", effect("achievement", add=2), needs=AGAINST_OGRE)
WITH_2_MORE = "35/36"
"""The chance that 2D6+2 reaches 5."""


def give(room, character, name, *effects, **fields):
    condition = {"name": name, "effects": list(effects), **fields}
    return room.gm("apply", effects=[effect("condition", condition=condition)], characters=[character])


def conditions_of(room, character):
    return [each["name"] for each in room.figure(character)["conditions"]]


def chance(room, skill, target=None):
    usable = next(each for each in room.detail("p1")["skills"] if each["skill"] == skill)
    return usable["odds_against"].get("0", {}).get(target, usable["odds"])["chance"]["fraction"]


@pytest.mark.rule("dream-27")
def test_a_drain_does_not_raise_a_user_who_fell_before_it_landed():
    thorns = support("Thorns", "damage", when={"against": "self"}, power=5, mode="always", **CERTAIN)
    room = wounded(room_with(["Leech"], ogre=[thorns]), Ann=2).dice(GOOD, POOR)
    room.order("p1", attack(skill="Leech"))
    assert (room.hp("Ogre"), room.hp("Ann")) == (13, 0)


@pytest.mark.rule("dream-27")
def test_a_drain_that_answers_its_users_fall_raises_them():
    drain = effect("heal", add="damage", on="self")
    bite = support("Bite", "hurt", drain, when={"against": "self", "hp_at_most": 0}, power=2, **CERTAIN)
    room = wounded(battle([bite]), Ann=1).wait(2).dice(GOOD, POOR).order(GM, attack("Ann")).order("p1", ROLL)
    assert room.order("p1", use("Ann", "Bite")).hp("Ann") == 2


@pytest.mark.rule("dream-27")
def test_one_who_has_fallen_takes_no_further_blow_and_answers_none():
    cover = support("Cover", "damage", effect("cover"), when={"against": "other"}, mode="always")
    last = {"when": {"against": "self", "hp_at_most": 0}, "target": "allies", "mode": "always"}
    gift = support("Gift", "hurt", effect("heal", add=3), **last)
    quake = action("Quake", target="enemies", power=4, **CERTAIN)
    room = wounded(battle([], [cover, gift], [quake]), Ann=5, Bo=4).wait(2).order(GM, attack(None, "Quake"))
    assert ([each["name"] for each in room.events("damage_dealt")], room.hp("Ann")) == (["Bo"], 5 + 3)


@pytest.mark.rule("table-16")
@pytest.mark.parametrize(
    ("skill", "trigger"),
    [({"power": 4, **CERTAIN}, "damage"), ({"target": "enemy", "effects": [effect("hp", add=-4)]}, "declared")],
)
def test_a_skill_under_way_does_nothing_to_one_whose_player_has_left(skill, trigger):
    watch = support("Watch", trigger, effect("clover", add=1, on="self"))
    room = battle([], [watch], [{"name": "Hex", **skill}]).wait(2).order(GM, attack("Ann", "Hex"))
    room.match.attend(("p1",))
    if room.asked() == {"p2": "interrupt"}:
        room.order("p2", PASS)
    assert room.hp("Ann") == 16


@pytest.mark.rule("table-16")
def test_a_player_who_has_left_is_not_asked_for_a_last_stand():
    room = wounded(room_with(["Not Yet"]), Ann=2).wait(2).dice(GOOD, POOR).order(GM, attack("Ann")).order("p1", ROLL)
    room.match.attend(("p1",))
    assert room.asked() == {"p2": "action"}


@pytest.mark.rule("dream-29")
@pytest.mark.parametrize(("hp", "damage"), [(9, 3 - 1), (8, 3)])
@pytest.mark.parametrize("is_a_condition", [False, True])
def test_suppressing_waits_for_its_requirement(is_a_condition, hp, damage):
    hush, hide = effect("suppress", needs=WHEN_WEAK), passive("Hide", effect("damage_taken", add=-1))
    if is_a_condition:
        room = give(wounded(battle(ogre=[hide]), Ogre=hp), "Ogre", "Hush", hush)
    else:
        room = wounded(battle([passive("Hush", hush)], ogre=[hide]), Ann=hp)
    before = room.hp("Ogre")
    assert room.dice(GOOD, POOR).order("p1", attack()).hp("Ogre") == before - damage


@pytest.mark.rule("dream-21")
def test_a_passive_that_waits_for_its_requirement_is_not_shown_as_suppressed():
    room = battle([passive("Rage", effect("damage", add=2), needs=WHEN_WEAK)])
    assert not any(each["suppressed"] for each in room.sheet("Ann")["skills"])


@pytest.mark.rule("dream-22")
def test_a_condition_is_used_up_only_by_a_check_that_it_changes():
    aim = effect("achievement", add=2, needs=[{"who": "target", "value": "hp", "at_most": 8}])
    room = give(battle(), "Ann", "Aim", aim, lasts=1, unit="checks").dice(POOR).order("p1", attack())
    assert conditions_of(room, "Ann") == ["Aim"]
    wounded(room, Ogre=8).wait(2).dice(GOOD, POOR).order("p1", attack())
    assert (room.judged()[1], conditions_of(room, "Ann")) == (("Ann", 9 + 2, True), [])


@pytest.mark.rule("dream-22")
def test_a_condition_replaces_its_namesake_in_either_language():
    room = give(give(battle(), "Ann", {"en": "Poison", "ja": "毒"}), "Ann", "毒")
    assert conditions_of(room, "Ann") == ["毒"]


@pytest.mark.rule("dream-22")
def test_the_table_is_told_when_a_thirteenth_condition_ends_the_first():
    room = battle()
    for number in range(13):
        give(room, "Ann", f"Mark {number}")
    ended = [each["condition"]["name"] for each in room.events("condition_changed", "p1") if not each["gained"]]
    assert (ended, len(conditions_of(room, "Ann"))) == (["Mark 0"], 12)


@pytest.mark.rule("dream-29")
def test_an_attack_has_happened_only_once_it_is_over():
    opening = passive("Opening", effect("achievement", add=2), needs=[{"happened": "attacked", "unless": True}])
    room = battle([opening])
    assert chance(room, "melee") == WITH_2_MORE
    room.dice(GOOD, POOR).order("p1", attack()).wait(2).dice(POOR).order("p1", attack())
    assert [each[1] for each in room.judged() if each[0] == "Ann"] == [9 + 2, 3]


@pytest.mark.rule("dream-29")
def test_a_cancelled_attack_has_happened_too():
    room = battle(ogre=[support("No", "declared", effect("cancel"), mode="always")]).order("p1", attack())
    assert room.figure("Ann")["past"]["this_round"] == ["attacked"]


@pytest.mark.rule("dream-3", "dream-32")
@pytest.mark.parametrize(("purse", "left"), [("HP", 14), ("気力", 1)])
def test_the_odds_are_those_after_the_cost_is_paid(purse, left):
    spent = passive("Spent", effect("achievement", add=2), needs=[{"value": f"{{{purse}}}", "at_most": left}])
    bolt = action("Bolt", power=1, costs=[{"pay": purse, "amount": 2}])
    room = room_with([spent, bolt], counters=[{"name": "気力", "value": 3}])
    assert (chance(room, "melee"), chance(room, "Bolt")) == ("5/6", WITH_2_MORE)
    assert room.dice(GOOD, POOR).order("p1", attack(skill="Bolt")).judged()[0] == ("Ann", 9 + 2, True)


@pytest.mark.rule("dream-3")
@pytest.mark.parametrize(("aim", "target"), [({"target": "enemies"}, None), ({"spread": 1}, "Ogre")])
def test_the_odds_of_a_wide_attack_that_reaches_only_one_count_what_depends_on_that_one(aim, target):
    room = battle([KEEN, action("Sweep", power=1, **aim)])
    assert chance(room, "Sweep", target) == WITH_2_MORE
    assert room.dice(GOOD, POOR).order("p1", attack(target, "Sweep")).judged()[0] == ("Ann", 9 + 2, True)


@pytest.mark.rule("dream-3")
@pytest.mark.parametrize(("aim", "target"), [("attacker", None), ("enemy", "Ogre")])
def test_the_odds_of_a_counterattack_count_what_depends_on_its_target(aim, target):
    room = battle([KEEN, support("Riposte", "declared", power=1, target=aim)]).wait(2).order(GM, attack("Ann"))
    assert chance(room, "Riposte", target) == WITH_2_MORE


@pytest.mark.rule("dream-33")
def test_players_learn_no_name_from_a_hidden_npcs_failed_summoning():
    room = battle(ogre=[action("Call", effect("summon", name="True Form"))], hidden=True)
    room.wait(2).order(GM, attack(None, "Call"))
    assert ("True Form" in str(room.told(GM)), "True Form" in str(room.told("p1"))) == (True, False)


@pytest.mark.rule("dream-31")
def test_a_new_name_earns_no_second_action_from_one_skill():
    room = battle([action("Again", effect("act"))]).order("p1", attack(None, "Again"))
    room.gm("edit", character="Ann", name="Cy").order("p1", attack(None, "Again"))
    assert room.asked() == {"p2": "action"}


SWEEP = action("Sweep", range=1, power=1, target="enemies")
WOUNDED_TARGET = [{"who": "target", "value": "hp", "at_most": 8}]


def against_two(*skills):
    return battle([SWEEP, *skills]).gm("add_npc", sheet={"name": "Imp"}, depth=1, hidden=False)


@pytest.mark.rule("dream-30")
@pytest.mark.parametrize(("imp", "achievement", "odds"), [(8, 11, WITH_2_MORE), (9, 9, "5/6")])
def test_a_check_at_several_targets_gets_what_holds_against_each(imp, achievement, odds):
    room = wounded(against_two(passive("Cruel", effect("achievement", add=2), needs=WOUNDED_TARGET)), Ogre=8, Imp=imp)
    assert chance(room, "Sweep") == odds
    room.dice(GOOD, POOR, POOR).order("p1", attack(None, "Sweep"))
    assert room.judged()[0] == ("Ann", achievement, True)


@pytest.mark.rule("dream-30")
@pytest.mark.parametrize(("taunters", "achievement", "left"), [((), 7, []), (("Imp",), 9, ["Taunted"])])
def test_a_taunt_hinders_an_attack_at_several_unless_one_is_the_taunter(taunters, achievement, left):
    elsewhere = [{"who": "target", "has": "Taunting", "unless": True}]
    room = give(against_two(), "Ann", "Taunted", effect("achievement", add=-2, needs=elsewhere), lasts=1, unit="checks")
    for name in taunters:
        give(room, name, "Taunting")
    room.dice(GOOD, POOR, POOR).order("p1", attack(None, "Sweep"))
    assert (room.judged()[0], conditions_of(room, "Ann")) == (("Ann", achievement, True), left)


REST = action("Rest", effect("heal", add=3))
ZEROES = [{"to": 0}, {"percent": 0}]


@pytest.mark.rule("dream-19")
@pytest.mark.parametrize("zero", ZEROES)
@pytest.mark.parametrize(("of", "hp"), [("action", 8), ("support", 11)])
def test_a_passive_that_zeroes_achievements_fails_a_skill_with_no_check(zero, of, hp):
    hush = passive("Hush", effect("achievement", of=[of], **zero), when={"whose": "enemy"})
    room = wounded(battle([REST], ogre=[hush]), Ann=8).order("p1", attack(None, "Rest"))
    assert room.hp("Ann") == hp
    assert ("Hush sets Ann's achievement to 0, so Rest fails." in room.told("p1")) == (hp == 8)


@pytest.mark.rule("dream-19")
@pytest.mark.parametrize("zero", ZEROES)
def test_an_interrupt_that_zeroes_an_achievement_fails_a_skill_with_no_check(zero):
    hush = support("Hush", "declared", effect("achievement", **zero), when={"whose": "enemy"}, mode="always")
    assert wounded(battle([REST], ogre=[hush]), Ann=8).order("p1", attack(None, "Rest")).hp("Ann") == 8


@pytest.mark.rule("dream-19", "dream-23")
def test_a_hidden_npcs_seal_is_named_once_the_gm_has_passed():
    hush = passive("Hush", effect("achievement", to=0), when={"whose": "enemy"})
    room = wounded(battle([REST], ogre=[hush], hidden=True), Ann=8).order("p1", attack(None, "Rest"))
    assert not room.events("skill_zeroed")
    assert [event["by"] for event in room.order(GM, PASS).events("skill_zeroed", "p1")] == ["Hush"]
    assert room.hp("Ann") == 8


@pytest.mark.rule("dream-19")
def test_a_seal_for_one_check_is_spent_on_a_skill_with_no_check_and_a_bonus_is_not():
    room = wounded(battle([REST]), Ann=8)
    give(room, "Ann", "Sealed", effect("achievement", to=0), lasts=1, unit="checks")
    give(room, "Ann", "Blessed", effect("achievement", add=1), lasts=1, unit="checks")
    room.order("p1", attack(None, "Rest"))
    assert (room.hp("Ann"), conditions_of(room, "Ann")) == (8, ["Blessed"])
    assert room.wait(2).order("p1", attack(None, "Rest")).hp("Ann") == 11


@pytest.mark.rule("dream-19")
def test_an_achievement_that_is_set_to_0_and_raised_in_one_effect_is_not_zeroed():
    seven = effect("achievement", to=0, add=7)
    for skill in (passive("Steady", seven), support("Steady", "declared", seven, mode="always")):
        assert wounded(battle([REST, skill]), Ann=8).order("p1", attack(None, "Rest")).hp("Ann") == 11


FAR = passive("Far", effect("achievement", add="0-distance"))


@pytest.mark.rule("dream-30")
def test_a_penalty_that_differs_by_target_counts_by_its_smallest_amount():
    room = placed(battle([{**SWEEP, "range": 5}, FAR]), Ogre=5)
    room.gm("add_npc", sheet={"name": "Imp"}, depth=3, hidden=False)
    room.dice(GOOD, POOR, POOR).order("p1", attack(None, "Sweep"))
    assert room.judged()[0] == ("Ann", 7, True)


@pytest.mark.rule("dream-3")
def test_a_sheet_gives_the_odds_against_each_target():
    room = placed(scene([action("Bow", power=2), FAR]), Ogre=5)
    bow = next(each for each in room.figure("Ann", "p1")["sheet"]["skills"] if each["skill"]["id"] == "Bow")
    assert bow["odds_against"]["Ogre"]["chance"]["fraction"] == "5/18"


@pytest.mark.rule("dream-22")
def test_a_skill_with_data_and_no_timing_is_an_action():
    room = battle([action("Snap", timing="unstated", power=2, **CERTAIN)]).order("p1", attack(skill="Snap"))
    with pytest.raises(OrderError, match="only when its timing comes"):
        room.act("p1", "use", character="Ann", skill="Snap", target="Ogre")
    assert (room.asked(), room.hp("Ogre")) == ({"p2": "action"}, 14)
