"""Neither memory nor the work for an order or a page grows with a match's length, or with the site's age."""

import gc

import pytest

import tachiai
from tachiai.core.entries import Entry
from tachiai.server.matches import cache
from tachiai.store import matches
from tachiai.web import log
from tests.server.hosting import GUARD, SCOUT, STRIKE, next_of, ok


def played(host, turns, **table):
    match = host.seated(setup={"turns": 999, "life": 9}, **table)

    def play(change):
        for _ in range(turns):
            for seat in "ab":
                change.table.match.submit(seat, GUARD)

    host.site.matches.change(match.id, play)
    return match


@pytest.fixture
def entries_read(monkeypatch):
    read, entries_numbered = [], matches.entries_numbered

    def counting(*arguments):
        found = entries_numbered(*arguments)
        read.extend(found)
        return found

    monkeypatch.setattr(matches, "entries_numbered", counting)
    return read


def board(match, seat="a"):
    response = match.host.call("GET", f"/m/{match.id}/board", token=match.tokens[seat])
    assert response.status_code == 200
    return response.text


@pytest.mark.parametrize("real_dice", [False, True])
def test_going_on_after_a_restart_reads_as_much_of_a_long_match_as_of_a_short_one(host, entries_read, real_dice):
    counts = []
    for turns in (20, 300):
        match = played(host, turns, real_dice=real_dice)
        host.restart()
        entries_read.clear()
        with match.socket("a", after=10**9) as socket:
            assert socket.receive_json()["view"]["turn"] == turns
            ok(match.say("b", "Still here"), 201)
            next_of(socket, "chat")
        match.turn()
        assert match.order("a", GUARD, "a-made-up").status_code == 409
        assert match.state()["view"]["turn"] == turns + 1
        counts.append(len(entries_read))
    assert counts[0] == counts[1]


def test_a_long_match_keeps_a_few_entries_in_memory_and_its_whole_record(host):
    def entries_alive():
        gc.collect()
        return sum(isinstance(each, Entry) for each in gc.get_objects())

    before = entries_alive()
    match = played(host, 100)
    assert entries_alive() - before < 10
    assert len(match.events("moved")) == 200
    assert tachiai.verify(match.get("/record", "a")).reason is None


def test_the_board_words_only_what_is_new_and_shows_the_same_as_one_worded_afresh(host, monkeypatch):
    match, told, narrate = played(host, 60, master=True), [], log.narrate
    monkeypatch.setattr(log, "narrate", lambda *arguments: told.append(arguments[2]) or narrate(*arguments))
    board(match)
    assert len({event["step"] for event in told}) == 21
    told.clear()
    seen = len(match.get("/events", "a"))
    match.turn(a=SCOUT, b=SCOUT)
    board(match)
    assert told == match.get("/events", "a")[seen:]
    ok(match.go_back())
    board(match), board(match, "b")
    match.turn(a=SCOUT, b=SCOUT)
    kept, of_b = board(match), board(match, "b")
    assert "abandoned" in kept
    host.restart()
    assert (board(match), board(match, "b")) == (kept, of_b)


def test_an_idle_match_leaves_memory_even_while_watched_and_comes_back_whole(host):
    idle, busy, in_memory = host.seated(), host.seated(), host.site.matches.cache
    ok(idle.order("a", STRIKE))
    with idle.socket() as socket:
        socket.receive_json()
        host.wait(cache.IDLE_SECONDS)
        busy.state()
        in_memory.drop_idle()
        assert list(in_memory.kept) == [busy.id]
        ok(idle.order("b", GUARD, "b-1"))
        assert [event["move"] for event in socket.receive_json()["events"][:2]] == ["strike", "guard"]


def test_only_so_many_matches_stay_in_memory(host, monkeypatch):
    monkeypatch.setattr(cache, "MOST_MATCHES", 2)
    host.restart()
    first, *_ = (host.seated() for _ in range(4))
    assert len(host.site.matches.cache.kept) == 2
    first.turn()
    assert first.state()["view"]["turn"] == 1


def test_a_line_of_chat_is_found_behind_any_number_that_the_reader_cannot_hear(match, monkeypatch):
    monkeypatch.setattr("tachiai.store.chat.PAGE", 2)
    ok(match.say("a", "To all"), 201)
    for number in range(5):
        ok(match.say("a", f"Secret {number}", channel="side"), 201)
    assert [line["text"] for line in match.get("/chat", "b")] == ["To all"]
    assert [line["text"] for line in match.get("/chat", "a")] == ["To all", *(f"Secret {n}" for n in range(5))]
