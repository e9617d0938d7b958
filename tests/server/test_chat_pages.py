"""All of a chat can be reached in pages, and its last lines come from memory."""

import random
import re

import pytest

from tachiai.server import chat_cache
from tachiai.server.states import recent_chat
from tachiai.store import chat
from tachiai.table.chat import Line
from tachiai.web.paging import Paging
from tests.server.hosting import ok, refusal
from tests.store.places import on_both


def write(match, name, audience=None, topic="main"):
    """As another process would: this one is told nothing."""
    line = Line(str(name), "2027-01-15T08:00:00Z", "a", "side" if audience else "all", audience, f"No. {name}", topic)
    return match.host.site.database.write(chat.add, match.id, line)


def recent(match, *arguments):
    return recent_chat(match.host.site, match.host.site.matches.current(match.id), *arguments)


def ids(match, query, seat=None):
    return [line["id"] for line in match.get(f"/chat?{query}", seat)]


@on_both
def test_paging_back_reaches_the_first_line_of_a_topic(match):
    for number in range(9):
        write(match, number, ("a",) if number == 4 else None, "main" if number % 2 else "aside")
    assert ids(match, "limit=3") == ["6", "7", "8"]
    assert ids(match, "limit=3&before=6") == ["2", "3", "5"]
    assert ids(match, "limit=3&before=6", "a") == ["3", "4", "5"]
    assert ids(match, "limit=3&before=2") == ["0", "1"]
    assert ids(match, "before=0") == []
    assert ids(match, "topic=aside&before=8") == ["0", "2", "6"]
    assert ids(match, "topic=main&limit=2") == ["5", "7"]


def test_a_deleted_line_still_marks_a_place_but_only_for_those_who_heard_it(match):
    for name, audience in [("first", None), ("open", None), ("secret", ("a",))]:
        write(match, name, audience)
    unknown = match.call("GET", "/chat?before=unknown", "b")
    assert refusal(unknown) == (404, "not_found")
    assert match.call("GET", "/chat?before=secret", "b").content == unknown.content
    for name in ("open", "secret"):
        ok(match.call("DELETE", f"/chat/{name}", "a"))
    assert ids(match, "before=open", "b") == ids(match, "before=secret", "a") == ["first"]
    assert match.call("GET", "/chat?before=secret", "b").content == unknown.content
    assert refusal(match.call("DELETE", "/chat/open", "a")) == (404, "not_found")


def test_a_query_that_makes_no_sense_is_refused(match):
    for query in ("limit=0", "limit=501", "limit=many", "topic=news"):
        assert refusal(match.call("GET", f"/chat?{query}"))[0] == 422
    for query in ("before=", "before=%00"):
        assert refusal(match.call("GET", f"/chat?{query}"))[0] == 404


@pytest.mark.parametrize("seed", range(2))
def test_the_lines_in_memory_are_always_the_last_that_are_stored(match, monkeypatch, seed):
    monkeypatch.setattr(chat, "PAGE", 3)
    monkeypatch.setattr(chat_cache, "LONGEST_GAP", 4)
    chance, standing = random.Random(seed), []
    for number in range(120):
        if standing and chance.random() < 0.3:
            match.host.site.database.write(chat.remove, match.id, standing.pop(-chance.randint(1, len(standing))))
        elif standing and chance.random() < 0.4:
            place = chance.randrange(len(standing))
            standing[place] = match.host.site.database.write(chat.edit, match.id, standing[place], f"Edit {number}")
        else:
            standing.append(write(match, number, chance.choice([None, ("a",)]), chance.choice(["main", "aside"])))
        for _ in range(chance.choice([0, 0, 3])):
            seat, most, topic = chance.choice("ab"), chance.randint(1, 6), chance.choice([None, "main", "aside"])
            heard = [line for line in standing if line.is_heard_by(seat) and topic in (None, line.topic)]
            assert list(recent(match, seat, most, topic)) == heard[-most:]


def test_a_new_line_is_read_once_for_all_and_the_old_ones_stay_the_same_objects(match, monkeypatch):
    for number in range(5):
        write(match, number)
    before, _, _ = recent(match, "a", 3), recent(match, "b", 3), recent(match, "b", 3, "aside")
    write(match, "new")
    read, decode = [], chat._decode
    monkeypatch.setattr(chat, "_decode", lambda body: read.append(body) or decode(body))
    of_a, of_b = recent(match, "a", 3), recent(match, "b", 3)
    assert (recent(match, "b", 3, "aside"), len(read)) == ((), 1)
    assert list(map(id, of_a)) == list(map(id, of_b)) == [id(before[1]), id(before[2]), id(of_a[2])]


def test_past_its_limit_the_pages_chat_leads_to_the_saved_log(match, monkeypatch):
    monkeypatch.setattr("tachiai.web.board.LINES", Paging(first=1, further=1, most=2))
    for number in range(3):
        write(match, number)
    first, longest = (
        match.host.call("GET", f"/m/{match.id}/board{query}").text.partition('id="chat-lines"')[2]
        for query in ("", "?opened=chat-lines")
    )
    assert (first.count("No. "), "data-more" in first, "log.txt" in first) == (1, True, False)
    assert (longest.count("No. "), "data-more" in longest, "log.txt" in longest) == (2, False, True)


def test_bundles_hold_the_same_lines_and_steps_in_the_same_order(match, monkeypatch):
    def entries():
        board = match.host.call("GET", f"/m/{match.id}/board").text
        return re.findall(r'id="((?:line|step)-[^"]*)"', board), set(re.findall(r'"bundle"><ol class="(\w+)"', board))

    for number in range(5):
        write(match, number)
    loose, _ = entries()
    monkeypatch.setattr("tachiai.web.paging.LOOSE_ENTRIES", 1)
    monkeypatch.setattr("tachiai.web.paging.USUAL_BUNDLE", 1)
    match.host.restart()
    assert entries() == (loose, {"lines", "log"})
