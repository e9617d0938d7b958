"""The shinobi and the bandit: where their matrices leave the knight's, and their rules in play."""

import pytest

import tachiai
from tests.games.gamebook.content.fighters.positions import pairing


@pytest.mark.parametrize(
    ("own", "theirs", "move", "reply", "expected"),
    [
        pytest.param("shinobi", "knight", 54, 62, (65, 35), id="a knife reaches a jump back"),
        pytest.param("shinobi", "knight", 60, 58, (67, 35), id="a swing does not reach the thrower"),
        pytest.param("shinobi", "knight", 54, 52, (65, 61), id="a dodged throw does not overreach"),
        pytest.param("shinobi", "duellist", 54, 56, (69, 45), id="any guard knocks a high knife aside"),
        pytest.param("shinobi", "knight", 60, 56, (71, 49), id="a shield stops a low knife"),
        pytest.param("shinobi", "duellist", 60, 56, (67, 35), id="a rapier does not"),
        pytest.param("shinobi", "knight", 18, 2, (23, 21), id="a vault comes down behind a low swing"),
        pytest.param("shinobi", "knight", 16, 34, (73, 57), id="smoke opens the range against a kick"),
        pytest.param("shinobi", "knight", 26, 28, (55, 3), id="a short sword gives way to a strong swing"),
        pytest.param("bandit", "knight", 2, 4, (67, 13), id="a chain wraps round a low block"),
        pytest.param("bandit", "duellist", 10, 26, (69, 27), id="a chain tears a parrying weapon away"),
        pytest.param("bandit", "knight", 10, 26, (3, 45), id="a chain slides off a shield"),
        pytest.param("bandit", "knight", 58, 52, (67, 13), id="a low cast drags a dodger in"),
        pytest.param("bandit", "ogre", 58, 50, (71, 41), id="a low cast trips a charge"),
        pytest.param("bandit", "knight", 10, 32, (53, 31), id="a chain does not sweep a thrust aside"),
    ],
)
def test_an_exchange_ends_as_the_fighters_own_weapon_would_have_it(own, theirs, move, reply, expected):
    assert pairing(own, theirs).pages(move, reply) == expected


def played(first, second, *exchanges):
    """The match after these pairs of orders. A number is a move without a boost."""
    match = tachiai.start("gamebook", f"{first}-{second}", seed=1)
    for orders in exchanges:
        for seat, order in zip("ab", orders, strict=True):
            match.submit(seat, order if isinstance(order, dict) else {"move": order})
    return match


def wounds(match):
    fighters = match.view(None)["fighters"]
    return tuple(fighters[seat]["max_body"] - fighters[seat]["body"] for seat in "ab")


def moves_left(match, seat):
    return {order["move"] for order in match.request(seat).choices if "move" in order}


CLOSING = (56, 56)


@pytest.mark.rule("duel-44")
def test_the_shinobi_has_two_knives_to_throw_until_they_are_picked_up():
    both_thrown = [(54, 52), (60, 52), CLOSING]
    assert 38 not in moves_left(played("shinobi", "knight", *both_thrown), "a")
    assert 38 in moves_left(played("shinobi", "knight", *both_thrown, (46, 26)), "a")


@pytest.mark.rule("duel-38", "duel-43")
def test_without_the_sword_the_shinobi_stabs_with_a_knife_and_is_not_disarmed_again():
    disarmed = [CLOSING, (32, 30)]
    assert wounds(played("shinobi", "knight", *disarmed, (32, 4))) == (0, 3 + 0)
    assert played("shinobi", "knight", *disarmed, (32, 30)).view(None)["fighters"]["a"]["page"] == 19


@pytest.mark.rule("duel-41")
def test_a_stab_from_behind_is_doubled():
    score, modifier, bonus = 3, 1, 1
    assert wounds(played("shinobi", "knight", CLOSING, (18, 2), (32, 18))) == (0, 2 * (score + modifier + bonus))


@pytest.mark.rule("duel-45")
def test_the_decoy_takes_a_blow_for_the_shinobi():
    assert wounds(played("shinobi", "knight", CLOSING, (20, 36))) == (3 + 1, 0)
    assert wounds(played("shinobi", "knight", CLOSING, ({"move": 20, "boost": "decoy"}, 36))) == (3 + 1 - 3, 0)


@pytest.mark.rule("duel-37")
def test_the_bandits_weight_gains_momentum_twice_at_most():
    score, modifier = 4, -1
    dealt = [wounds(played("bandit", "knight", *[(62, 62)] * whirls, (64, 52)))[1] for whirls in range(5)]
    assert dealt == [score + modifier + momentum for momentum in (0, 1, 2, 2, 2)]


@pytest.mark.rule("duel-39", "duel-40")
def test_a_bound_arm_bars_heavy_blows_and_hurts_for_two_exchanges():
    snared = [CLOSING, (42, 4)]
    matches = [played("bandit", "knight", *snared, *[(4, 4)] * waits) for waits in range(4)]
    assert [40 in moves_left(match, "b") for match in matches] == [False, False, True, True]
    assert [wounds(match)[1] - wounds(matches[0])[1] for match in matches] == [0, 1, 2, 2]


@pytest.mark.rule("duel-41", "duel-42")
def test_the_flying_kick_is_doubled_and_hurts_the_bandit_too():
    assert wounds(played("bandit", "knight", CLOSING, (34, 26))) == (1, 2 * (1 + 1))
