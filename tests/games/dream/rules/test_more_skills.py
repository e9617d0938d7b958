"""Each skill in examples/more-skills.toml, with a worked result."""

import tomllib

import pytest

from tests.games.dream.kinds import placed, wounded
from tests.games.dream.rules.room import GM, PASS, ROLL, Room, attack, setup_of, use
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dream-22")

SKILLS = tomllib.loads((ROOT / "examples" / "more-skills.toml").read_text("utf-8"))["skills"]
GOOD, POOR = (4, 5), (1, 2)
"""A 9 makes an attack or dodges one, and a 3 does neither."""


def room_with(*skills):
    """Ann holds the skills. She, Bo and the Ogre have 16 HP, stand at depth 1, and act in that order."""
    return Room({**setup_of(skills), "skills": SKILLS, "starter": False})


def hits(room, skill="melee"):
    return room.dice(GOOD, POOR).order("p1", attack(skill=skill))


def ogre_hits_bo(room):
    return room.wait(2).dice(GOOD, POOR).order(GM, attack("Bo")).order("p2", ROLL)


def test_taking_a_blow_for_an_ally_within_1():
    room = ogre_hits_bo(placed(room_with("Shield Leap"), Ann=2)).order("p1", use("Ann", "Shield Leap"))
    assert (room.hp("Ann"), room.hp("Bo")) == (13, 16)
    assert ogre_hits_bo(placed(room, Ann=3)).hp("Bo") == 13


def test_poison_for_three_rounds():
    room = hits(room_with("Venom Blade"), "Venom Blade")
    assert [room.hp("Ogre"), *(room.wait(phases).hp("Ogre") for phases in (2, 3, 3, 3))] == [14, 13, 12, 11, 11]


def test_a_hit_that_knocks_back():
    room = hits(room_with("Send Flying"), "Send Flying")
    assert (room.hp("Ogre"), room.figure("Ogre")["depth"]) == (14, 2)


def test_a_bonus_to_allies_attacks_for_this_round():
    room = room_with("War Song").dice(GOOD).order("p1", attack(None, "War Song"))
    room.dice(POOR).order("p2", attack()).dice(GOOD, POOR).order(GM, attack("Bo")).order("p2", ROLL)
    room.dice(POOR).order("p1", attack())
    assert [each[:2] for each in room.judged()] == [("Ann", 9), ("Bo", 3 + 1), ("Ogre", 9), ("Bo", 3), ("Ann", 3)]


def test_making_anyone_reroll_once_in_a_battle():
    room = room_with("Trick of Fate").wait(2).dice(GOOD, POOR).order(GM, attack("Bo"))
    assert room.order("p1", use("Ann", "Trick of Fate")).judged() == [("Ogre", 3, False)]
    assert room.dice(POOR).order("p1", attack()).asked() == {"p2": "action"}


def test_paying_hp_for_damage():
    room = hits(room_with("All In")).order("p1", use("Ann", "All In"))
    assert (room.hp("Ann"), room.hp("Ogre")) == (16 - 2, 16 - 3 - 3)


@pytest.mark.parametrize(("dice", "damage"), [((5, 5), 3 + 3), (GOOD, 3)])
def test_a_lower_critical_value_for_attacks(dice, damage):
    room = room_with("Eye for an Opening").dice(dice, POOR).order("p1", attack())
    assert room.hp("Ogre") == 16 - damage
    assert room.wait(1).dice(GOOD, (5, 5)).order(GM, attack("Ann")).order("p1", ROLL).sheet("Ann")["clovers"] == 0


def test_raising_the_fallen_once():
    room = wounded(room_with("Raise"), Bo=0).dice((4,)).order("p1", attack("Bo", "Raise"))
    assert (room.hp("Bo"), room.figure("Bo")["out"]) == (4, False)
    wounded(room, Bo=0).gm("end_battle").gm("start_battle")
    assert "Raise" not in {each.get("skill") for each in room.choices("p1")}


def test_more_damage_for_the_next_attack_only():
    room = room_with("Gather Strength", "Let Loose").order("p1", attack(None, "Gather Strength"))
    assert hits(room.wait(2)).hp("Ogre") == 16 - 7
    assert hits(room.wait(2)).hp("Ogre") == 16 - 7 - 3


def test_healing_at_each_rounds_end():
    room = wounded(room_with("Regrowth"), Ann=14)
    assert [room.wait(3).hp("Ann") for _ in range(3)] == [15, 16, 16]


def test_no_moving_until_the_next_round_ends():
    room = hits(room_with("Shadow Pin"), "Shadow Pin")
    can_move = [any("move" in each for each in room.wait(phases).choices(GM)) for phases in (1, 3, 3)]
    assert (room.hp("Ogre"), can_move) == (15, [False, False, True])


@pytest.mark.parametrize(("answer", "damage"), [(use("Ann", "Barrier"), 3 - 2), (PASS, 3)])
def test_lessening_an_allys_damage_by_a_die(answer, damage):
    assert ogre_hits_bo(room_with("Barrier")).dice((2,)).order("p1", answer).hp("Bo") == 16 - damage


def test_changing_places_with_an_ally():
    room = placed(room_with("Change Places"), Bo=4).order("p1", attack("Bo", "Change Places"))
    assert (room.figure("Ann")["depth"], room.figure("Bo")["depth"]) == (4, 1)
