"""Printed books on the site: only a person reads one out, and nobody leaves before a revealed blow has landed."""

import pytest

from tachiai.server.credentials import new_code
from tests.games.gamebook.rules.arena import CHARGE, WAIT
from tests.server.hosting import RESIGN, ok, refusal

pytestmark = pytest.mark.rule("duel-34")
PRINTED = {"printed": {"name": "Ann", "body": 12, "height": 4}}
ON_PAPER = {"fighters": {"a": PRINTED, "b": {"book": "knight"}}}


@pytest.mark.rule("table-11")
@pytest.mark.parametrize("default", ["harmless", "bot", "forfeit"])
def test_a_look_up_outlasts_the_deadline_and_nothing_is_entered_for_it(host, default):
    match = host.seated("gamebook", ON_PAPER, deadline=60, on_deadline=default)
    match.turn(a={"move": WAIT}, b={"move": CHARGE})
    for _ in range(3):
        host.wait(100)
    state = match.state("a")
    assert (match.events("cell_entered"), state["result"], state["request"]["kind"]) == ([], None, "cells")
    assert state["view"]["fighters"]["a"]["body"] == 12


def test_a_duel_is_not_made_with_a_printed_book_that_a_bot_holds(host):
    response = host.call("POST", "/api/matches", {"game": "gamebook", "setup": ON_PAPER, "bots": {"a": None}})
    assert refusal(response)[0] == 422
    assert "A bot cannot read out the book of Ann" in response.text


def test_a_book_waits_when_its_holders_seat_goes_to_a_bot_and_another_player_takes_it_over(host):
    match = host.seated("gamebook", ON_PAPER, master=True)
    match.turn(a={"move": WAIT}, b={"move": WAIT})
    ok(match.command("master", "hand_to_bot", seat="a"))
    host.wait(100)
    assert match.events("cell_entered") == []
    ok(match.command("master", "correct", reason="Bob has the book.", changes={"a.holder": 1}))
    ok(match.order("b", {"cells": [57]}))
    host.wait()
    assert (match.state()["view"]["exchanges"], match.table()["waiting"]) == (1, ["b"])


@pytest.mark.rule("duel-21", "duel-22")
def test_a_career_cannot_be_taken_from_a_revealed_blow_by_resigning_giving_up_or_deleting(host):
    code = new_code()
    kept = ok(host.call("POST", "/api/fighters", {"name": "Aoi", "book": "knight"}, player=code), 201)
    giant = {"printed": {"name": "Giant", "body": 12, "height": 4, "moves": {CHARGE: {"modifier": 30}}}, "holder": "a"}
    setup = {"fighters": {"a": kept["fighter"], "b": giant}}
    match = host.create("gamebook", setup, bots={"b": "steady"}, master=True)
    ok(match.join("a", player=code))
    ok(match.join("master"))
    asked = match.state("master")["desk"]["b"]["request"]["id"]
    ok(match.call("POST", "/orders", "master", {"seat": "b", "request": asked, "order": {"move": CHARGE}}))
    ok(match.order("a", {"move": CHARGE}))

    path = f"/api/fighters/{kept['id']}"
    ways_out = [match.act("a", RESIGN), host.call("POST", path + "/withdraw", {}, player=code)]
    for response in [*ways_out, match.call("DELETE", "", "owner", player=code)]:
        assert response.json()["error"]["rule"] == "duel-21"
    ok(match.order("a", {"cells": [57]}))
    [chapter] = ok(host.call("GET", path + "/file", player=code))["history"]
    assert chapter["duel"]["fate"] == "dead"
