"""Each tab of the chat has its own history, in pages."""

import random
import re

import pytest

from tachiai.games.dream.web.flow import ENTRIES
from tachiai.web.paging import Paging
from tests.games.dream.web.rooms import GM, act, fill_chat, flow_of, open_room, say


@pytest.fixture
def room(host):
    return open_room(host)


def tab(room, topic, times=0):
    return flow_of(room, "p2", topic, times=times)


def marks(html):
    """Oldest first."""
    return re.findall(r">(No\.\d+)<", html)[::-1]


def numbered(numbers):
    return [f"No.{number}" for number in numbers]


@pytest.mark.parametrize("seed", range(2))
def test_every_page_is_the_end_of_the_whole_history_with_no_gap_in_talk_or_rulings(room, seed):
    lots, history = random.Random(seed), []
    while len(history) < ENTRIES.first + ENTRIES.further + 5:
        run = numbered(range(len(history), len(history) + lots.choice([1, 2, ENTRIES.first + 1])))
        if lots.random() < 0.5:
            fill_chat(room, run)
        else:
            for mark in run:
                act(room, "p1", "chat", text=f"2D6 {mark}")
        history += run
        assert marks(tab(room, "main")) == history[-ENTRIES.first :]
    assert marks(tab(room, "main", 1)) == history[-ENTRIES.first - ENTRIES.further :]
    assert "data-more" in tab(room, "main", 1)
    assert marks(tab(room, "main", 3)) == history
    assert "data-more" not in tab(room, "main", 3)


def test_a_busy_tab_pushes_none_of_the_others_lines_out(room):
    fill_chat(room, ["No.1"], "aside")
    fill_chat(room, ["No.2"])
    fill_chat(room, numbered(range(100, 350)), "aside")
    assert marks(tab(room, "main")) == ["No.2"]
    fill_chat(room, numbered(range(400, 650)))
    assert marks(tab(room, "aside", 1)) == numbered(range(350 - ENTRIES.first, 350))
    assert marks(tab(room, "aside", 7)) == ["No.1", *numbered(range(100, 350))]


def test_a_roll_shows_in_its_own_tab_however_much_is_played_after_it(room, monkeypatch):
    monkeypatch.setattr("tachiai.games.dream.web.flow.STEPS_FOR_AN_ENTRY", 1)
    say(room, "p1", "No.0", topic="aside")
    say(room, "p1", "2D6 No.1", topic="aside")
    assert marks(tab(room, "aside")) == []
    assert (marks(tab(room, "aside", 1)), marks(tab(room, "main"))) == (["No.0", "No.1"], [])
    for mark in numbered(range(2, ENTRIES.first + 2)):
        act(room, "p1", "chat", text=f"2D6 {mark}")
    assert "data-more" in tab(room, "aside", 1)
    assert marks(tab(room, "aside", 2)) == ["No.0", "No.1"]
    act(room, GM, "show", handout={"name": "A letter"})
    assert "A letter" in tab(room, "main")
    assert "A letter" not in tab(room, "aside", 1)


@pytest.mark.parametrize("topic", ["main", "aside"])
def test_past_the_limit_a_tab_leads_to_the_saved_log(room, topic, monkeypatch):
    monkeypatch.setattr("tachiai.games.dream.web.flow.ENTRIES", Paging(first=20, further=40, most=400))
    history = numbered(range(401))
    fill_chat(room, history, topic)
    longest = tab(room, topic, 50)
    assert marks(longest) == history[1:]
    assert "data-more" not in longest
    assert "up to 400 entries" in longest
    address = re.search(r'href="([^"]*log\.txt[^"]*)"', longest)[1]
    assert "No.0\n" in room.host.call("GET", address, player=room.players["p2"]).text
