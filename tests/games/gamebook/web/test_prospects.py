"""Raises on the match's page. A resignation earns the resigner's maximum body."""

import pytest

from tests.games.gamebook.rules.arena import KICK, SMASH, fighter, named
from tests.games.gamebook.web.test_careers import Owner
from tests.server.hosting import RESIGN, Match, ok

pytestmark = pytest.mark.rule("duel-24", "duel-26")


def board(owner, match):
    return owner.call("GET", f"/m/{match.id}/board", token=match.tokens["a"]).text


def won(owner, experience):
    match = owner.fight(fighter(body=experience))
    ok(match.act("b", RESIGN))
    return match


@pytest.mark.parametrize(("edition", "price"), [("old", 12), ("new", 60)])
def test_the_result_says_how_far_a_raise_is_and_then_offers_it_above_the_rematch(host, edition, price):
    owner = Owner(host, edition)
    page = board(owner, won(owner, 5))
    assert f"takes {price} experience: 葵 has 5, and needs {price - 5} more" in page
    assert "can-grow" not in page
    match = won(owner, price - 5)
    page = board(owner, match)
    assert page.index("A raise is ready") < page.index("smash +3 → +4") < page.index("/rematch")
    ok(owner.buy(SMASH))
    page = board(owner, match)
    assert ("Raised: smash" in page, "can-grow" in page, "葵 has 0" in page) == (True, False, True)


@pytest.mark.rule("duel-25")
@pytest.mark.parametrize(("attributes", "offer"), [({"magic": 2}, "magic 2 → 3"), ({}, "Maximum body 12 → 13")])
def test_the_result_offers_a_raise_that_is_on_no_move(host, attributes, offer):
    owner = Owner(host, "new", attributes=attributes, moves={SMASH: {"modifier": 0}})
    assert offer in board(owner, won(owner, 60))


def test_a_raise_is_not_offered_while_the_fighter_is_in_the_next_duel(host):
    owner = Owner(host)
    match = owner.win()
    owner.fight()
    page = board(owner, match)
    assert ("is now in another duel" in page, "can-grow" in page) == (True, False)


def test_a_grown_fighters_rematch_opens_with_the_raise_and_without_a_latest_ruling(host):
    owner = Owner(host)
    owner.win()
    setup = {"fighters": {"a": owner.summary["fighter"], "b": {"book": named(fighter(), "Bob")}}}
    match = host.create("gamebook", setup, bots={"b": "steady"})
    ok(match.join("a", player=owner.code))
    ok(match.act("a", RESIGN))
    ok(owner.buy(KICK))
    followed = ok(match.call("POST", "/rematch", "a", {}, player=owner.code))
    rematch = Match(host, followed, {"a": followed["token"]})
    sheet = rematch.state("a")["view"]["fighters"]["a"]["sheet"]
    assert [line["move"].get("modifier") for line in sheet if line["move"]["page"] == KICK] == [1]
    assert 'id="latest"' not in board(owner, rematch)


@pytest.mark.rule("duel-28")
def test_a_raise_in_mid_duel_is_confirmed_though_its_form_has_gone(host):
    owner = Owner(host)
    owner.win()
    match = owner.fight()
    ok(match.act("a", {"raise": SMASH}))
    page = board(owner, match)
    assert ("Raised in this duel: smash" in page, 'id="raising"' in page) == (True, False)
