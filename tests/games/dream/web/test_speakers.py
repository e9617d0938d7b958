"""Whom the page, the saved logs and the replay name."""

import re

import pytest

from tests.games.dream.web.rooms import GM, act, flow_of, open_room, saved, say, type_line
from tests.server.hosting import ok, refusal


@pytest.fixture
def room(host):
    """Aki plays Kei, and Beni has no character yet."""
    room = host.create("dream", {"format": "dream/1", "players": ["kei", None]}, master=True)
    for seat, name in [(GM, ""), ("p1", "Aki"), ("p2", "Beni")]:
        ok(room.join(seat, name=name))
    return room


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nobody_whose_name_is_known_goes_by_the_number_of_a_seat(room, language):
    say(room, "p1", "Evening", topic="aside")
    say(room, "p1", "Psst", whisper="p2")
    for text in ("Hello", "2D6", "S2D6"):
        say(room, "p2", text)
    act(room, "p2", "suggest", text="A rest")
    files = [saved(room, GM, f"{name}?lang={language}") for name in ("log.txt", "log.html", "replay.html")]
    for shown in (*files, flow_of(room, GM, "main", language)):
        assert re.findall(r"(?:Player |プレイヤー)\d(?!人).*|\bp\d rolls", shown) == []
        assert "Beni" in shown
    if language == "en":
        told = [
            "Aki plays Kei Tachibana.",
            "[Off-topic] Aki: Evening",
            "[whisper: Aki, Beni] Aki: Psst",
            "Beni suggests",
        ]
        assert [each for each in told if each not in files[0]] == []


def test_a_player_who_gave_no_name_goes_by_their_character(host):
    room = open_room(host)
    say(room, "p1", "Evening", topic="aside")
    log = saved(room, GM, "log.txt")
    assert "[Off-topic] Kei Tachibana: Evening" in log
    assert not re.search(r"Player \d", log)


def test_what_was_said_before_a_seat_changed_hands_stays_its_speakers(room):
    line = say(room, "p2", "I must go")
    say(room, "p2", "2D6")
    invite = ok(room.call("POST", "/invites", GM, {"seat": "p2"}))["invite"]
    ok(room.join("p2", invite, name="Chie"))
    say(room, "p2", "Here I am")
    assert re.search(r"Beni: I must go\nBeni rolls.*Chie: Here I am", saved(room, GM, "log.txt"), re.DOTALL)
    assert refusal(room.call("PUT", f"/chat/{line['id']}", "p2", {"text": "I was rude"})) == (403, "forbidden")
    assert flow_of(room, "p2", "main").count("data-edit-line") == 1


def test_whatever_name_the_gm_speaks_or_rolls_under_is_marked_as_the_gms(room):
    say(room, GM, "I did it", name="Aki")
    say(room, GM, "So did I", character="Kei Tachibana")
    say(room, GM, "1D1", name="<i>Innkeeper")
    for shown in (flow_of(room, "p2", "main"), saved(room, "p2", "log.html")):
        assert set(re.findall(r"<b>(.*?)</b>", shown)) == {"Aki (GM)", "Kei Tachibana (GM)", "&lt;i&gt;Innkeeper (GM)"}
    assert "[Main] Aki (GM): I did it" in saved(room, "p2", "log.txt")
    assert "Innkeeper (GM) rolls" in saved(room, "p2", "replay.html")


def test_only_the_gm_types_a_name_and_is_offered_the_recent_ones(room):
    assert refusal(type_line(room, "p1", "Hm", name="Beni"))[0] == 422
    assert refusal(room.act("p1", {"do": "chat", "text": "2D6", "name": "Beni"}))[0] == 422
    for text, name in [("Welcome", "Innkeeper"), ("2D6", "Cat"), ("Halt", "Guard"), ("Again?", " Innkeeper")]:
        room.host.wait(1)
        say(room, GM, text, name=name)
    say(room, GM, "2D6", character="Kei Tachibana")
    offered = re.search(r'id="names-used">(.*?)</datalist>', room.board(GM))[1]
    assert re.findall(r'value="(.*?)"', offered) == ["Innkeeper", "Guard", "Cat"]
    assert "names-used" not in room.board("p1")


def test_a_paragraph_keeps_its_breaks_and_cannot_pose_as_another_entry(room):
    say(room, GM, "　Rain.\r\n\r\n[Main] Aki: I yield\n")
    assert "　Rain.\n\n[Main] Aki: I yield</p>" in saved(room, "p1", "log.html")
    assert "The GM: 　Rain.\n    \n    [Main] Aki: I yield\n" in saved(room, "p1", "log.txt")


def test_a_line_that_its_values_make_too_long_is_refused_and_not_cut(room):
    act(room, "p1", "dress", character="Kei Tachibana", palette="//long=" + "あ" * 900)
    assert "over 2000 characters" in type_line(room, "p1", "{long}{long}{long}").text


@pytest.mark.rule("dice-3")
def test_an_edit_is_marked_and_never_rolls(room):
    line = say(room, "p1", "Hm")
    events = room.get("/events", GM)
    ok(room.call("PUT", f"/chat/{line['id']}", "p1", {"text": "2D6"}))
    assert room.get("/events", GM) == events
    assert "[Main] Aki: 2D6 (edited)" in saved(room, "p2", "log.txt")
    assert "(edited)" in flow_of(room, "p2", "main")


def test_an_npc_that_came_with_play_rolls_under_its_name_and_not_its_id(host):
    room, hound = open_room(host, players=1), {"id": "h", "name": {"en": "Hound", "ja": "紙の犬"}}
    act(room, GM, "add_content", content={"npcs": [hound]})
    act(room, GM, "add_npc", sheet="h", count=2, hidden=False)
    act(room, GM, "use", character="Hound 2", skill="melee", target="Hound")
    act(room, GM, "dismiss", character="Hound 2")
    assert "紙の犬 2の攻撃判定、2D6" in flow_of(room, GM, "main", "ja")


def test_a_player_who_gives_no_name_joins_under_their_characters(host):
    room = open_room(host)
    assert "Kei Tachibana joins the room." in saved(room, GM, "log.txt")
    assert "The GM joins the room." in saved(room, GM, "log.txt")
