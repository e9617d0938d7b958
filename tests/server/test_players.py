"""A browser's own matches, its recovery code, and the administrator."""

import re

import pytest

from tachiai.cli import app
from tachiai.server.credentials import grouped, new_code
from tests.server.hosting import GUARD, ok, refusal


def listed(host, player):
    listings = ok(host.call("GET", "/api/player/matches", player=player))
    return [(listing["id"], listing["seats"], listing["your_turn"]) for listing in listings]


def recover(host, player, code):
    return host.call("POST", "/api/player/recover", {"code": code}, player=player)


def page_token(match, player):
    found = re.search(r'data-token="(\w+)"', match.host.call("GET", f"/m/{match.id}", player=player).text)
    return found and found[1]


def test_a_browser_lists_its_matches_with_those_that_wait_for_it_first(host):
    player, waiting, answered = new_code(), host.create(), host.create()
    for match in (waiting, answered):
        host.wait(1)
        ok(match.join("a", player=player))
        ok(match.join("b"))
    ok(answered.order("a", GUARD))
    host.wait(1)
    made = host.create(player=player)
    assert listed(host, player) == [(waiting.id, ["a"], True), (made.id, [], False), (answered.id, ["a"], False)]
    assert listed(host, None) == listed(host, new_code()) == []


def test_a_recovery_code_brings_the_seats_to_another_device_however_it_is_typed(host, match):
    code, phone = match.players["a"], new_code()
    typed = "".join(chr(ord(letter) + 0xFEE0) for letter in grouped(code).lower().replace("0", "o"))
    response = recover(host, phone, f" {typed}\n")
    assert re.match(rf"tachiai_player={code};.*HttpOnly.*SameSite=lax", response.headers["set-cookie"])
    match.tokens["phone"] = page_token(match, code)
    ok(match.order("phone", GUARD))
    assert listed(host, phone) == []


def test_recovering_merges_the_seats_that_the_browser_had(host):
    matches = [host.seated() for _ in range(3)]
    first, second, third = (match.players["a"] for match in matches)
    ok(recover(host, first, second))
    ok(recover(host, second, third))
    ok(recover(host, third, first))
    for code in (first, second, third):
        assert {entry[0] for entry in listed(host, code)} == {match.id for match in matches}


def test_a_wrong_code_and_a_form_from_another_site_are_refused(host, match):
    assert refusal(recover(host, new_code(), "1234")) == (422, "bad_code")
    assert refusal(recover(host, new_code(), new_code())) == (403, "bad_code")
    form = {"content": f'{{"code": "{match.players["b"]}"}}', "headers": {"Content-Type": "text/plain"}}
    assert refusal(host.call("POST", "/api/player/recover", player=match.players["a"], **form)) == (401, "no_player")


def test_forgetting_gives_a_new_code_and_the_old_one_still_works(host, match):
    code = host.call("DELETE", "/api/player", player=match.players["a"]).cookies["tachiai_player"]
    assert listed(host, code) == []
    ok(recover(host, code, match.players["a"]))


@pytest.fixture
def appoint(host, capsys):
    def administrator(player=None, *options):
        assert app.run(["admin", "--database", host.settings.database, *options]) == 0
        player = player or new_code()
        ok(host.call("POST", "/api/player/administrator", {"code": capsys.readouterr().out}, player=player))
        return player

    return administrator


def disputed(host):
    match = host.seated(master=True)
    match.turn()
    return match, match.object("a")


@pytest.mark.rule("table-5")
def test_the_administrator_decides_what_is_referred_and_nothing_else(host, appoint):
    match, objection = disputed(host)
    administrator = appoint()
    ok(match.order("b", GUARD))
    ok(match.say("b", "Between us", channel="master"), 201)
    assert page_token(match, administrator) is None
    assert refusal(match.command("a", "refer", objection=objection)) == (403, "forbidden")
    ok(match.command("master", "refer", objection=objection))
    assert match.id in host.call("GET", "/admin", player=administrator).text
    match.tokens["administrator"] = page_token(match, administrator)
    assert (match.state("administrator")["desk"], match.get("/chat", "administrator")) == (None, [])
    for overreach in (match.command("administrator", "pause"), match.invite("administrator", "a")):
        assert refusal(overreach) == (403, "forbidden")
    ok(match.command("administrator", "correct", reason="Upheld.", changes={"a.life": 7}))
    assert (match.table()["phase"], match.state()["view"]["life"]["a"]) == ("playing", 7)
    assert refusal(match.call("GET", "", "administrator")) == (401, "bad_token")


@pytest.mark.rule("table-5")
def test_nothing_is_referred_to_an_administrator_who_plays_in_the_match(host, appoint):
    match, objection = disputed(host)
    assert refusal(match.command("master", "refer", objection=objection)) == (409, "not_now")
    appoint(match.players["b"])
    assert refusal(match.command("master", "refer", objection=objection)) == (409, "not_now")
    assert match.events("referred") == []
    appoint()
    ok(match.command("master", "refer", objection=objection))
    assert match.id not in host.call("GET", "/admin", player=match.players["b"]).text


@pytest.mark.rule("table-5")
@pytest.mark.parametrize("ending", ["takes a seat", "is replaced"])
def test_an_administrator_loses_the_referral_who(host, appoint, ending):
    match, objection = disputed(host)
    administrator = appoint()
    ok(match.command("master", "refer", objection=objection))
    match.tokens["administrator"] = page_token(match, administrator)
    if ending == "takes a seat":
        ok(match.join("b", ok(match.invite("master", "b"))["invite"], player=administrator))
    else:
        appoint(None, "--replace")
    assert refusal(match.command("administrator", "reject", objection=objection, reason="No.")) == (401, "bad_token")
    assert match.id not in host.call("GET", "/admin", player=administrator).text


def test_a_wrong_credential_signs_nobody_in(host, appoint):
    appoint()
    for code in (new_code(), ""):
        response = host.call("POST", "/api/player/administrator", {"code": code}, player=new_code())
        assert refusal(response) == (403, "bad_code")
