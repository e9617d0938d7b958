"""What the room's pages are sent: only what changed, and nothing at all for what a viewer may not know."""

import json
import zlib
from contextlib import ExitStack

import pytest

from tachiai.games.dream.web.flow import ENTRIES
from tests.games.dream.rules.room import PASS, effect, support
from tests.games.dream.web.rooms import GM, act, add_tab, fill_chat, open_room, say, tell_table
from tests.server.hosting import drawers_in, ok

VIEWERS = (GM, "p1", "p2", None)
SPHINX = {"name": "Sphinx", "hp": 77, "speed": 0, "skills": [support("Riddle", "declared", effect("heal", add=1))]}


class OpenPage:
    def __init__(self, socket, token, opened):
        self.socket, self.opened, self.checks = socket, opened, 0
        socket.send_json({"token": token, "opened": opened})
        self.first = self._until_checked()

    def news(self):
        """The HTML of every frame since the last call."""
        self.checks += 1
        self.socket.send_json({"type": "check", "number": self.checks, "opened": self.opened})
        return self._until_checked()

    def _until_checked(self):
        frames = []
        while "bytes" in (frame := self.socket.receive()):
            frames.append(json.loads(zlib.decompress(frame["bytes"]))["html"])
        assert json.loads(frame["text"]).get("number") == self.checks, frame
        return "".join(frames)


@pytest.fixture
def room(host):
    room = open_room(host)
    act(room, GM, "add_npc", sheet=SPHINX, depth=1)
    return room


@pytest.fixture
def open_page(room):
    with ExitStack() as sockets:

        def opened(viewer, names=()):
            socket = sockets.enter_context(room.host.http.websocket_connect(f"/m/{room.id}/live"))
            return OpenPage(socket, viewer and room.tokens[viewer], dict.fromkeys(names, 1))

        yield opened


@pytest.fixture
def told_of(room, open_page):
    """Gives the viewers who have had a frame since. Each has every drawer and both tabs open."""
    pages = {viewer: open_page(viewer, {"flow-aside", *drawers_in(room.board(viewer))}) for viewer in VIEWERS}
    return lambda: [viewer for viewer, page in pages.items() if page.news()]


def test_a_whisper_reaches_only_its_hearers(room, told_of):
    # With full pages, a line that was counted would push another out.
    for topic in ("main", "aside"):
        fill_chat(room, [f"{topic}-{number}" for number in range(3 * ENTRIES.first)], topic)
    assert told_of() == list(VIEWERS)
    for topic in ("main", "aside"):
        line = say(room, "p1", "I am the traitor", whisper=GM, topic=topic)
        assert told_of() == [GM, "p1"]
        ok(room.call("DELETE", f"/chat/{line['id']}", "p1"))
        assert told_of() == [GM, "p1"]


@pytest.mark.rule("table-8")
def test_a_private_tab_reaches_only_those_in_it(room, told_of):
    tab = add_tab(room, "Traitors", seats=["p1"])
    assert told_of() == [GM, "p1"]
    for text in ("I have the key", "2D6", "S2D6"):
        say(room, "p1", text, topic=tab)
        assert told_of() == [GM, "p1"]
    ok(tell_table(room, "remove_tab", tab=tab))
    assert told_of() == [GM, "p1"]


@pytest.mark.rule("dream-8")
def test_a_secret_check_reaches_only_the_gm(room, told_of):
    act(room, GM, "call", secret=True, check={"label": "Listening"})
    assert told_of() == [GM]


@pytest.mark.rule("dice-3")
def test_of_a_secret_roll_in_chat_the_others_are_sent_only_that_it_was_made(room, open_page):
    pages = [open_page(viewer, ["flow-aside"]) for viewer in ("p2", None)]
    say(room, "p1", "S1D1+4320 picking a pocket")
    for page in pages:
        news = page.news()
        assert 'data-kind="rolled_in_secret"' in news
        assert not any(secret in news for secret in ("4320", "4321", "pocket"))


def test_a_hidden_npcs_sheet_and_the_gms_preparations_reach_only_the_gm(room, told_of):
    secrets = [
        {"do": "set", "character": "Sphinx", "stat": "hp", "value": 50},
        {"do": "force", "character": "Sphinx", "result": "failure"},
        {"do": "prefer", "character": "Sphinx", "skill": "Riddle", "mode": "always"},
        {"do": "add_content", "content": {"npcs": [{"name": "Understudy"}], "handouts": [{"name": "A will"}]}},
    ]
    for secret in secrets:
        ok(room.act(GM, secret))
        assert told_of() == [GM], secret


def test_a_handout_reaches_only_its_readers(room, told_of):
    act(room, GM, "show", handout={"name": "Sealed letter"}, seats=["p2"])
    assert told_of() == [GM, "p2"]


@pytest.mark.rule("dream-23")
def test_a_secret_question_and_its_answer_reach_only_the_gm(room, told_of):
    act(room, GM, "rules", options={"stops": "held"})
    act(room, GM, "add_content", content={"skills": [support("Shout", "declared", effect("heal", add=1))]})
    act(room, GM, "edit", character="Kei Tachibana", add=["Shout"])
    act(room, GM, "use", character="Mio Shirakawa", skill="melee", target="Sphinx")
    assert room.table(GM)["waiting"] == ["p1", GM]
    assert "Waiting for the GM" not in room.board("p2")
    told_of()
    for answer in (room.state(GM)["request"]["choices"][-1], PASS):
        ok(room.order(GM, answer))
        assert told_of() == [GM]


def test_a_drawer_is_sent_when_it_is_opened_and_a_line_of_chat_sends_nothing_else(room, open_page):
    page = open_page(GM)
    assert "Riddle" not in page.first.partition('id="drawers"')[2]
    assert "<form" not in page.first.partition('id="drawers"')[2]
    page.opened = dict.fromkeys(drawers_in(room.board(GM)), 1)
    assert "Riddle" in page.news()
    say(room, "p1", "Good evening")
    news = page.news()
    assert "Good evening" in news
    assert not any(part in news for part in ("data-character", 'id="drawers"', 'id="saying"', 'id="controls"'))


def test_a_line_costs_a_page_that_has_read_far_back_only_the_two_ends_of_its_list(room, open_page):
    fill_chat(room, [f"No.{number}" for number in range(1000)])
    page = open_page("p2")
    page.opened = {"flow-main": 8}
    assert "No.300<" in page.news()
    fill_chat(room, ["Good evening"])
    news = page.news()
    assert "Good evening" in news
    assert "No.300" not in news
    assert news.count("data-stub") < 300
