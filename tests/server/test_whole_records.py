"""Who gets a match's whole record, and how large a one the site takes."""

import json

import pytest

import tachiai
from tachiai.core.requests import Ask, Request
from tachiai.table.time import HOUR
from tests.server.hosting import RESIGN, SCOUT, Match, ok, refusal

pytestmark = pytest.mark.rule("table-15")
LIMIT = 20_000_000


def verdict_on(host, record):
    return ok(host.call("POST", "/api/records/verify", record))


def fought_until_dice_are_rolled(match):
    bot = tachiai.bot("mecha", "steady", 1)
    while not match.events("rolled") or match.state()["view"]["phase"] != "plan":
        # Now and then the first shots decide it.
        if match.state()["result"]:
            return
        for seat in "ab":
            state = match.state(seat)
            if asked := state["request"]:
                request = Request(asked["id"], Ask(asked["kind"], detail=asked["detail"]))
                ok(match.order(seat, bot.choose(state["view"], request)))
    ok(match.act("b", RESIGN))
    ok(match.act("a", {"accept_resignation": True}))


def test_the_players_of_a_battle_get_all_of_it_once_it_is_closed(host):
    match = host.seated("mecha")
    fought_until_dice_are_rolled(match)
    assert match.get("/record", "b")["complete"] is False
    host.wait(HOUR)
    for seat in "ab":
        record = ok(host.call("GET", f"/m/{match.id}/record.json", player=match.players[seat]))
        assert record == match.get("/record", seat)
        verdict = verdict_on(host, record)
        assert (verdict["status"], verdict["rolls_unchecked"]) == ("reproduced", 0)
        assert verdict["rolls_checked"] > 0
    assert match.get("/record")["complete"] is match.get("/record", "owner")["complete"] is False


@pytest.mark.parametrize("master", [False, True])
def test_that_includes_the_enemys_secret_rolls(host, master):
    match = host.seated(master=master)
    match.turn(b=SCOUT)
    assert (len(match.events("rolled", "a")), len(match.events("rolled", "b"))) == (0, 1)
    ok(match.act("b", RESIGN))
    ok(match.command("master", "close")) if master else host.wait(HOUR)
    verdict = verdict_on(host, match.get("/record", "a"))
    assert (verdict["status"], verdict["rolls_checked"], verdict["rolls_unchecked"]) == ("reproduced", 1, 0)


def test_a_gms_secrets_stay_the_gms(host):
    match = host.seated("dream", {"npcs": [{"id": "shade", "name": "Wraith", "notes": "Fears bells"}]})
    player = next(iter(match.invites))
    ok(match.act("master", {"do": "end"}))
    ok(match.command("master", "close"))
    assert "Fears bells" in json.dumps(match.state("master"))
    record = match.get("/record", player)
    assert (record["complete"], "Fears bells" in json.dumps(record)) == (False, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_is_taken_up_to_the_stated_size(host, encoding):
    match = tachiai.start("gamebook", seed=1)
    match.act("b", RESIGN)
    content = json.dumps(match.record(), ensure_ascii=False).encode(encoding)
    space = " ".encode("utf-16-le" if encoding == "utf-16" else "ascii")
    content += space * ((LIMIT - len(content)) // len(space))
    assert ok(host.call("POST", "/api/records/verify", content=content))["status"] == "reproduced"
    assert Match(host, ok(host.call("POST", "/api/records", content=content), 201)).table()["phase"] == "closed"
    assert refusal(host.call("POST", "/api/records", content=content + space)) == (413, "too_large")
