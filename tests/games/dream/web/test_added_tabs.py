"""The tabs that a GM adds. Nothing of a private one reaches anyone who is not in it."""

import re

import pytest

from tachiai.table import tabs
from tests.games.dream.web.rooms import GM, act, add_tab, flow_of, open_room, saved, say, tell_table, type_line
from tests.server.hosting import ok, refusal

pytestmark = pytest.mark.rule("table-8")


@pytest.fixture
def room(host):
    return open_room(host)


def all_that_reaches(room, viewer, tab):
    """Every answer that a viewer can get about the room, even knowing the tab's ID."""
    token = room.tokens[viewer] if viewer else None
    api = [f"/api/matches/{room.id}{tail}" for tail in ("", "/events", "/chat", f"/chat?topic={tab}", "/record")]
    tails = (f"board?opened=flow-{tab},flow-aside,chat-tabs,seats", "log.txt", "log.html", "replay/frame?step=last")
    return [
        room.host.call("GET", path, token=token).text for path in (*api, *(f"/m/{room.id}/{each}" for each in tails))
    ]


def test_a_private_tab_changes_nothing_that_anyone_else_can_read(room):
    def outside(tab):
        return [all_that_reaches(room, viewer, tab) for viewer in ("p2", None)]

    before = outside("tab-unknown")
    tab = add_tab(room, "Traitors", seats=["p1"])
    line = say(room, "p1", "I have the key", topic=tab)
    ok(room.call("PUT", f"/chat/{line['id']}", "p1", {"text": "I have both keys"}))
    for seat, text in [("p1", "1D1+4320"), ("p1", "S2D6"), (GM, "2D6")]:
        say(room, seat, text, topic=tab)
    ok(tell_table(room, "change_tab", tab=tab, name="Turncoats"))
    assert outside(tab) == before
    for inside in (flow_of(room, "p1", tab), saved(room, "p1", "log.txt"), saved(room, GM, "log.html")):
        assert "I have both keys" in inside
        assert "4321" in inside
    assert "4321" not in flow_of(room, "p1", "main") + saved(room, GM, "replay.html")


def test_a_closed_rooms_record_keeps_a_private_roll_from_the_others(room):
    say(room, "p1", "1D1 pickpocket", topic=add_tab(room, "Traitors", seats=["p1"]))
    act(room, GM, "end")
    ok(tell_table(room, "close"))
    ok(tell_table(room, "reveal_secret_seeds"))
    readers = [seat for seat in (GM, "p1", "p2", None) if "pickpocket" in room.call("GET", "/record", seat).text]
    assert readers == [GM, "p1"]


def test_the_dice_of_one_private_tab_do_not_count_those_of_another(room):
    for seat in ("p1", "p2"):
        say(room, GM, "3D6", topic=add_tab(room, f"For {seat}", seats=[seat]))
    assert [event["index"] for event in room.get("/events", "p2") if event["kind"] == "rolled"] == [0]


@pytest.mark.parametrize("text", ["Let me in", "2D6"])
def test_to_an_outsider_a_private_tab_is_like_one_that_does_not_exist(room, text):
    tab = add_tab(room, "Traitors", seats=["p1"])
    private, unknown = (type_line(room, "p2", text, topic=each) for each in (tab, "tab-unknown"))
    assert (private.status_code, private.text) == (422, unknown.text)


def test_nobody_widens_a_private_tab_or_chooses_who_hears_a_roll(room):
    tab = add_tab(room, "Traitors", seats=["p1"])
    assert refusal(type_line(room, "p1", "Psst", topic=tab, whisper="p2"))[0] == 422
    assert refusal(room.act("p1", {"do": "chat", "text": "2D6", "tab": tab, "audience": ["p1", "p2"]}))[0] == 422
    assert refusal(room.act("p1", {"do": "chat", "text": "2D6", "audience": ["p1"]}))[0] == 422
    assert refusal(tell_table(room, "change_tab", "p1", tab=tab, seats=["p1", "p2"])) == (403, "forbidden")


