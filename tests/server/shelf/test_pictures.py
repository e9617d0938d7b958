from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.server.credentials import new_code
from tachiai.server.media import sanitizer
from tachiai.server.routes import pictures
from tests.server.hosting import ok, refusal

AS_JSON = {"Content-Type": "application/json"}


def picture(kind="PNG", size=(40, 20), colour="red", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def upload(host, player, content):
    return host.call("POST", "/api/pictures", player=player, content=content, headers=AS_JSON)


def status(host, picture_id, **who):
    return host.call("GET", f"/api/pictures/{picture_id}", **who).status_code


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_only_its_owner_sees_a_picture(host, player, kind):
    added = ok(upload(host, player, picture(kind)), 201)
    assert [status(host, added["id"], player=who) for who in (player, new_code(), None)] == [200, 404, 404]


def test_a_photograph_is_turned_upright_and_loses_its_metadata(host, player):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "SecretCamera"})
    added = ok(upload(host, player, picture("JPEG", (2400, 1200), exif=exif, comment="SecretPlace")), 201)
    served = host.call("GET", f"/api/pictures/{added['id']}", player=player).content
    assert Image.open(BytesIO(served)).size == (1000, 2000)
    assert b"Secret" not in served + host.stored_bytes()


def test_a_sixteen_bit_scan_keeps_its_greys():
    image = Image.open(BytesIO(sanitizer.cleaned(picture(mode="I;16", colour=0x8000)).content))
    assert image.getpixel((0, 0)) == pytest.approx((128, 128, 128), abs=3)


@pytest.mark.parametrize("content", [b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", picture("BMP"), picture()[:60]])
def test_what_is_no_picture_is_refused(host, player, content):
    assert refusal(upload(host, player, content)) == (422, "bad_picture")


def test_a_small_file_of_too_many_pixels_is_refused(host, player):
    assert refusal(upload(host, player, picture(size=(8000, 7000), mode="1", colour=0))) == (413, "too_large")


def test_a_full_album_takes_a_retry_but_nothing_new_until_one_is_deleted(host, player, monkeypatch):
    just_one = replace(pictures.ALLOWANCE.player, files=1)
    monkeypatch.setattr(pictures, "ALLOWANCE", replace(pictures.ALLOWANCE, player=just_one))
    first = ok(upload(host, player, picture()), 201)
    assert ok(upload(host, player, picture()), 201) == first
    assert refusal(upload(host, player, picture(colour="blue"))) == (409, "full")
    assert host.call("DELETE", f"/api/pictures/{first['id']}", player=new_code()).status_code == 404
    ok(host.call("DELETE", f"/api/pictures/{first['id']}", player=player))
    ok(upload(host, player, picture(colour="blue")), 201)


def test_a_matchs_picture_goes_to_its_seats_and_master_alone(host):
    match, other = host.seated("gamebook", master=True), host.seated("gamebook")
    added = ok(match.call("POST", "/pictures", "a", content=picture()), 201)["id"]
    for seat in ("b", "master"):
        assert status(host, added, token=match.tokens[seat]) == status(host, added, player=match.players[seat]) == 200
    outsiders = [{}, {"token": match.tokens["owner"]}, {"token": other.tokens["a"]}, {"player": other.players["a"]}]
    assert [status(host, added, **who) for who in outsiders] == [404] * 4


def test_a_book_brings_its_owners_pictures_to_a_match_and_nobody_elses(host, player):
    named, unnamed = (ok(upload(host, player, picture(colour=colour)), 201)["id"] for colour in ("red", "blue"))
    book = book_as_data(bundled_book("knight"))
    book["pages"]["57"]["picture"] = named
    setup = {"fighters": {"a": {"book": book}, "b": {"book": "ogre"}}}
    owners, copied = host.seated("gamebook", setup, player=player), host.seated("gamebook", setup)
    assert status(host, named, player=owners.players["b"]) == 200
    assert status(host, unnamed, player=owners.players["b"]) == 404
    assert status(host, named, player=copied.players["b"]) == 404
    assert named not in owners.call("GET", "/record").text + owners.call("GET", "").text
