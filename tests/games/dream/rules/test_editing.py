"""An edit changes what it names, and nothing else."""

import pytest

from tachiai.core.errors import OrderError
from tests.games.dream.rules.room import GM, ROLL, Room, attack, battle, scene, setup_of, support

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
    room = battle().gm("set", character="Ann", stat="hp", value=4).gm("edit", character="Ann", name="Anne")
    assert (room.view()["battle"]["order"], room.hp("Anne")) == (["Anne", "Bo", "Ogre"], 4)
    assert [bond["character"] for bond in room.sheet("Bo")["bonds"]] == ["Anne"]
    assert room.told("p2")[-1] == "Ann is now called Anne."
    room.dice((4, 4), (1, 1)).order("p1", attack())
    assert room.hp("Ogre") == 13


@pytest.mark.rule("dream-12")
@pytest.mark.parametrize("name", ["Bo（ぼう）", "Dr: Bo", "Bo/Beau", "mio"])
@pytest.mark.parametrize("feeling", ["", "（信頼）"])
def test_a_bond_and_its_check_follow_any_name(name, feeling):
    room = scene().act("p1", "bond", character="Ann", to="Bo" + feeling)
    room.gm("set", character="Bo", stat="checked", value=1).act("p2", "edit", character="Bo", name=name)
    assert [(bond["character"], bond["may_boost"]) for bond in room.sheet("Ann")["bonds"]] == [(name, False)]
    room.act("p2", "edit", character=name, name="Bob")
    assert written(room, "Ann")["bonds"] == ["Bob" + feeling]


@pytest.mark.rule("dream-12")
def test_a_checked_partner_with_brackets_in_its_name_stays_checked_once_it_has_left():
    room = scene().act("p1", "bond", character="Ann", to="Ogre (fear)").gm("edit", character="Ogre", name="Ogre (old)")
    room.gm("set", character="Ogre (old)", stat="checked", value=1).gm("dismiss", character="Ogre (old)")
    assert [bond["may_boost"] for bond in room.sheet("Ann")["bonds"]] == [True, False]


@pytest.mark.parametrize(("character", "name"), [("Ann", "Bo"), ("Ann", "ｂｏ"), ("Ann", "Ogre"), ("Ogre", "ann")])
def test_a_name_that_would_take_over_anothers_bonds_is_refused(character, name):
    room = scene()
    assert not room.match.preview(GM, {"edit": {"character": character, "name": name}})["allowed"]
    with pytest.raises(OrderError, match="already called"):
        room.gm("edit", character=character, name=name)


def test_a_player_cannot_draw_other_dice_by_a_new_name():
    called = scene().gm("call", characters=["Ann"])
    for room in (battle(), called):
        with pytest.raises(OrderError, match="only the GM"):
            room.act("p1", "edit", character="Ann", name="Anne")
    with pytest.raises(OrderError, match="only the GM"):
        called.act("p1", "character", sheet={"name": "Anne"})
    called.act("p2", "edit", character="Bo", name="Bob")


def test_an_exchange_that_two_tabs_send_is_made_once():
    exchange = {"character": "Ann", "drop": ["cheer"], "add": ["deep-sleeper"]}
    room = scene(["cheer"]).act("p1", "edit", **exchange)
    with pytest.raises(OrderError, match="no Cheer left"):
        room.act("p1", "edit", **exchange)
    assert room.hp("Ann") == 19


def test_a_skill_that_has_left_the_players_list_bars_no_edit_and_excuses_none():
    room, mio = Room({"players": ["mio"]}), "Mio Shirakawa"
    room.gm("add_content", content={"skills": [room.sheet(mio)["skills"][1]["skill"] | {"npc": True}]})
    assert room.act("p1", "edit", character=mio, persona="Shy.").sheet(mio)["persona"] == "Shy."
    with pytest.raises(OrderError, match="Choose 5 skills"):
        room.act("p1", "edit", character=mio, add=["deep-sleeper"])


def test_a_skill_that_is_taken_again_is_as_spent_as_if_it_had_been_kept():
    room = scene(["mend"]).gm("set", character="Ann", stat="used", skill="mend", value=2)

    def uses_after(*acts):
        room.act("p1", "edit", character="Ann", drop=["mend"])
        for act in acts:
            room.gm(act)
        return room.act("p1", "edit", character="Ann", add=["mend"]).sheet("Ann")["skills"][-1]["uses_left"]

    assert (uses_after(), uses_after("start_battle", "end_battle")) == (0, 2)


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


@pytest.mark.parametrize("query", [{"sheet": {"name": "Cy"}}, {"edit": {"character": "Ann", "persona": "New."}}])
def test_a_spectator_can_preview_neither_a_sheet_nor_an_edit(query):
    with pytest.raises(OrderError, match="A preview is of"):
        scene().match.preview(None, query)


@pytest.mark.rule("dream-1")
def test_the_gms_edit_is_logged_as_a_ruling():
    room = scene().gm("edit", character="Ann", persona="New.")
    assert [(event["note"], event["rule"]) for event in room.events("ruled")] == [("", "dream-1")]
