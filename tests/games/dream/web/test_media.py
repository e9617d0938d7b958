"""Expressions and music, through the room's routes."""

import re
from contextlib import closing

import pytest

from tachiai.store import deletion
from tests.games.dream.web.rooms import GM, act, add_tab, flow_of, open_room, say
from tests.server.hosting import Host, Match, ok
from tests.server.shelf.test_music import MP3, WAV
from tests.server.shelf.test_pictures import picture

PLAYERS = [{"name": "Kei"}, {"name": "Mio"}]


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with closing(Host(tmp_path_factory.mktemp("media") / "site.db")) as running:
        yield running


@pytest.fixture
def room(host):
    room = open_room(host, players=PLAYERS, carried=True)
    for name, picture_id in (("笑顔", "smile"), ("怒り", "anger")):
        act(room, "p1", "set_expression", character="Kei", name=name, picture=picture_id)
    return room


def on_stage(room):
    return room.state()["view"]["characters"][0]["expression"]


def lines(room, seat="p2"):
    return [(line["text"], line["voice"].get("picture")) for line in room.get("/chat", seat)]


def test_a_face_stays_until_another_is_chosen_and_each_line_keeps_its_own(room):
    for text in ("one", "two ＠笑顔", "kei@example.org", "@怒り", "four @泣き", "five@通常"):
        say(room, "p1", text, character="Kei")
    assert lines(room) == [
        ("one", None),
        ("two", "smile"),
        ("kei@example.org", "smile"),
        ("four @泣き", "anger"),
        ("five", None),
    ]
    assert re.findall(r"/api/pictures/(\w+)", room.board("p2")) == ["anger", "smile", "smile"]
    assert on_stage(room) is None


def test_a_command_is_rolled_once_without_the_name_and_changes_the_stage(room):
    for _ in range(2):
        say(room, "p1", "2D6+1@笑顔", character="Kei", key="once")
    kinds = [event["kind"] for event in room.get("/events", "p2")]
    assert (kinds.count("chat_rolled"), kinds.count("expression_shown"), on_stage(room)) == (1, 1, "smile")
    assert "笑顔" not in room.board("p2")


def test_a_roll_keeps_the_face_that_it_was_made_with_and_has_none_under_another_name(room):
    for text in ("2D6 @笑顔", "1D6", ":HP-1 ouch @怒り", "1D6@通常"):
        say(room, "p1", text, character="Kei")
    say(room, GM, "2D6", name="Innkeeper")
    flow = flow_of(room, "p2", "main")
    assert re.findall(r"/api/pictures/(\w+)", flow) == ["anger", "smile", "smile"]
    assert flow.count('class="portrait') == 4


@pytest.mark.rule("dice-5")
def test_of_a_change_in_a_private_tab_others_learn_only_the_new_number(room):
    tab = add_tab(room, "Cellar", seats=["p1"])
    say(room, "p1", ":HP-1D3 poisoned @怒り", character="Kei", topic=tab)
    assert all(each in flow_of(room, "p1", tab) for each in ("poisoned", "1D3", "/pictures/anger"))
    for seat in ("p2", None):
        events = room.get("/events", seat)
        assert events[-1]["kind"] == "stat_changed"
        known = f"{events} {room.board(seat)} {room.state(seat)}"
        assert [each for each in ("poisoned", "1D3", "pictures/anger", "'anger'", "Cellar") if each in known] == []


def test_a_refused_line_changes_no_face(room):
    refused = room.host.call("POST", f"/m/{room.id}/dream/chat", {"text": "1D6/0 {nothing} @笑顔"}, room.tokens["p1"])
    assert (refused.status_code, on_stage(room)) == (422, None)


@pytest.mark.parametrize("is_whispered", [True, False])
def test_a_private_line_shows_its_face_to_its_hearers_alone(room, is_whispered):
    privately = {"whisper": GM} if is_whispered else {"topic": add_tab(room, "Plot", seats=["p1"])}
    before = room.state("p2"), room.board("p2")
    say(room, "p1", "psst @怒り", character="Kei", **privately)
    assert lines(room, GM) == [("psst", "anger")]
    alone = {"text": "@怒り", "character": "Kei", **privately}
    assert room.host.call("POST", f"/m/{room.id}/dream/chat", alone, room.tokens["p1"]).status_code == 422
    assert (room.state("p2"), room.board("p2")) == before


def test_a_roll_in_a_private_tab_or_a_line_under_another_name_leaves_the_stage_alone(room):
    say(room, "p1", "2D6 @怒り", character="Kei", topic=add_tab(room, "Plot", seats=["p1"]))
    say(room, GM, "Boo @笑顔", character="Kei", name="A voice")
    assert (lines(room), on_stage(room)) == ([("Boo @笑顔", None)], None)


def test_a_line_keeps_its_face_once_its_npc_has_left(room):
    act(room, GM, "add_npc", sheet={"name": "Imp", "expressions": [{"name": "grin", "picture": "grin"}]})
    say(room, GM, "Farewell @grin", character="Imp")
    act(room, GM, "dismiss", character="Imp")
    assert re.findall(r"/api/pictures/(\w+)", room.board("p2")) == ["grin"]


def test_talk_after_the_end_still_has_faces(room):
    act(room, GM, "end")
    say(room, "p1", "Good night @笑顔", character="Kei")
    assert lines(room) == [("Good night", "smile")]


def test_the_next_room_keeps_what_it_uses_though_the_old_one_is_deleted_and_its_owner_is_away(host):
    old = open_room(host, players=PLAYERS, carried=True)
    face = ok(old.call("POST", "/pictures", "p1", content=picture()), 201)["id"]
    used, unused = (ok(old.call("POST", "/music", GM, content=each), 201)["id"] for each in (MP3, WAV))
    act(old, "p1", "set_expression", character="Kei", name="笑顔", picture=face)
    act(old, GM, "add_content", content={"scenes": [{"name": "Street", "music": used}]})
    new = Match(host, ok(host.call("POST", "/new/dream", {"carry": old.id}, player=old.players[GM]), 201)).join_all()
    host.site.database.write(deletion.erase, old.id)
    paths = f"/api/pictures/{face}", f"/api/music/{used}", f"/api/music/{unused}"
    assert [host.call("GET", path, player=new.players["p2"]).status_code for path in paths] == [200, 200, 404]
