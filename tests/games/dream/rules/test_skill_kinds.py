"""Each kind of skill in examples/skill-kinds.toml, with a worked result."""

import pytest

from tachiai import OrderError
from tests.games.dream.kinds import FANG, SLING, placed, room_with, wounded
from tests.games.dream.rules.room import GM, PASS, ROLL, attack, use

GOOD, POOR = (4, 5), (1, 2)
"""A 9 makes an attack or dodges one, and a 3 does neither."""


def hits(room, order, *more):
    """Ann attacks with a 9, and the Ogre dodges with a 3."""
    return room.dice(GOOD, POOR, *more).order("p1", order)


def is_hit(room, skill="melee"):
    """Ann and Bo wait, the Ogre attacks Ann with a 9, and she dodges with a 3."""
    return room.wait(2).dice(GOOD, POOR).order(GM, attack("Ann", skill)).order("p1", ROLL)


def offered(room, skill, move=0):
    choices = [each for each in room.choices("p1") if each.get("skill") == skill and each.get("move", 0) == move]
    return {each.get("target") for each in choices}


@pytest.mark.rule("dream-22")
@pytest.mark.parametrize(("skill", "damage"), [("melee", 3 + 2), ("Sling", 4)])
def test_more_damage_for_melee_only(skill, damage):
    assert hits(room_with(["Heavy Hands", SLING]), attack(skill=skill)).hp("Ogre") == 16 - damage


@pytest.mark.rule("dream-22")
@pytest.mark.parametrize(
    ("skill", "dodge", "chance"), [("Sling", (6 + 3, True), "13/18"), ("melee", (6, False), "5/18")]
)
def test_a_better_dodge_against_shooting(skill, dodge, chance):
    room = room_with(["Arrow Sense"], ogre=[SLING]).wait(2).dice(GOOD, (3, 3)).order(GM, attack("Ann", skill))
    assert room.detail("p1")["odds"]["chance"]["fraction"] == chance
    assert room.order("p1", ROLL).judged()[-1] == ("Ann", *dodge)


@pytest.mark.rule("dream-22")
def test_a_better_dodge_against_shooting_is_no_better_shot():
    assert hits(room_with(["Arrow Sense", SLING]), attack(skill="Sling")).judged()[0] == ("Ann", 9, True)


@pytest.mark.rule("dream-29")
def test_a_finisher_for_a_target_at_8_hp_or_less():
    room = wounded(room_with(["Last Word"]), Ogre=9)
    assert offered(room, "Last Word") == set()
    assert hits(wounded(room, Ogre=8), attack(skill="Last Word")).hp("Ogre") == 0


@pytest.mark.rule("dream-29")
def test_a_skill_that_is_usable_from_the_round_after_a_boost():
    room = room_with(["Afterglow"], ogre_fields={"hp": 30})
    assert offered(room, "Afterglow") == set()
    room.dice(POOR).gm("apply", effects=[{"do": "act"}], characters=["Ann"]).order("p1", attack(boost="Bo"))
    assert offered(room, "Afterglow") == set(), "her second phase is in the round of the boost"
    assert hits(room.wait(3), attack(skill="Afterglow")).hp("Ogre") == 30 - 6 - 6
    assert offered(room.wait(2), "Afterglow") == {"Ogre"}


@pytest.mark.rule("dream-27")
def test_surviving_a_lethal_blow_at_1_hp():
    room = is_hit(wounded(room_with(["Not Yet"]), Ann=2)).order("p1", use("Ann", "Not Yet"))
    assert (room.hp("Ann"), room.figure("Ann")["out"]) == (1, False)
    assert is_hit(room).figure("Ann")["out"]


@pytest.mark.rule("dream-30")
def test_everyone_but_me():
    room = room_with(["Shockwave"]).dice(GOOD, POOR, POOR).order("p1", attack(None, "Shockwave")).order("p2", ROLL)
    assert [room.hp(name) for name in ("Ann", "Bo", "Ogre")] == [16, 13, 13]


@pytest.mark.rule("dream-30")
@pytest.mark.parametrize(("die", "hps"), [(4, [16, 16, 6]), (5, [16, 16, 16]), (2, [16, 6, 16])])
def test_a_hazard_at_a_random_depth(die, hps):
    room = placed(room_with(["Cave-In"]), Bo=2, Ogre=4).dice((die,), GOOD, POOR)
    if room.order("p1", attack(None, "Cave-In")).asked() == {"p2": "dodge"}:
        room.order("p2", ROLL)
    assert [room.hp(name) for name in ("Ann", "Bo", "Ogre")] == hps
    assert bool(room.events("nobody_there")) == (die == 5)


