"""The GM gives or takes one skill, at any point of a battle."""

import pytest

from tachiai.core.errors import OrderError
from tests.games.dream.rules.room import GM, PASS, Room, attack, battle, effect, support, use

pytestmark = pytest.mark.rule("dream-1")
JINX = support("Jinx", "declared", effect("achievement", add=-3), when={"of": "attack"})


def held(room, name):
    return {each["skill"]["id"]: each["copies"] for each in room.sheet(name)["skills"]}


def test_a_skill_given_in_an_action_phase_can_be_used_in_it():
    room = battle().gm("give_skill", character="Ann", skill="渾身の一撃", note="A gift.")
    assert room.told("p2")[-2:] == ["The GM makes a ruling. A gift.", "Ann is given the skill Heavy Blow."]
    room.dice([4, 4], [1, 1]).order("p1", attack(skill="heavy-blow"))
    assert room.hp("Ogre") == 16 - 5


@pytest.mark.rule("dream-16")
def test_hp_and_speed_follow_and_wounds_stay():
    room = battle().gm("set", character="Ann", stat="hp", value=10)
    for skill in ("deep-sleeper", "deep-sleeper", "early-riser"):
        room.gm("give_skill", character="Ann", skill=skill)
    assert [room.sheet("Ann")[stat] for stat in ("hp", "max_hp", "speed")] == [16, 22, 4]
    room.gm("take_skill", character="Ann", skill="deep-sleeper")
    assert room.told()[-3:] == [
        "Ann loses the skill Deep Sleeper.",
        "Ann's maximum HP: 22 → 19.",
        "Ann's HP: 16 → 13.",
    ]
    assert held(room, "Ann") == {"melee": 1, "deep-sleeper": 1, "early-riser": 1}


@pytest.mark.rule("dream-15")
def test_copies_that_do_not_add_up_go_together():
    room = battle(["cheer", "cheer"]).gm("take_skill", character="Ann", skill="cheer")
    assert held(room, "Ann") == {"melee": 1}


def test_a_secret_art_fills_the_empty_place_and_can_be_taken():
    room = (
        battle().gm("give_skill", character="Ann", skill="daybreak").gm("give_skill", character="Ann", skill="rewrite")
    )
    assert [each["skill"]["id"] for each in room.sheet("Ann")["skills"] if each["is_art"]] == ["daybreak"]
    assert held(room.gm("take_skill", character="Ann", skill="daybreak"), "Ann") == {"melee": 1, "rewrite": 1}


def test_a_pc_keeps_an_npcs_skill_in_the_next_room():
    room = battle().gm("give_skill", character="Ann", skill="lunge")
    assert "lunge" in held(Room(room.match.preview("p1", {"next_room": True})["setup"]), "Ann")


def test_one_npc_is_changed_and_not_its_kind():
    room = battle().gm("add_npc", sheet={"name": "Imp"}, count=2).gm("give_skill", character="Imp", skill="lunge")
    room.gm("add_npc", sheet="Imp")
    assert ["lunge" in held(room, name) for name in ("Imp", "Imp 2", "Imp 3")] == [True, False, False]


@pytest.mark.rule("dream-23")
@pytest.mark.parametrize("act", [("give_skill", "deep-sleeper"), ("take_skill", "lunge")])
def test_players_learn_nothing_of_a_hidden_npcs_skills(act):
    changed, untouched = (battle(ogre=["lunge"], hidden=True) for _ in range(2))
    changed.gm(act[0], character="Ogre", skill=act[1])
    assert len(changed.told()) > len(untouched.told())
    for viewer in ("p1", None):
        assert (changed.view(viewer), changed.told(viewer)) == (untouched.view(viewer), untouched.told(viewer))


def test_a_skill_taken_from_the_stack_comes_to_nothing():
    room = battle(["heavy-blow"], [JINX]).order("p1", attack(skill="heavy-blow"))
    assert room.asked() == {"p2": "interrupt"}
    room.gm("take_skill", character="Ann", skill="heavy-blow")
    assert "What Ann was doing comes to nothing." in room.told("p2")
    assert (room.view()["stack"], room.hp("Ogre"), room.asked()) == ([], 16, {"p2": "action"})


@pytest.mark.rule("dream-20")
def test_a_skill_taken_after_it_was_sealed_is_not_declared():
    room = battle([JINX], [JINX]).dice([4, 4], [1, 1]).order("p1", attack()).order("p2", use("Bo", "Jinx"))
    room.gm("take_skill", character="Bo", skill="Jinx").order("p1", PASS)
    assert room.judged()[0] == ("Ann", 8, True)


@pytest.mark.parametrize(
    ("seat", "do", "skill", "reason"),
    [
        ("p1", "give_skill", "mend", "Only the GM"),
        (GM, "give_skill", "cheer", "Ann already has Cheer"),
        (GM, "give_skill", "mnd", "nothing called mnd"),
        (GM, "take_skill", "mend", "nothing called mend"),
        (GM, "take_skill", "melee", "Everyone has Melee Attack"),
    ],
)
def test_refusals_say_why(seat, do, skill, reason):
    with pytest.raises(OrderError, match=reason):
        battle(["cheer"]).act(seat, do, character="Ann", skill=skill)


def test_a_full_sheet_takes_no_more():
    with pytest.raises(OrderError, match="up to 20 skills"):
        battle(["deep-sleeper"] * 20).gm("give_skill", character="Ann", skill="mend")
