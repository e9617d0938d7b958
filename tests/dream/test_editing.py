"""An edit changes what it names, and nothing else."""

import pytest

from tachiai.core.errors import OrderError
from tests.dream.room import GM, ROLL, Room, attack, battle, scene, setup_of, support

pytestmark = pytest.mark.rule("dream-17")
PASTED = """秋の卓
人物名：レン
HP25点
速度点5点
【接近戦攻撃】威力4
【声援】
【声援】
【氷の針】間合2　行動　威力4
年齢：17"""


def written(room, name):
    return room.match.preview(GM, {"character": name})["sheet"]


def with_ren():
    """The GM has let in a sheet that breaks the rules of creation."""
    return Room({"players": 1}).gm("character", seat="p1", sheet=PASTED)


def test_new_prose_leaves_all_the_rest():
    room = (
        with_ren().gm("set", character="レン", stat="max_hp", value=30).gm("set", character="レン", stat="hp", value=9)
    )
    before = written(room, "レン")
    room.act("p1", "edit", character="レン", persona="店番。")
    assert written(room, "レン") == before | {"persona": "店番。"}
    assert (room.hp("レン"), before["hp"], before["speed"], len(before["skills"])) == (9, 30, 5, 4)


@pytest.mark.rule("dream-16")
def test_an_exchange_of_skills_moves_hp_by_what_they_are_worth():
    room = with_ren().act("p1", "edit", character="レン", drop=["cheer", "氷の針"], add=["氷の針", "deep-sleeper"])
    sheet = written(room, "レン")
    assert (sheet["hp"], sheet["speed"], room.hp("レン")) == (28, 5, 28)
    assert [each if isinstance(each, str) else each["power"] for each in sheet["skills"]] == [
        4,
        "cheer",
        4,
        "deep-sleeper",
    ]


@pytest.mark.rule("dream-14")
def test_a_player_cannot_add_a_breach_or_an_npcs_skill_or_edit_another():
    room = Room({"players": ["mio", "kei"]})
    for fields in (
        {"add": ["deep-sleeper"]},
        {"art": None},
        {"art": "sluggish"},
        {"character": "Kei Tachibana", "notes": "x"},
    ):
        with pytest.raises(OrderError):
            room.act("p1", "edit", **{"character": "Mio Shirakawa"} | fields)


def test_in_a_battle_a_player_changes_words_and_no_skill():
    room = battle().act("p1", "edit", character="Ann", persona="Bold.")
    with pytest.raises(OrderError, match="only the GM"):
        room.act("p1", "edit", character="Ann", add=["cheer"])
    assert room.sheet("Ann")["persona"] == "Bold."


def test_a_new_name_keeps_the_turn_the_wounds_and_the_bonds_to_it():
    room = battle().gm("set", character="Ann", stat="hp", value=4).act("p1", "edit", character="Ann", name="Anne")
    assert (room.view()["battle"]["order"], room.hp("Anne")) == (["Anne", "Bo", "Ogre"], 4)
    assert [bond["character"] for bond in room.sheet("Bo")["bonds"]] == ["Anne"]
    assert room.told("p2")[-1] == "Ann is now called Anne."
    room.dice((4, 4), (1, 1)).order("p1", attack())
    assert room.hp("Ogre") == 13


def test_a_name_waits_for_the_check_under_way():
    room = scene([support("Nudge", "rolled", {"do": "achievement", "add": 1})]).gm("call", characters=["Ann"])
    with pytest.raises(OrderError, match="under way"):
        room.order("p1", ROLL).gm("edit", character="Ann", name="Anne")


@pytest.mark.rule("dream-23")
def test_players_see_nothing_of_a_hidden_npcs_edit():
    room = Room(setup_of(battle=False, hidden=True))
    before = room.told("p1"), room.view("p1")
    room.gm("edit", character="Ogre", add=["sluggish"], notes="The traitor.")
    assert (room.told("p1"), room.view("p1")) == before
    assert written(room, "Ogre")["skills"] == ["sluggish"]


def test_a_sheet_pasted_again_keeps_the_portrait_and_palette():
    room = with_ren().act("p1", "dress", character="レン", picture="face", palette="2D6 運")
    room.gm("character", seat="p1", sheet=PASTED + "\n人物：店番。")
    assert (room.figure("レン")["picture"], room.sheet("レン")["palette"]) == ("face", "2D6 運")
