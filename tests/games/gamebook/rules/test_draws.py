"""The limit, offers of a draw, and resigning."""

import pytest

import tachiai
from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, SMASH, WAIT, fighter, target

pytestmark = pytest.mark.rule("duel-21")
OFFER = ACCEPT = {"draw": True}
DECLINE = {"draw": False}
A_DRAW = ([], ("standing", "standing"), (0, 0))


@pytest.mark.parametrize(("options", "limit"), [({}, 200), ({"limit": 3}, 3), ({"limit": 1}, 1)])
def test_a_duel_is_a_draw_after_its_limit_of_exchanges_and_earns_nothing(duel_between, options, limit):
    duel = duel_between(**options)
    for _ in range(limit):
        assert duel.match.result is None
        duel.play(WAIT, WAIT)
    assert (duel.winners, duel.fates, duel.experience) == A_DRAW


def test_a_fall_in_the_last_exchange_is_still_a_win(duel_between):
    assert duel_between(fighter(), target(12), limit=2).close_in().play(KICK, BLOCK).winners == ["a"]


def test_a_draw_takes_the_agreement_of_both(duel_between):
    duel = duel_between(target(), target()).close_in().play(SMASH, KICK)
    duel.match.act("a", OFFER)
    assert (duel.match.result, duel.match.view("b")["draw_offer"]) == (None, "a")
    with pytest.raises(tachiai.OrderError, match="already offered"):
        duel.match.act("a", ACCEPT)
    duel.match.act("b", ACCEPT)
    assert (duel.winners, duel.fates, duel.experience) == A_DRAW


@pytest.mark.parametrize("seat", ["a", "b"], ids=["withdrawn", "declined"])
def test_an_offer_that_was_set_aside_cannot_be_accepted(duel_between, seat):
    match = duel_between().match
    match.act("a", OFFER)
    match.act(seat, DECLINE)
    match.act("b", ACCEPT)
    assert (match.result, match.view(None)["draw_offer"]) == (None, "b")


def test_an_offer_lapses_when_the_exchange_resolves(duel_between):
    duel = duel_between()
    duel.match.act("a", OFFER)
    duel.play(WAIT, WAIT)
    with pytest.raises(tachiai.OrderError, match="No draw has been offered"):
        duel.match.act("b", DECLINE)


def test_an_offer_leaves_sealed_moves_and_open_requests_alone(duel_between):
    match = duel_between().match
    match.submit("a", {"move": CHARGE})
    request = match.request("b")
    match.act("b", OFFER)
    match.submit("b", {"move": WAIT}, request=request.id)
    assert match.view(None)["range"] == "close"


@pytest.mark.rule("duel-17")
def test_resigning_gives_the_opponent_the_win_and_the_resigners_maximum_body(duel_between):
    duel = duel_between(fighter(body=13), fighter(body=9))
    duel.match.submit("b", {"move": CHARGE})
    duel.match.act("a", {"resign": True})
    assert (duel.winners, duel.fates, duel.experience) == (["b"], ("standing", "standing"), (0, 13))
    assert duel.events("moves_revealed") == []
