import pytest

from tachiai.core.errors import OrderError, SetupError
from tests.games.dream.rules.room import GM, Room, setup_of, sheet

pytestmark = pytest.mark.rule("dice-5")
OWN = {"counters": [{"name": "気力", "value": 3, "max": 5}], "items": [{"name": "薬", "count": 2, "text": "苦い"}]}


def room_of(**ogre):
    setup = setup_of(battle=False, hidden=True, ogre_fields=ogre)
    setup["players"][0] |= OWN
    return Room(setup)


def amounts(room, name="Ann"):
    held = room.sheet(name)
    counters = {each["name"]: each.get("value", 0) for each in held["counters"]}
    return counters | {each["name"]: each.get("count", 1) for each in held["items"]}


def ann(room, **fields):
    return room.act("p1", "counter", character="Ann", **fields)


@pytest.mark.parametrize(
    ("line", "after"),
    [
        (":気力-2", {"気力": 1, "薬": 2}),
        (":気力=4", {"気力": 4, "薬": 2}),
        (":気力+1D6", {"気力": 9, "薬": 2}),
        ("：気力ー５", {"気力": -2, "薬": 2}),
        (":薬-3", {"気力": 3, "薬": 0}),
        (":薬-1 :気力+{薬} :気力*2", {"気力": 10, "薬": 1}),
    ],
)
def test_chat_changes_counters_and_items(line, after):
    assert amounts(room_of().dice([6]).act("p1", "chat", text=line)) == after


def test_a_counter_below_zero_can_be_put_into_a_command():
    room = room_of().act("p1", "chat", text=":気力=-2 消耗").dice([3, 4]).act("p1", "chat", text="2D6+{気力}")
    said, rolled = (event["result"] for event in room.events("chat_rolled", None))
    assert (said["comment"], rolled["total"]) == ("消耗", 5)


def test_a_line_with_an_unknown_name_changes_nothing_and_throws_no_dice():
    room = room_of()
    with pytest.raises(OrderError, match="has no 魔力"):
        room.act("p1", "chat", text=":気力-1D6 :魔力-1")
    assert (amounts(room)["気力"], room.events("rolled")) == (3, [])


def test_counters_and_items_are_added_changed_renamed_and_removed_in_the_log():
    room = ann(room_of(), counter={"name": "SAN", "value": 50, "max": 99})
    ann(room, name="san", add=-1)
    ann(room, name="気力", counter={"name": "精神", "value": 4, "max": 6})
    room.gm("counter", character="Ann", name="薬", remove=True)
    assert amounts(room) == {"精神": 4, "SAN": 49}
    assert room.told(None)[-5:] == [
        "Ann now has SAN: 50/99.",
        "Ann's SAN: 50 → 49.",
        "Ann's 気力 is now 精神, up to 6.",
        "Ann's 精神: 3 → 4.",
        "Ann no longer has 薬, which stood at 2.",
    ]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"counter": {"name": "ｈｐ"}}, "Every character has"),
        ({"counter": {"name": " 薬"}}, "already has"),
        ({"item": {"name": "{x}"}}, "curly brackets"),
        ({"name": "気力", "counter": {"name": "薬"}}, "already has"),
        ({"name": "気力", "item": {"name": "気力"}}, "cannot become"),
        ({"name": "魔力", "add": 1}, "no counter or item"),
        ({"name": "薬", "add": -3}, "only 2"),
        ({"name": "薬", "add": 1, "remove": True}, "one of"),
        ({"add": 1}, "one of"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(fields, words):
    with pytest.raises(OrderError, match=words):
        ann(room_of(), **fields)


def test_a_full_sheet_takes_no_more_and_a_file_is_held_to_the_same_names():
    room = room_of(counters=[{"name": f"c{number}"} for number in range(50)])
    with pytest.raises(OrderError, match="up to 50"):
        room.gm("counter", character="Ogre", counter={"name": "one more"})
    with pytest.raises(SetupError, match="already has"):
        room_of(counters=[{"name": "MP"}], items=[{"name": "ｍｐ"}])


def test_only_its_player_and_the_gm_change_a_characters_counters():
    with pytest.raises(OrderError, match="not your character"):
        room_of().act("p2", "counter", character="Ann", name="気力", add=1)


@pytest.mark.rule("table-3")
def test_a_correction_sets_them():
    room = ann(room_of(), counter={"name": "Lv.2"}).amend({"Ann.{気力}": -1, "Ann.{薬}": 7, "Ann.{Lv.2}": 4})
    assert amounts(room) == {"気力": -1, "Lv.2": 4, "薬": 7}


@pytest.mark.parametrize("name", ["Ann", "Anna"])
def test_they_outlast_an_edit_and_a_new_sheet(name):
    room = ann(ann(room_of(), name="気力", add=-2), name="薬", remove=True)
    room.act("p1", "edit", character="Ann", notes="Tired.")
    counters = [{"name": "気力", "value": 8, "max": 8}, {"name": "運", "value": 2}]
    room.act("p1", "character", sheet=sheet(name, counters=counters))
    assert amounts(room, name) == {"気力": 1, "運": 2}
    assert room.sheet(name)["counters"][0]["max"] == 8


def test_they_go_on_to_the_next_room_as_they_stand():
    room = room_of().act("p1", "chat", text=":気力-2 :薬+1").gm("add_npc", sheet=sheet("Imp", **OWN))
    room.gm("chat", character="Imp", text=":薬-1")
    following = Room(room.match.preview(GM, {"next_room": True})["setup"]).gm("add_npc", sheet="Imp")
    assert (amounts(following), amounts(following, "Imp")) == ({"気力": 1, "薬": 3}, {"気力": 3, "薬": 1})


def test_a_built_npc_comes_back_as_it_left_and_a_prepared_one_as_it_was_written():
    room = room_of(**OWN).gm("add_npc", sheet=sheet("Imp", **OWN))
    for name in ("Imp", "Ogre"):
        room.gm("chat", character=name, text=":気力-3").gm("dismiss", character=name).gm("add_npc", sheet=name)
    assert (amounts(room, "Imp")["気力"], amounts(room, "Ogre")["気力"]) == (0, 3)


def test_a_hidden_npcs_counters_make_no_difference_to_what_players_get():
    def seen(name, value):
        room = room_of(counters=[{"name": name, "value": value}])
        room.gm("chat", character="Ogre", text=f":{name}-1D6 かすれた声")
        room.gm("chat", character="Ogre", text=f"{{{name}}}D6 {{{name}}}")
        room.gm("counter", character="Ogre", name=name, counter={"name": name * 2, "max": value})
        room.gm("counter", character="Ogre", item={"name": name}).gm(
            "counter", character="Ogre", name=name, remove=True
        )
        with pytest.raises(OrderError) as refusal:
            room.act("p1", "counter", character="Ogre", name="怒り怒り", add=1)
        assert room.match.rules.adjustables(room.match.state)[f"Ogre.{{{name * 2}}}"].secret
        events = [event for event in room.match.events("p1") if event["kind"] != "epoch_opened"]
        return room.view("p1"), events, refusal.value.render("en")

    assert seen("怒り", 10) == seen("魔力", 20)


def test_a_hidden_npcs_counter_is_not_said_aloud():
    room = room_of(**OWN)
    with pytest.raises(OrderError, match="hidden NPC"):
        room.gm("chat", character="Ogre", text="あと{気力}回だ")
    room.gm("chat", character="Ogre", text="2D6")
    assert len(room.events("chat_rolled", "p1")) == 1
