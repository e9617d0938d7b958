"""Stored content is read once by each process, and survives every way in which a match is moved."""

import tachiai
from tachiai.core.events import MASTER
from tachiai.table import orders
from tests.games.dream.evenings import SETUP, acts_of_evening
from tests.server.hosting import Match, ok
from tests.server.matches.test_growth import entries_read

__all__ = ["entries_read"]
ROLL = {"do": "chat", "text": "2D6"}


def room_after(host, evenings):
    room = host.seated("dream", SETUP, master=True)
    for evening in range(evenings):
        for seat, act in filter(None, acts_of_evening(evening, scenes=2)):
            host.site.matches.change(room.id, lambda change, s=seat, a=act: orders.give_act(change.table, s, a))
    return room


def state_in(room):
    return room.host.site.matches.change(room.id, lambda change: change.table.match.state)


def test_another_process_follows_a_long_room_by_reading_only_what_is_new(open_host, entries_read):
    counts = []
    for evenings in (1, 6):
        room = room_after(open_host(), evenings)
        elsewhere = room.through(open_host())
        assert elsewhere.state(MASTER)["view"] == room.state(MASTER)["view"]
        content = state_in(elsewhere).added
        entries_read.clear()
        for hp in (3, 4):
            ok(room.act(MASTER, {"do": "set", "character": "Ann", "stat": "hp", "value": hp}))
            ok(elsewhere.act("p1", ROLL))
        counts.append(len(entries_read))
        assert state_in(elsewhere).added is content
        assert state_in(elsewhere) == state_in(room)
    assert counts[0] == counts[1]


def test_a_room_goes_on_in_another_database_and_comes_back_from_its_record(host, open_host):
    room = room_after(host, 2).through(open_host("copy", copy_of=host))
    ok(room.act(MASTER, {"do": "end"}))
    ok(room.command(MASTER, "close"))
    ok(room.command(MASTER, "reveal_secret_seeds"))
    record = room.get("/record", MASTER)
    assert tachiai.verify(record).status == "reproduced"
    imported = Match(host, ok(host.call("POST", "/api/records", record), 201))
    host.restart()
    assert state_in(imported) == state_in(room)
