"""When a boost is spent, and bonds with those who are not in the room."""

import pytest

import tachiai
from tests.games.dream.rules.room import GM, PASS, ROLL, Room, attack, battle, effect, setup_of, sheet, support, use

pytestmark = pytest.mark.rule("dream-12")


def checked(room):
    return [figure["id"] for figure in room.view()["characters"] if figure["checked"]]


def bonded(ann, bo=()):
    players = [sheet("Ann", bonds=list(ann)), sheet("青井 ボウ", bonds=list(bo))]
    return Room(setup_of(battle=False) | {"players": players})


def boost(room, partner):
    return room.gm("call", characters=["Ann"]).order("p1", ROLL | {"boost": partner})


def bonds(room, name="Ann"):
    return [(bond["written"], bond["character"], bond["may_boost"]) for bond in room.sheet(name)["bonds"]]


def test_a_hidden_npc_cancels_a_declaration_before_its_boost_is_spent():
    room = battle([], [], [support("No", "declared", effect("cancel"))], hidden=True).order("p1", attack(boost="Bo"))
    assert (checked(room.order(GM, use("Ogre", "No")).order(GM, PASS)), room.hp("Ogre")) == ([], 16)


@pytest.mark.rule("dream-23")
def test_the_gm_is_asked_before_a_boost_whatever_the_hidden_npc_holds():
    room = battle(hidden=True).order("p1", attack(boost="Bo"))
    assert (room.asked(), checked(room)) == ({GM: "interrupt"}, [])


@pytest.mark.parametrize(("trigger", "marked"), [("declared", []), ("rolled", ["Ann", "Bo"])])
def test_a_cancelled_skill_spends_its_boost_only_if_its_check_was_made(trigger, marked):
    room = battle([], [], [support("No", trigger, effect("cancel"))]).order("p1", attack(boost="Bo"))
    assert (checked(room.order(GM, use("Ogre", "No"))), room.hp("Ogre")) == (marked, 16)


def test_the_marks_are_made_with_the_check():
    room = battle([], [], [support("No", "declared", effect("cancel"))]).order("p1", attack(boost="Bo"))
    assert checked(room) == []
    assert (checked(room.dice((3, 3)).order(GM, PASS)), room.hp("Ogre")) == (["Ann", "Bo"], 10)


def test_a_boost_lapses_aloud_if_an_interrupt_has_checked_its_user_first():
    help_ = support("Help", "declared", effect("achievement", add=1), check=True)
    room = battle([], [help_]).dice((1, 2)).order("p1", attack(boost="Bo")).order("p2", use("Bo", "Help", boost="Ann"))
    assert room.judged() == [("Bo", 12, True), ("Ann", 4, False)]
    assert "Ann's boost is no longer possible, so the dice are rolled." in room.told("p1")


@pytest.mark.parametrize("bond", ["千鶴", "千鶴（憧れ）", "千鶴：憧れ", "千鶴 → 憧れ"])
def test_someone_absent_can_be_named_and_is_then_checked_for_everyone(bond):
    room = boost(bonded([bond], ["千鶴（友情）"]), "千鶴")
    assert (room.judged(), checked(room)) == ([("Ann", 12, True)], ["Ann"])
    assert bonds(room, "青井 ボウ") == [("千鶴（友情）", None, False)]
    room.gm("set", character="千鶴", stat="checked", value=0)
    assert bonds(room, "青井 ボウ") == [("千鶴（友情）", None, True)]
    assert [(each["stat"], each["after"]) for each in room.events("stat_changed")][-1] == ("checked", 0)


def test_a_check_follows_its_bearer_into_the_room_and_out_of_it():
    room = boost(bonded(["Miller"], ["Miller"]), "Miller").gm("add_npc", sheet={"name": "Miller"})
    assert checked(room) == ["Ann", "Miller"]
    assert bonds(room.gm("dismiss", character="Miller"), "青井 ボウ") == [("Miller", None, False)]


def test_an_absent_ready_made_character_is_named_in_the_readers_language():
    assert any("橘" in line for line in boost(bonded(["kei"]), "Kei Tachibana").told("p1", "ja"))


@pytest.mark.rule("dream-9")
def test_linking_a_bond_keeps_its_feeling_and_its_check():
    room = bonded(["ボウ（信頼）", "千鶴"])
    assert bonds(room) == [("ボウ（信頼）", None, True), ("千鶴", None, True)]
    boost(room, "ボウ").act("p1", "bond", character="Ann", to="ボウ（信頼）", link="青井 ボウ")
    assert bonds(room) == [("青井 ボウ（信頼）", "青井 ボウ", False), ("千鶴", None, False)]
    assert checked(room) == ["Ann", "青井 ボウ"]


@pytest.mark.rule("dream-9")
@pytest.mark.parametrize(
    ("bond", "link"), [("Nobody", "Ogre"), ("千鶴", "Ann"), ("千鶴", "Gone"), ("Ogre", "青井 ボウ")]
)
def test_a_link_that_makes_no_sense_is_refused(bond, link):
    with pytest.raises(tachiai.OrderError):
        bonded(["千鶴", "Ogre"]).act("p1", "bond", character="Ann", to=bond, link=link)


def test_a_sheet_is_written_out_with_its_check_mark_until_the_gm_clears_it():
    def is_checked_when_pasted(room):
        text = room.match.preview("p1", {"character": "Ann"})["text"]["ja"]
        return checked(Room({"options": {"waive_creation": True}, "players": [text]})) == ["Ann"]

    room = battle().dice((1, 1)).order("p1", attack(boost="Bo"))
    assert is_checked_when_pasted(room)
    assert not is_checked_when_pasted(room.gm("set", character="Ann", stat="checked", value=0))


def test_the_next_room_starts_with_the_same_characters_and_no_check_marks():
    room = battle().dice((1, 1)).order("p1", attack(boost="Bo"))
    following = Room(room.match.preview(GM, {"next_room": True})["setup"])
    assert (following.view()["seats"], checked(following)) == ({"p1": "Ann", "p2": "Bo"}, [])