@pytest.mark.rule("dream-30")
@pytest.mark.parametrize(("distance", "reaches"), [(1, False), (2, True), (4, True), (5, False)])
def test_a_range_of_2_to_4(distance, reaches):
    room = placed(room_with(["Long Shot"]), Ogre=1 + distance)
    if reaches:
        assert hits(room, attack(skill="Long Shot")).hp("Ogre") == 11
    else:
        with pytest.raises(OrderError):
            room.order("p1", attack(skill="Long Shot"))
        assert offered(room, "Long Shot", move=-1 if distance == 1 else 1) == {"Ogre"}


@pytest.mark.rule("dream-28")
@pytest.mark.parametrize(("answer", "damage"), [(use("Ann", "Roll With It"), 1), (PASS, 3)])
def test_half_damage_is_rounded_down(answer, damage):
    assert is_hit(room_with(["Roll With It"])).order("p1", answer).hp("Ann") == 16 - damage


@pytest.mark.rule("dream-28")
@pytest.mark.parametrize(("dice", "hps"), [((GOOD, POOR), (5 + 5, 11)), ((GOOD, (5, 5)), (5, 16))])
def test_healing_what_was_dealt(dice, hps):
    room = wounded(room_with(["Leech", "Heavy Hands"]), Ann=5).dice(*dice)
    room.order("p1", attack(skill="Leech"))
    assert (room.hp("Ann"), room.hp("Ogre")) == hps


@pytest.mark.rule("dream-28")
def test_power_equal_to_speed():
    haste = {"do": "condition", "condition": {"name": "Haste", "effects": [{"do": "speed", "add": 2}]}}
    room = room_with(["Gale Kick"]).gm("apply", effects=[haste], characters=["Ann"])
    assert hits(room, attack(skill="Gale Kick")).hp("Ogre") == 16 - (3 + 2)


@pytest.mark.rule("dream-28")
def test_power_of_1d6_and_1():
    room = hits(room_with(["Wild Throw"]), attack(skill="Wild Throw"), (4,))
    assert room.hp("Ogre") == 16 - 5
    assert "Wild Throw: 1D6+1 comes to 5." in room.told("p2")


@pytest.mark.rule("dream-31")
@pytest.mark.parametrize(
    ("dice", "hp"), [((GOOD, POOR, GOOD, POOR), 12), ((POOR, GOOD, POOR), 14), ((GOOD, POOR, GOOD, GOOD), 14)]
)
def test_two_strikes_each_with_its_check_and_its_dodge(dice, hp):
    room = room_with(["One-Two"]).dice(*dice).order("p1", attack(skill="One-Two"))
    assert (room.hp("Ogre"), len(room.judged()), room.asked()) == (hp, len(dice), {"p2": "action"})


@pytest.mark.rule("dream-31")
def test_another_action_comes_at_once_and_leaves_ones_own():
    room, turns = room_with(bo=["Stolen Moment"]).order("p2", use("Bo", "Stolen Moment")), []
    for _ in range(5):
        turns.append(room.view()["battle"]["actor"])
        room.wait(1)
    assert turns == ["Bo", "Ann", "Bo", "Ogre", "Ann"]


@pytest.mark.rule("dream-33")
def test_summoning_an_npc_that_acts_last_and_leaves_with_the_battle():
    room = room_with(["Call the Hound"]).order("p1", {"do": "act", "move": 1, "skill": "Call the Hound"})
    hound = room.figure("Paper Hound", "p2")
    assert (hound["side"], hound["depth"], hound["sheet"]["hp"]) == ("players", 2, 6)
    assert room.wait(2).view()["battle"]["actor"] == "Paper Hound"
    assert [each["id"] for each in room.gm("end_battle").view()["characters"]] == ["Ann", "Bo", "Ogre"]


@pytest.mark.rule("dream-32")
def test_a_cost_in_a_counter_is_paid_hit_or_miss():
    room = room_with(["Spirit Bolt"], counters=[{"name": "気力", "value": 5}])
    hits(room, attack(skill="Spirit Bolt")).wait(2).dice(POOR).order("p1", attack(skill="Spirit Bolt")).wait(2)
    assert [(event["before"], event["after"]) for event in room.events("counter_changed")] == [(5, 3), (3, 1)]
    assert (room.hp("Ogre"), offered(room, "Spirit Bolt")) == (10, set())


@pytest.mark.rule("dream-33")
@pytest.mark.parametrize(("skills", "hp"), [(["Clean Blood"], 16 - 1), ([], 16 - 1 - 1)])
def test_immunity_to_a_condition(skills, hp):
    room = is_hit(room_with(skills, ogre=[FANG]), "Fang")
    assert (room.hp("Ann"), len(room.figure("Ann")["conditions"])) == (hp, 1 - len(skills))
