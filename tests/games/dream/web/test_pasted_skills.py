"""A list of skills in the room's paste box, as a file, and on the shelf."""

import pytest

from tests.games.dream.web.rooms import GM, open_room
from tests.paths import ROOT

pytestmark = pytest.mark.rule("dream-22")
LIST = (ROOT / "examples" / "skills.txt").read_text(encoding="utf-8")


def paste(room, text, tail="", seat=GM, **more):
    return room.host.call("POST", f"/m/{room.id}/dream/skill-list{tail}", {"text": text, **more}, room.tokens[seat])


def upload(room, path, content):
    return room.host.call("POST", f"{path}?filename=list.txt", token=room.tokens[GM], content=content)


def skills_of(room):
    saved = room.host.call("GET", f"/m/{room.id}/dream/room.json", token=room.tokens[GM]).json()
    return [skill["name"] for skill in saved["skills"]]


def test_the_gm_reads_a_list_before_adding_it_and_a_player_can_do_neither(host):
    room = open_room(host)
    assert [paste(room, LIST, tail, "p1").status_code for tail in ("", "/reading")] == [403, 403]
    reading = paste(room, LIST + "\n【<b>x</b>】間合1　威力2", "/reading").text
    assert all(part in reading for part in ("Not added yet. Skills: 6.", "Line 23:", "&lt;b&gt;x"))
    assert skills_of(room) == []
    assert "Added. Skills: 5." in paste(room, LIST, key="once").text
    assert skills_of(room) == ["火の粉", "厚着", "朝もや", "疾風突き", "大津波"]
    assert "火の粉 replaces" in paste(room, LIST.replace("1D6+1", "2"), "/reading").text


def test_a_list_with_an_error_adds_nothing(host):
    room = open_room(host)
    refusal = paste(room, LIST + "■威力：1　■間合：0")
    assert (refusal.status_code, "line 26" in refusal.text, skills_of(room)) == (422, True, [])


def test_a_file_of_blocks_is_taken_by_a_room_and_by_a_new_one(host):
    room, content = open_room(host), LIST.replace("\n", "\r\n").encode("cp932")
    assert "Line 11:" in upload(room, f"/m/{room.id}/dream/file", content).text
    assert len(skills_of(room)) == 5
    checked = upload(room, "/new/dream/file", content).json()
    assert (len(checked["content"]["skills"]), len(checked["warnings"])) == (5, 2)