def test_an_expression_in_a_private_tab_stays_off_the_stage(room):
    smiling = {"name": "Aki", "expressions": [{"name": "笑顔", "picture": "smile"}]}
    act(room, GM, "add_npc", sheet=smiling)
    tab, before = add_tab(room, "Traitors", seats=["p1"]), room.get("/events", "p2")
    assert say(room, GM, "Welcome @笑顔", character="Aki", topic=tab)["voice"]["picture"] == "smile"
    assert refusal(type_line(room, GM, "@笑顔", character="Aki", topic=tab))[0] == 422
    assert room.get("/events", "p2") == before


def test_each_seat_has_what_was_said_while_it_was_in_the_tab(room):
    tab = add_tab(room, "Cellar", seats=["p1"])
    say(room, GM, "Early words", topic=tab)
    say(room, GM, "1D1 early dice", topic=tab)
    ok(tell_table(room, "change_tab", tab=tab, name="Ambush", seats=["p2"]))
    say(room, GM, "Late words", topic=tab)
    assert "Late words" in flow_of(room, "p2", tab)
    assert not re.search("Early words|early dice", "".join(all_that_reaches(room, "p2", tab)))
    assert room.table("p1")["tabs"] == []
    assert "[Cellar] The GM: Early words" in saved(room, "p1", "log.txt")
    assert not re.search("Ambush|Late words", "".join(all_that_reaches(room, "p1", tab)))


def test_a_removed_tab_takes_no_more_and_stays_in_the_log(room):
    tab = add_tab(room, "Clues")
    say(room, GM, "A muddy boot", topic=tab)
    say(room, "p1", "1D1+4320", topic=tab)
    ok(tell_table(room, "remove_tab", tab=tab))
    room.host.restart()
    assert "Clues" not in room.board("p2")
    assert refusal(type_line(room, GM, "And a glove", topic=tab))[0] == 422
    assert re.search(
        r"\[Clues\] The GM: A muddy boot\n\(Clues\) Kei Tachibana rolls.*4321", saved(room, "p2", "log.txt")
    )
    assert saved(room, "p2", "log.html").count(">Clues<") == 2
    assert [line["text"] for line in room.get(f"/chat?topic={tab}")] == ["A muddy boot"]


def test_going_back_neither_removes_a_tab_nor_lets_anyone_back_in(room):
    tab = add_tab(room, "Cellar", seats=["p1"])
    say(room, "p1", "2D6")
    step = room.table(GM)["last_ruling"]
    ok(tell_table(room, "change_tab", tab=tab, seats=[]))
    add_tab(room, "Clues")
    ok(tell_table(room, "correct", back_to=step, reason="A slip"))
    assert [each["name"] for each in room.table("p1")["tabs"]] == ["Clues"]


def test_a_name_is_used_once_and_there_are_only_so_many_tabs(room, monkeypatch):
    monkeypatch.setattr(tabs, "MOST_OPEN", 2)
    monkeypatch.setattr(tabs, "MOST_EVER", 3)
    clues = add_tab(room, "Clues")
    for name in ("ＣＬＵＥＳ ", "雑談", "main", " ", "x" * 41):
        assert refusal(tell_table(room, "add_tab", name=name))[0] == 422
    assert refusal(tell_table(room, "add_tab", name="Cellar", seats=["p9"])) == (422, "unknown_seat")
    assert refusal(tell_table(room, "change_tab", tab=clues, seats=["p1"]))[0] == 422
    add_tab(room, "Notes", private=True)
    assert [each["name"] for each in room.table("p1")["tabs"]] == ["Clues"]
    assert "Remove one first" in tell_table(room, "add_tab", name="Third").text
    ok(tell_table(room, "remove_tab", tab=clues))
    ok(tell_table(room, "remove_tab", tab=add_tab(room, "Clues")))
    assert "the limit" in tell_table(room, "add_tab", name="Fourth").text
