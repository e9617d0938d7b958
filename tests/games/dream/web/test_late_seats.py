"""A late seat comes with its link."""

import re

import pytest

from tests.games.dream.web.rooms import GM, open_room
from tests.server.hosting import ok, refusal

pytestmark = pytest.mark.rule("table-16")


def add_seat(room, seat):
    path = f"/m/{room.id}/dream/seats?key=once"
    return room.host.call("POST", path, {}, room.tokens[seat], room.players[seat])


def test_the_gms_page_shows_the_new_seats_link_and_a_retry_adds_no_second_seat(host):
    room = open_room(host)
    ok(add_seat(room, GM))
    ok(add_seat(room, GM))
    assert list(room.table()["seats"]) == ["p1", "p2", "p3", GM]
    page = host.call("GET", f"/m/{room.id}", player=room.players[GM]).text
    ok(room.join("p3", re.search(r"#invite=([^&]+)&amp;seat=p3", page)[1]))
    assert room.state("p3")["request"]["kind"] == "character"


def test_a_player_cannot_add_one(host):
    assert refusal(add_seat(open_room(host), "p1")) == (422, "illegal")


def test_one_who_is_invited_can_still_decline_once_play_has_begun(host):
    room = host.create("dream", "sparring")
    ok(room.join(GM))
    assert "Decline the invitation" in host.call("GET", f"/m/{room.id}/door?seat=p1").text
    ok(room.call("POST", "/decline", body={"invite": room.invites["p1"], "reason": "Not this week."}))
    assert "Not this week." in room.board(GM)
