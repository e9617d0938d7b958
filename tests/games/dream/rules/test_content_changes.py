"""The GM changes and deletes content that the room is using."""

import random
from contextlib import suppress

import pytest

from tachiai.core.causes import Correction
from tachiai.core.errors import OrderError
from tachiai.core.history import as_data
from tachiai.games.dream.content.library import SECTIONS
from tachiai.games.dream.rules.setup import checked_setup
from tests.games.dream.rules.invention import any_skill
from tests.games.dream.rules.room import GM, Room, attack, effect, passive, setup_of

pytestmark = pytest.mark.rule("dream-1")
BOLT = {"name": "Bolt", "power": 2, "dodgeable": False, "check": False}
TOUGH = passive("Tough", effect("max_hp", add=4))


def room_with(ann=(), ogre=(), battle=True, hidden=False, **content):
    setup = setup_of(ann, (), ogre, battle=battle, hidden=hidden)
    return Room(setup | {section: setup.get(section, []) + items for section, items in content.items()})


def put(room, **content):
    return room.gm("add_content", content=content)


def listed(room, section):
    return [each["id"] for each in room.view()["library"].get(section, [])]


def test_a_held_skill_works_as_changed_at_once():
    room = put(room_with(["Bolt"], skills=[BOLT]), skills=[BOLT | {"power": 7}])
    assert room.order("p1", attack(skill="Bolt")).hp("Ogre") == 16 - 7
    assert "The GM changes Bolt." in room.told("p2")


def test_maximum_hp_follows_a_changed_passive_and_wounds_stay():
    room = room_with(["Tough"], skills=[TOUGH]).gm("set", character="Ann", stat="hp", value=15)
    put(room, skills=[passive("Tough", effect("max_hp", add=10))])
    assert (room.hp("Ann"), room.sheet("Ann")["max_hp"], room.hp("Bo")) == (21, 26, 16)


def test_a_skill_on_the_stack_is_changed_only_once_it_has_resolved():
    hex_ = {"name": "Hex", "text": "Ask the GM."}
    room = room_with(["Hex"], skills=[hex_]).order("p1", attack(skill="Hex"))
    with pytest.raises(OrderError, match="Hex is being resolved"):
        put(room, skills=[hex_ | {"power": 1}])
    put(room.order(GM, {"do": "rule", "works": True}), skills=[hex_ | {"power": 1}])


def test_a_skill_that_leaves_the_players_list_is_carried_on_by_its_holder():
    room = put(room_with(["Bolt"], skills=[BOLT]), skills=[BOLT | {"npc": True}])
    later = Room(room.match.preview(GM, {"next_room": True})["setup"])
    assert "Bolt" in [each["skill"]["id"] for each in later.sheet("Ann")["skills"]]


def test_what_is_needed_is_not_deleted_and_the_refusal_names_who_needs_it():
    call = {"name": "Call", "effects": [effect("summon", name="imp", add=1)]}
    room = room_with(["Bolt"], ["Bolt"], skills=[BOLT, call], npcs=[{"name": "Imp"}])
    for section, key, users in (
        ("skills", "Bolt", "Ann, Ogre"),
        ("npcs", "Ogre", "Ogre, Here"),
        ("npcs", "Imp", "Call"),
    ):
        with pytest.raises(OrderError, match=f"while these use it: {users}"):
            room.gm("remove_content", section=section, id=key)
    with pytest.raises(OrderError, match="comes with the game"):
        room.gm("remove_content", section="skills", id="mend")
    room.gm("remove_content", section="skills", id="Call").gm("remove_content", section="npcs", id="Imp")
    assert "Imp" not in listed(room, "npcs")


def test_what_was_deleted_is_not_carried_on_and_can_be_added_again():
    room = room_with(skills=[BOLT]).gm("remove_content", section="skills", id="Bolt")
    assert "Bolt" not in listed(Room(room.match.preview(GM, {"next_room": True})["setup"]), "skills")
    assert "Bolt" in listed(put(room, skills=[BOLT]), "skills")
    assert "Bolt" not in listed(room.gm("remove_content", section="skills", id="Bolt"), "skills")


def test_an_npc_on_stage_follows_its_sheet_and_players_learn_only_its_new_name():
    room = room_with(hidden=True).gm("set", character="Ogre", stat="hp", value=10)
    before = len(room.told("p1"))
    put(room, npcs=[{"id": "Ogre", "name": "Troll", "hp": 30, "counters": [{"name": "Rage", "value": 2}]}])
    assert (room.hp("Troll"), room.sheet("Troll")["max_hp"]) == (24, 30)
    assert room.match.state.figures[-1].counters[0].value == 2
    assert len(room.told("p1")) == before + 1
    assert put(room, npcs=[{"id": "Ogre", "name": "Troll", "hp": 31}]).hp("Troll") == 25


