import pytest

import tachiai
from tests.games.gamebook.rules.arena import KICK, target


def kicked_down_to(duel_between, a_body, b_body):
    """Fighters of maximum body 13 and 9 kick each other once."""
    return duel_between(target(13 - a_body, body=13), target(9 - b_body, body=9)).close_in().play(KICK, KICK)


@pytest.mark.rule("duel-15")
def test_a_fighter_with_1_body_fights_on(duel_between):
    assert kicked_down_to(duel_between, 1, 1).match.result is None


@pytest.mark.rule("duel-15", "duel-17")
@pytest.mark.parametrize(("body", "fate"), [(0, "unconscious"), (-4, "unconscious"), (-5, "dead"), (-20, "dead")])
def test_felling_an_opponent_wins_and_earns_their_maximum_body_dead_or_not(duel_between, body, fate):
    duel = kicked_down_to(duel_between, 1, body)
    assert (duel.winners, duel.fates, duel.experience) == (["a"], ("standing", fate), (9, 0))


@pytest.mark.rule("duel-15")
def test_nothing_more_is_asked_or_taken_after_a_fall(duel_between):
    match = kicked_down_to(duel_between, 1, 0).match
    assert match.request("a") is match.request("b") is None
    with pytest.raises(tachiai.OrderError, match="over"):
        match.submit("a", {"move": KICK})
    with pytest.raises(tachiai.OrderError, match="over"):
        match.act("a", {"resign": True})


@pytest.mark.rule("duel-15", "duel-18")
@pytest.mark.parametrize(
    ("bodies", "fates", "experience"),
    [
        ((0, -4), ("unconscious", "unconscious"), (4, 6)),
        ((-4, -5), ("unconscious", "dead"), (4, 0)),
        ((-5, 0), ("dead", "unconscious"), (0, 6)),
        ((-5, -9), ("dead", "dead"), (0, 0)),
    ],
)
def test_when_both_fall_nobody_wins_and_the_living_earn_half_rounded_down(duel_between, bodies, fates, experience):
    duel = kicked_down_to(duel_between, *bodies)
    assert (duel.winners, duel.fates, duel.experience) == ([], fates, experience)
