"""An NPC that the GM builds in play is kept."""

import pytest

from tests.games.dream.rules.room import GM, Room, scene

pytestmark = pytest.mark.rule("dream-27")
NEXT = {"name": "Next"}


def test_it_can_be_brought_back_in_a_later_scene_with_what_it_was_given():
    room = scene().gm("add_npc", sheet={"name": "Miller", "hp": 7}).gm("dress", character="Miller", palette="2D6 flour")
    room.gm("open_scene", scene=NEXT).gm("add_npc", sheet="Miller")
    assert (room.hp("Miller"), room.sheet("Miller")["palette"]) == (7, "2D6 flour")


@pytest.mark.parametrize("copy", ["Miller", {"name": "Miller"}])
def test_an_edit_is_kept_though_an_unedited_copy_leaves_last(copy):
    room = scene().gm("add_npc", sheet={"name": "Miller"}).gm("add_npc", sheet=copy)
    room.gm("edit", character="Miller", persona="Sly.")
    assert room.sheet("Miller 2")["persona"] == ""
    carried = Room(room.match.preview(GM, {"next_room": True})["setup"])
    for later in (room.gm("open_scene", scene=NEXT), carried):
        assert later.gm("add_npc", sheet="Miller").sheet("Miller")["persona"] == "Sly."


def test_a_renamed_npc_is_a_new_kind_and_leaves_its_old_one():
    room = scene().gm("edit", character="Ogre", name="Chief")
    carried = room.match.preview(GM, {"next_room": True})["setup"]
    kept = room.gm("open_scene", scene=NEXT).view()["library"]
    assert [[each["name"] for each in shelf["npcs"][-2:]] for shelf in (carried, kept)] == [["Ogre", "Chief"]] * 2


def test_a_renamed_npc_takes_the_place_of_no_other_in_the_next_room():
    room = scene().gm("add_npc", sheet={"name": "Owl", "hp": 9}).gm("dismiss", character="Owl")
    carried = room.gm("edit", character="Ogre", name="Owl").match.preview(GM, {"next_room": True})["setup"]
    assert [each["hp"] for each in carried["npcs"] if each["name"] == "Owl"] == [9, 16]


def test_a_scene_can_be_prepared_with_it_and_it_goes_on_to_the_next_room():
    room = scene().gm("add_npc", sheet="人物名：粉屋\nHP7点\n")
    room.gm("add_content", content={"scenes": [{"name": "Mill", "npcs": [{"npc": "粉屋"}]}]})
    assert room.gm("open_scene", scene="Mill").hp("粉屋") == 7
    carried = Room(room.gm("open_scene", scene=NEXT).match.preview(GM, {"next_room": True})["setup"])
    assert carried.gm("add_npc", sheet="粉屋").hp("粉屋") == 7


def test_it_takes_the_place_of_no_other_and_is_kept_once():
    room = scene()
    for hp in (7, 9, 9):
        room.gm("add_npc", sheet={"name": "Ogre", "hp": hp})
    kept = room.gm("open_scene", scene=NEXT).view()["library"]["npcs"]
    assert [each.get("hp") for each in kept if each["name"] == "Ogre"] == [None, 7, 9]


def test_players_see_nothing_of_it():
    room = scene().gm("add_npc", sheet={"name": "Miller", "notes": "the culprit"}).gm("open_scene", scene=NEXT)
    assert "culprit" not in str([room.view("p1"), room.match.events("p1")])
