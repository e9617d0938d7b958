"""Passives that set one value differently."""

import pytest

from tests.games.dream.rules.room import GM, PASS, attack, battle, effect, passive, scene

pytestmark = pytest.mark.rule("dream-21")
LUCKY = passive("Lucky", effect("dice", to=9))
JINX = passive("Jinx", effect("dice", to=3), when={"whose": "enemy"})


def prevail(character, **skill):
    return {"do": "prevail", "character": character, **skill}


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(("winner", "skill", "dice"), [("Ann", "Lucky", 9), ("Ogre", "Jinx", 3)])
def test_the_gm_picks_with_the_npcs_as_the_default_and_the_table_is_told(winner, skill, dice, hidden):
    room = scene([LUCKY], [], [JINX], hidden=hidden)
    assert (room.asked(), room.choices(GM)) == ({GM: "conflict"}, [prevail("Ogre"), prevail("Ann")])
    assert room.order(GM, prevail(winner)).told(None)[-1] == f"{winner}'s {skill} is the passive that applies."
    assert room.check((3, 3)).judged()[0][1] == dice


def test_the_gm_can_pick_again_and_the_loser_still_works_where_it_has_no_rival():
    room = scene([LUCKY], [], [JINX]).order(GM, prevail("Ogre")).gm("prevail", character="Ann")
    assert [each[1] for each in room.check((3, 3)).check((3, 3), "Bo").judged()] == [9, 3]


@pytest.mark.parametrize("verb", ["achievement", "critical", "difficulty", "damage", "damage_taken", "range", "hp"])
def test_every_value_that_can_be_set_raises_the_question_even_on_one_sheet(verb):
    room = scene([passive("One", effect(verb, to=1)), passive("Two", effect(verb, to=2))])
    assert room.choices(GM) == [prevail("Ann", skill="One"), prevail("Ann", skill="Two")]
    assert room.order(GM, prevail("Ann", skill="Two")).asked() == {GM: "cue"}


@pytest.mark.parametrize(
    ("own", "other"),
    [
        (LUCKY, JINX | {"effects": [effect("dice", to=9)]}),
        (LUCKY, JINX | {"effects": [effect("dice", add=-2)]}),
        (LUCKY, JINX | {"when": {"whose": "self"}}),
        (LUCKY | {"when": {"of": "dodge"}}, JINX | {"effects": [effect("dice", to=3, of="attack")]}),
    ],
    ids=["agreeing", "adding", "on others", "on other checks"],
)
def test_passives_that_do_not_contradict_raise_no_question(own, other):
    assert scene([own], [], [other]).asked() == {GM: "cue"}


def test_moving_into_a_rivals_range_raises_the_question_before_the_dice():
    room = battle([LUCKY]).gm("add_npc", sheet={"name": "Imp", "skills": [JINX | {"range": 0}]}, depth=2)
    room.order("p1", attack("Imp", move=1))
    assert (room.asked(), room.events("rolled")) == ({GM: "conflict"}, [])
    assert room.order(GM, prevail("Imp")).order(GM, PASS).judged() == [("Ann", 3, False)]


def test_only_the_gm_is_shown_the_rivals_and_which_was_picked():
    room = scene([LUCKY], [], [JINX], hidden=True).order(GM, prevail("Ann"))
    [contest] = room.view(GM)["contests"]
    assert ({rival["skill"] for rival in contest["rivals"]}, contest["winner"]["skill"]) == ({"Lucky", "Jinx"}, "Lucky")
    assert room.view("p1")["contests"] == room.view(None)["contests"] == []


def test_the_gm_picks_again_when_a_third_suppressor_comes_and_when_the_one_picked_falls():
    blank = passive("Blank", effect("suppress"))
    room = scene([blank], [], [blank]).order(GM, prevail("Ogre"))
    assert room.gm("add_npc", sheet={"name": "Imp", "skills": [blank]}, hidden=False).asked() == {GM: "conflict"}
    assert room.order(GM, prevail("Imp")).asked() == {GM: "cue"}
    assert room.gm("set", character="Imp", stat="hp", value=0).asked() == {GM: "conflict"}
