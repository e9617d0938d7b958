"""A site of release 0.1.0, and its backup, with matches of every game in every kind of wait."""

import json
from contextlib import closing

import pytest

import tachiai
from tachiai.cli.app import run
from tests.crossing.players import play
from tests.released.samples import FOLDER, SEEN, as_ruled_now, losses, understood, unpacked
from tests.server.hosting import Host, Match, ok
from tests.store.places import on_both

A_WEEK = 7 * 24 * 3600
UNDER_WAY = [name for name, stored in SEEN["matches"].items() if stored["phase"] != "closed"]


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site.sqlite3").write_bytes(unpacked("site.db"))
    with closing(Host(tmp_path / "site.sqlite3", now=SEEN["now"] + A_WEEK)) as host:
        yield host


def match_in(host, name):
    stored = SEEN["matches"][name]
    return Match(host, {"id": stored["id"]}, {seat: seen["token"] for seat, seen in stored["seats"].items()})


def check_match_is_whole(host, name):
    match, stored = match_in(host, name), SEEN["matches"][name]
    assert match.table()["phase"] == stored["phase"]
    for seat, seen in stored["seats"].items():
        state = match.state(seat)
        now = {
            "token": match.tokens[seat],
            "request": state["request"] and state["request"]["id"],
            "sealed": state["sealed"],
            "view": state["view"],
            "events": match.get("/events", seat)[: len(seen["events"])],
            "chat": match.get("/chat", seat),
        }
        assert losses(seen | {"view": as_ruled_now(seen["view"])}, now, f"{name}, {seat}") == []


def check_site_is_whole(host):
    for name in SEEN["matches"]:
        check_match_is_whole(host, name)
    own = {"player": SEEN["player"]}
    assert losses([SEEN["fighter"]], ok(host.call("GET", "/api/fighters", **own))) == []
    assert host.call("GET", f"/api/pictures/{SEEN['picture']}", **own).status_code == 200
    for item, file in SEEN["shelf"].items():
        assert losses(understood(file), ok(host.call("GET", f"/api/shelf/{item}/content", **own))) == []


def test_the_site_opens_whole(site):
    check_site_is_whole(site)


@on_both
def test_the_backup_restores_whole_and_goes_on(database_url):
    assert run(["restore", str(FOLDER / "backup.zip"), "--database", database_url]) == 0
    with closing(Host(database_url, now=SEEN["now"] + A_WEEK)) as host:
        check_site_is_whole(host)
        assert play(match_in(host, "career duel"), "gamebook", orders=3) == 3


@pytest.mark.long
@pytest.mark.parametrize("name", UNDER_WAY)
def test_a_match_goes_on_and_its_pages_are_drawn(site, name):
    match, stored = match_in(site, name), SEEN["matches"][name]
    for seat in match.tokens:
        for language in ("en", "ja"):
            board = site.call("GET", f"/m/{match.id}/board?lang={language}", token=match.tokens[seat])
            assert board.status_code == 200
    for page in ("replay?step=2", "replay?step=last", "log.txt"):
        assert site.call("GET", f"/m/{match.id}/{page}", token=next(iter(match.tokens.values()))).status_code == 200
    if stored["phase"] == "paused":
        ok(match.command("master", "pause", paused=False))
    if stored["phase"] == "disputed":
        ok(match.command("master", "reject", objection=match.table()["objections"][0]["id"], reason="It was right."))
    ruling = match.table()["last_ruling"]
    play(match, stored["game"], orders=12)
    assert match.table()["last_ruling"] != ruling
    verdict = tachiai.verify(match.get("/record"))
    assert verdict.status in ("partial", "intact"), verdict


@pytest.mark.rule("table-15")
def test_a_closed_duel_gives_its_whole_record_with_the_head_that_it_had(site):
    record = json.loads(match_in(site, "won duel").call("GET", "/record", "a").content)
    assert record["complete"]
    assert tachiai.verify(record, SEEN["matches"]["won duel"]["head"]).status == "intact"
