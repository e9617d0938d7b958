"""Records and books, out of one server and into another."""

import json

import pytest

import tachiai
from tests.core.records import with_value
from tests.paths import ROOT
from tests.server.hosting import RESIGN, Match, ok, refusal

BOOK = ROOT / "examples" / "book.toml"


@pytest.fixture
def elsewhere(open_host):
    return open_host("elsewhere")


def imported(host, record):
    return Match(host, ok(host.call("POST", "/api/records", record), 201))


def finished_duel(host, setup=None):
    match = host.seated("gamebook", setup)
    match.turn()
    ok(match.act("b", RESIGN))
    return match


def test_a_finished_match_comes_in_closed_with_its_record_untouched(host, elsewhere):
    record = finished_duel(host).get("/record")
    copy = imported(elsewhere, record)
    elsewhere.restart()
    assert (copy.table()["phase"], copy.state()["result"]["winners"]) == ("closed", ["a"])
    assert copy.get("/record") == record


def test_an_open_match_is_joined_again_without_its_sealed_orders(host, elsewhere):
    match = host.seated("gamebook", master=True, pace="mail")
    match.turn()
    ok(match.order("a", match.state("a")["request"]["choices"][0]))
    copy = imported(elsewhere, match.get("/record", "master"))
    assert (copy.table()["phase"], copy.table()["options"]["pace"]) == ("gathering", "mail")
    copy.invites["b"] = ok(copy.invite("owner", "b"))["invite"]
    copy.join_all()
    assert (copy.state("a")["sealed"], copy.state("a")["view"]) == (None, match.state("a")["view"])
    copy.turn()
    assert tachiai.verify(copy.get("/record", "master"), match.table()["head"]).status == "reproduced"


@pytest.mark.rule("table-12")
def test_a_served_secret_never_comes_from_a_file(host):
    assert refusal(host.call("POST", "/api/records", tachiai.start("tiny", seed=1).record())) == (422, "bad_record")
    record = tachiai.start("gamebook", seed=1).record()
    imported(host, record)
    assert record["secret"].encode() not in host.stored_bytes()


def test_an_altered_record_and_an_excerpt_are_refused(host, elsewhere):
    match = finished_duel(host)
    record = match.get("/record")
    altered = with_value(record, ("entries", -1, "cause", "seat"), "a")
    assert refusal(elsewhere.call("POST", "/api/records", altered)) == (422, "altered")
    assert refusal(elsewhere.call("POST", "/api/records", host.seated().get("/record"))) == (422, "bad_record")
    verdicts = [
        elsewhere.call("POST", "/api/records/verify", altered),
        elsewhere.call("POST", f"/api/records/verify?head={'0' * 64}", record),
        elsewhere.call(
            "POST", f"/api/records/verify?head={record['head']}", content=json.dumps(record).encode("utf-16")
        ),
    ]
    assert [ok(verdict)["status"] for verdict in verdicts] == ["altered", "altered", "reproduced"]


def test_an_uploaded_book_travels_in_the_players_record_and_reaches_no_spectator(host, elsewhere):
    typed = BOOK.read_text("utf-8").encode("utf-16")
    book = ok(host.call("POST", "/api/books/check?filename=本.toml", content=typed))["book"]
    book["moves"][-1]["name"] = "An unplayed move"
    match = finished_duel(host, {"fighters": {"a": {"book": book}, "b": {"book": "ogre"}}})
    record = match.get("/record", "b")
    assert "An unplayed move" in json.dumps(record)
    for way in (match, imported(elsewhere, record)):
        assert way.get("/record")["complete"] is False
        assert not any("An unplayed move" in way.call("GET", tail).text for tail in ("", "/terms", "/record"))


def test_a_mistyped_book_is_refused_with_its_line(host):
    typed = BOOK.read_text("utf-8").replace("modifier =", "modifer =", 1)
    [problem] = ok(host.call("POST", "/api/books/check", content=typed), 422)["error"]["problems"]
    assert "did you mean modifier" in problem["message"]
    assert "modifer" in typed.splitlines()[problem["line"] - 1]
