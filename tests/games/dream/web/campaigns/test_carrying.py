"""What goes from one evening to the next."""

from tests.games.dream.web.campaigns.group import CHARACTERS, GM
from tests.games.dream.web.rooms import act
from tests.server.hosting import ok
from tools.fuzz.samples import pictures, tracks


def upload(room, seat, number=0):
    return ok(room.call("POST", "/pictures", seat, content=pictures()[number]), 201)["id"]


def test_a_character_comes_as_it_last_stood_and_its_pictures_outlive_their_room(group):
    first, face = group.room, upload(group.room, "p1")
    sheet = {
        "name": "Nagi",
        "skills": [{"name": "Parry", "timing": "support", "trigger": "declared", "effects": [{"do": "cancel"}]}],
        "counters": [{"name": "気力", "value": 5, "max": 9}],
        "items": [{"name": "Lantern", "count": 2}],
        "expressions": [{"name": "笑顔", "picture": face}],
    }
    act(first, GM, "character", seat="p1", sheet=sheet)
    act(first, "p1", "dress", character="Nagi", picture=face, palette="2D6 listen")
    act(first, "p1", "bond", character="Nagi", to="Mio Shirakawa")
    act(first, "p1", "prefer", character="Nagi", skill="Parry", mode="always")
    before = group.character_of("Ann")
    group.next_evening()
    group.delete(first)
    for name in CHARACTERS:
        ok(group.room.command(group.enter(name), "arrive"))
    assert group.character_of("Ann") == before
    assert all(key in group.saved()["players"][0] for key in sheet)
    assert group.call("Bob", "GET", f"/api/pictures/{face}").status_code == 200
    assert "2D6 listen" not in group.room.call("GET", "", group.enter("Bob")).text


def test_counters_and_items_come_as_play_left_them_and_wounds_heal(group):
    sheet = {"name": "Nagi", "counters": [{"name": "気力", "value": 5}], "items": [{"name": "Lantern", "count": 2}]}
    act(group.room, GM, "character", seat="p1", sheet=sheet)
    for line in (":気力-2", ":Lantern-1", ":HP-3"):
        act(group.room, "p1", "chat", character="Nagi", text=line)
    group.next_evening()
    values = group.character_of("Ann")["sheet"]["values"]
    assert (values["気力"], values["Lantern"], values["HP"]) == (3, 1, 16)


def test_the_library_the_memo_and_the_uploads_outlive_the_room_that_they_were_made_in(group):
    first, backdrop = group.room, upload(group.room, GM)
    track = ok(first.call("POST", "/music?filename=rain.mp3", GM, content=tracks()[0]), 201)["id"]
    content = {
        "skills": [{"id": "hum", "name": "Hum"}],
        "npcs": [{"id": "moth", "name": "Moth", "hp": 40}],
        "scenes": [{"id": "attic", "name": "The attic", "picture": backdrop, "music": track}],
        "handouts": [{"id": "map", "name": "A map"}],
        "tables": [{"id": "sky", "name": "Sky", "dice": "1D2", "rows": "1:Rain\n2:Sun"}],
    }
    act(first, GM, "add_content", content=content)
    act(first, "p2", "memo", text="The key is under the mat")
    group.next_evening()
    group.delete(first)
    group.next_evening()
    saved = group.saved()
    assert {kind: saved[kind] for kind in content} == content
    assert saved["memo"] == "The key is under the mat"
    for path in (f"/api/pictures/{backdrop}", f"/api/music/{track}"):
        assert [group.call(name, "GET", path).status_code for name in ("Bob", "Dee")] == [200, 404]


def test_a_private_tab_and_a_secret_clover_follow_their_member_to_another_seat(group):
    for name, seats in {"Plots": ["p1", "p2"], "Alone": ["p1"], "Snacks": []}.items():
        ok(group.room.command(GM, "add_tab", name=name, seats=seats))
    act(group.room, GM, "set", character=CHARACTERS["Bob"], stat="secret_clovers", value=2)
    ok(group.call("GM", "DELETE", group.member("Kei")))
    room = group.next_evening()
    tabs = {name: [tab["name"] for tab in room.table(group.enter(name))["tabs"]] for name in ("GM", "Bob", "Cy")}
    assert tabs == {"GM": ["Plots", "Alone", "Snacks"], "Bob": ["Plots", "Snacks"], "Cy": ["Snacks"]}
    clovers = {each["id"]: each["sheet"]["secret_clovers"] for each in room.state(GM)["view"]["characters"]}
    assert clovers == {CHARACTERS["Bob"]: 2, CHARACTERS["Cy"]: 0}
