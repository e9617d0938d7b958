from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tachiai.server.credentials import new_code
from tachiai.server.media import serving
from tachiai.server.routes import music
from tachiai.store.database import Database
from tests.server.hosting import Host, ok, refusal
from tests.server.shelf.test_pictures import AS_JSON, picture
from tests.store.places import copy_rows, on_both

TONES = Path(__file__).with_name("tones")
MP3, WAV, OGG = ((TONES / f"tone.{suffix}").read_bytes() for suffix in ("mp3", "wav", "ogg"))


def upload(host, player, content, filename="rain.mp3"):
    options = {"content": content, "headers": AS_JSON, "params": {"filename": filename}}
    return host.call("POST", "/api/music", player=player, **options)


def fetch(host, track, **options):
    return host.call("GET", f"/api/music/{track}", **options)


def limit(monkeypatch, whose, **limits):
    lowered = replace(getattr(music.ALLOWANCE, whose), **limits)
    monkeypatch.setattr(music, "ALLOWANCE", replace(music.ALLOWANCE, **{whose: lowered}))


@pytest.mark.parametrize(
    ("suffix", "subtype"),
    [("mp3", "mpeg"), ("m4a", "mp4"), ("ogg", "ogg"), ("opus", "ogg"), ("flac", "flac"), ("wav", "wav")],
)
def test_a_track_is_served_as_what_it_is_whatever_it_is_called(host, player, suffix, subtype):
    content = (TONES / f"tone.{suffix}").read_bytes()
    track = ok(upload(host, player, content, "C:\\音楽\\雨.html"), 201)
    assert ok(host.call("GET", "/api/music", player=player)) == [
        {"id": track["id"], "name": "雨.html", "size": len(content)}
    ]
    served = fetch(host, track["id"], player=player)
    assert (served.content, served.headers["content-type"]) == (content, f"audio/{subtype}")
    assert served.headers["x-content-type-options"] == "nosniff"
    assert "content-encoding" not in served.headers


NOT_MUSIC = {
    "empty": b"",
    "a picture": picture(),
    "a page behind a tag": b"ID3<html><script>alert(1)</script></html>",
    "text from Notepad": ("\ufeff" + "こんにちは hello\r\n" * 500).encode("utf-16-le"),
    "only a header": WAV[:20],
}


@pytest.mark.parametrize("name", NOT_MUSIC)
def test_what_is_no_music_is_refused(host, player, name):
    assert refusal(upload(host, player, NOT_MUSIC[name])) == (422, "bad_music")


@pytest.mark.parametrize(
    ("asked", "status", "part", "stated"),
    [
        ("bytes=0-1", 206, WAV[:2], "bytes 0-1/2444"),
        ("bytes=0-", 206, WAV, "bytes 0-2443/2444"),
        ("bytes=999-2000", 206, WAV[999:2001], "bytes 999-2000/2444"),
        ("bytes=2440-9999", 206, WAV[-4:], "bytes 2440-2443/2444"),
        ("bytes=-44", 206, WAV[-44:], "bytes 2400-2443/2444"),
        ("bytes=2444-", 416, b"", "bytes */2444"),
        ("bytes=-0", 416, b"", "bytes */2444"),
        ("bytes=0-1,5-6", 200, WAV, None),
        ("bytes=" + "9" * 5000 + "-", 200, WAV, None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_range_gets_just_its_bytes(host, player, monkeypatch, asked, status, part, stated):
    monkeypatch.setattr(serving, "BYTES_AT_ONCE", 500)
    served = fetch(host, ok(upload(host, player, WAV), 201)["id"], player=player, headers={"Range": asked})
    assert (served.status_code, served.content, served.headers.get("content-range")) == (status, part, stated)
    assert served.headers["content-length"] == str(len(part))


def test_a_browser_keeps_a_track_for_as_long_as_it_may_hear_it(host, player):
    track = ok(upload(host, player, MP3), 201)["id"]
    headers = fetch(host, track, player=player).headers
    assert headers["cache-control"] == "private, max-age=3600"
    again = {"If-None-Match": headers["etag"]}
    assert [fetch(host, track, player=who, headers=again).status_code for who in (player, new_code())] == [304, 404]
    assert fetch(host, track, player=player, headers={"Range": "bytes=0-1", "If-Range": '"other"'}).content == MP3


def test_only_the_master_gives_a_match_music_and_only_its_seats_hear_it(host):
    match, other = host.seated("gamebook", master=True), host.seated("gamebook")
    assert match.call("POST", "/music", "a", content=MP3).status_code == 403
    track = ok(match.call("POST", "/music", "master", content=MP3), 201)["id"]
    listeners = [{"token": match.tokens["a"]}, {"player": match.players["b"]}, {}, {"player": other.players["a"]}]
    assert [fetch(host, track, **who).status_code for who in listeners] == [200, 200, 404, 404]
    assert ok(host.call("GET", "/api/music", player=match.players["a"])) == []


@pytest.mark.parametrize("whose", ["player", "match", "site"])
@pytest.mark.parametrize("limits", [{"files": 1}, {"megabytes": 0.003}], ids=str)
def test_past_a_limit_nothing_is_kept_until_a_track_is_deleted(host, monkeypatch, whose, limits):
    with host.site.database.writing() as connection:
        connection.exec_driver_sql("DELETE FROM media WHERE kind = 'music'")
    limit(monkeypatch, whose, **limits)
    match = host.seated("gamebook", master=True)
    master = {"player": match.players["master"]}
    ok(match.call("POST", "/pictures", "master", content=picture()), 201)
    first = ok(match.call("POST", "/music", "master", content=WAV), 201)
    assert ok(match.call("POST", "/music", "master", content=WAV), 201) == first
    assert refusal(match.call("POST", "/music", "master", content=OGG)) == (409, "full")
    assert ok(host.call("GET", "/api/music", **master)) == [first]
    ok(host.call("DELETE", f"/api/music/{first['id']}", **master))
    ok(match.call("POST", "/music", "master", content=OGG), 201)


def test_a_track_is_no_picture(host, player):
    track = ok(upload(host, player, MP3), 201)["id"]
    assert ok(host.call("GET", "/api/pictures", player=player)) == []
    assert {host.call(method, f"/api/pictures/{track}", player=player).status_code for method in ("GET", "DELETE")} == {
        404
    }


@on_both
def test_a_track_moves_to_another_database(host, player, database_url):
    track = ok(upload(host, player, WAV), 201)["id"]
    with closing(Database(database_url)) as target:
        copy_rows(host.site.database, target)
    with closing(Host(database_url)) as moved:
        assert fetch(moved, track, player=player, headers={"Range": "bytes=1-"}).content == WAV[1:]
