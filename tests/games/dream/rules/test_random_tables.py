import json

import pytest

from tachiai.core.errors import OrderError, SetupError
from tests.games.dream.rules.room import GM, Room, setup_of

pytestmark = pytest.mark.rule("dice-7")
SKY = {"name": {"ja": "天気表", "en": "Weather"}, "dice": "1D2", "rows": "1:sun\n2:hail"}


def room_with(*tables):
    return Room(setup_of(battle=False) | {"tables": list(tables)})


def answers(room, viewer):
    return [event["result"]["text"] for event in room.events("chat_rolled", viewer)]


def test_anyone_rolls_a_table_by_its_name_with_the_referees_dice():
    room = room_with(SKY).dice([2], [1]).act("p1", "chat", text="天気表").act("p2", "chat", text="Sweather")
    assert answers(room, "p1") == ["天気表(2) ＞ hail"]
    assert answers(room, "p2") == answers(room, GM) == ["天気表(2) ＞ hail", "天気表(1) ＞ sun"]
    assert [event["values"] for event in room.events("rolled")] == [[2], [1]]


@pytest.mark.parametrize(
    ("players_may", "name", "rows"), [("read", True, True), ("roll", True, False), ("nothing", False, False)]
)
def test_players_know_no_more_of_a_table_than_the_gm_allows(players_may, name, rows):
    room = room_with().gm("add_content", content={"tables": [SKY | {"players_may": players_may}]})
    for viewer, expected in (("p1", (name, rows)), (None, (False, False)), (GM, (True, True))):
        known = json.dumps(
            [room.view(viewer), room.match.events(viewer), room.match.preview(viewer, {"next_room": True})]
        )
        assert ("Weather" in known, "hail" in known) == expected


def test_a_table_of_the_gms_alone_is_talk_to_a_player_and_is_rolled_in_secret():
    room = room_with(SKY | {"players_may": "nothing"})
    with pytest.raises(OrderError, match="not a dice command"):
        room.act("p1", "chat", text="天気表")
    room.dice([1]).gm("chat", text="天気表")
    assert (answers(room, GM), answers(room, "p1")) == (["天気表(1) ＞ sun"], [])


def test_a_player_cannot_read_out_a_table_by_repeating_it():
    room = room_with(SKY)
    with pytest.raises(OrderError, match="Only the GM can repeat"):
        room.act("p1", "chat", text="x100 天気表")
    assert answers(room.dice([1], [2]).gm("chat", text="x2 天気表"), "p1") == [
        "#1\n天気表(1) ＞ sun\n\n#2\n天気表(2) ＞ hail"
    ]


def test_the_gm_changes_and_deletes_a_table_and_the_next_room_has_what_is_left():
    room = room_with(SKY, SKY | {"name": "Other"}).gm("remove_content", section="tables", id="Other")
    room.gm("add_content", content={"tables": [SKY | {"rows": "1-2:fog"}]})
    following = Room(room.match.preview(GM, {"next_room": True})["setup"])
    assert [table["rows"] for table in following.view()["tables"]] == ["1-2:fog"]


def test_roll_table_needs_no_table_in_the_room():
    room = room_with().dice([2]).act("p1", "chat", text="/roll-table\nCoin\n1D2\n1:heads\n2:{HP} tails")
    assert answers(room, None) == ["Coin(2) ＞ 16 tails"]


@pytest.mark.parametrize(
    ("other", "words"),
    [
        ({"name": "B", "rows": "1:a\n1-2:b"}, "tables.1.rows: Line 2 of the rows: The roll 1 already has a row"),
        ({"name": "B", "dice": "1D2+1"}, "tables.1.dice"),
        ({"name": "S2D6"}, "not a dice command"),
        ({"id": "b", "name": "weather"}, "Another table is called"),
    ],
)
def test_a_faulty_table_does_not_load(other, words):
    with pytest.raises(SetupError, match=words):
        room_with(SKY, SKY | other)