def test_an_npc_is_not_renamed_from_under_a_skill_that_summons_it():
    call = {"name": "Call", "effects": [effect("summon", name="小鬼", add=1)]}
    room = room_with(skills=[call], npcs=[{"id": "imp", "name": "小鬼"}])
    with pytest.raises(OrderError, match="summons 小鬼"):
        put(room, npcs=[{"id": "imp", "name": "大鬼"}])


def test_the_open_scene_stays_open_when_deleted_and_the_next_is_the_one_after_it():
    room = room_with(battle=False, scenes=[{"name": "Second"}, {"name": "Third"}]).gm("open_scene", scene="Second")
    room.gm("remove_content", section="scenes", id="Second")
    assert (room.view("p1")["scene"]["name"], room.detail(GM)["label"]) == ("Second", "Third")


def test_the_open_scene_gains_and_loses_its_check():
    room = put(room_with(battle=False), scenes=[{"name": "Here", "text": "Fog.", "check": {"difficulty": 7}}])
    assert (room.view("p1")["scene"]["text"], room.choices(GM)) == ("Fog.", [{"do": "go", "to": "check"}])
    assert put(room, scenes=[{"name": "Here"}]).choices(GM) == [{"do": "go", "to": "end"}]


def test_a_shown_handout_and_a_taken_character_stay_as_they_were():
    room = room_with(handouts=[{"name": "Map", "text": "North."}]).gm("show", handout="Map")
    put(room, handouts=[{"name": "Map", "text": "The secret."}], characters=[{"name": "Ann", "hp": 1}])
    room.gm("remove_content", section="handouts", id="Map").gm("remove_content", section="characters", id="Bo")
    assert room.view("p1")["handouts"][0]["handout"]["text"] == "North."
    assert (room.hp("Ann"), room.hp("Bo")) == (16, 16)
    assert [each["names"] for each in room.events("content_removed", "p1")] == [["Bo"]]


def test_a_correction_that_names_a_deleted_npc_brings_it_back():
    room = room_with(battle=False, npcs=[{"name": "Imp"}]).gm("remove_content", section="npcs", id="Imp")
    setup = checked_setup({"scenes": [{"name": "Den", "npcs": [{"npc": "Imp"}]}]}, room.match.rules.setup)
    room.match.correct(Correction(setup=as_data(setup)), keep_orders=False)
    assert room.gm("open_scene", scene="Den").hp("Imp") == 16


def any_change(chance, library):
    section = chance.choice([each for each in SECTIONS if library.get(each)])
    old = chance.choice(library[section])
    if chance.random() < 0.3:
        return {"do": "remove_content", "section": section, "id": old["id"]}
    changes = {
        "skills": any_skill(chance, old["id"], id=old["id"], npc=chance.random() < 0.2),
        "npcs": old | {"name": chance.choice(["Ogre", "Imp", "Troll"]), "hp": chance.randrange(30)},
        "characters": old | {"skills": chance.sample("ABC", 2)},
        "scenes": old | {"battle": chance.random() < 0.8},
    }
    return {"do": "add_content", "content": {section: [changes[section]]}}


@pytest.mark.parametrize("seed", range(8))
def test_play_goes_on_and_the_room_carries_on_whatever_is_changed_or_deleted_meanwhile(seed):
    chance, setup = random.Random(seed), setup_of("AB", "BC", "AC", hidden=True)
    later = {"name": "Later", "npcs": [{"npc": "Imp"}], "battle": True}
    skills = [{"name": name, "power": 2} for name in "ABCD"]
    room = Room(setup | {"starter": False, "skills": skills})
    put(room, npcs=[{"name": "Imp", "skills": ["D"]}], scenes=[later])
    for _ in range(30):
        with suppress(OrderError):
            room.match.act(GM, any_change(chance, room.view()["library"]))
        seat = chance.choice(room.match.waiting(GM))
        if (order := chance.choice(room.choices(seat))) != {"do": "go", "to": "end"}:
            room.order(seat, order)
        room.view("p1")
    assert room.events("content_changed")
    checked_setup(room.match.preview(GM, {"next_room": True})["setup"], None)
