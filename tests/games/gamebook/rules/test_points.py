"""Things that are counted, and boosts. Bob is dazed, for a score of 4, by any blow."""

import pytest

import tachiai
from tests.games.gamebook.rules.arena import BLOCK, CLOSE_MOVES, KICK, SMASH, SWEEP, SWING, fighter, kicked_to, target

LUCKY = {"attributes": {"luck": 2}}


def thrower(gain):
    moves = {SWING: {"costs": {"knives": 1}}, SWEEP: {"needs": ["knives"]}}
    return kicked_to({"gain": {"knives": gain}}, moves=moves, attributes={"knives": 2})


def knives(duel):
    return duel.both("attributes")[0]["knives"]


def boosted(duel, move, boost, reply=BLOCK):
    duel.match.submit("a", {"move": move, "boost": boost})
    duel.match.submit("b", {"move": reply})
    return duel


@pytest.mark.rule("duel-44")
def test_knives_are_thrown_until_none_is_left_and_are_picked_up_again(duel_between):
    duel = duel_between(thrower(1)).close_in().play(SWEEP, BLOCK).play(SWING, BLOCK).play(SWING, BLOCK)
    assert (knives(duel), duel.moves("a")) == (0, CLOSE_MOVES - {SWING, SWEEP})
    assert (knives(duel.play(BLOCK, KICK)), duel.moves("a")) == (1, CLOSE_MOVES)


@pytest.mark.rule("duel-44")
@pytest.mark.parametrize(("gain", "move", "left"), [(5, BLOCK, 2), (5, SWING, 2), (-1, SWING, 0), (-5, BLOCK, 0)])
def test_a_count_is_paid_from_first_and_stays_between_0_and_the_books(duel_between, gain, move, left):
    assert knives(duel_between(thrower(gain)).close_in().play(move, KICK)) == left


@pytest.mark.rule("duel-45", "duel-41")
def test_luck_adds_to_the_blow_before_it_is_doubled_and_is_spent_even_in_vain(duel_between):
    ann = fighter(moves={SWING: {"double": True}}, boosts={"lucky": {"costs": {"luck": 1}, "modifier": 2}}, **LUCKY)
    duel = boosted(duel_between(ann, target(body=20)).close_in(), SWING, "lucky")
    assert duel.both("body") == (12, 20 - 2 * (4 + 2))
    assert boosted(duel, BLOCK, "lucky").both("attributes")[0] == {"luck": 0}
    assert not any("boost" in order for order in duel.match.request("a").choices)
    with pytest.raises(tachiai.OrderError, match="too few points"):
        boosted(duel, SWING, "lucky")


@pytest.mark.rule("duel-45")
@pytest.mark.parametrize(("guard", "body"), [(3, 12 - (2 * 4 - 3)), (9, 12)])
def test_a_guard_comes_off_last_and_never_heals(duel_between, guard, body):
    ann = target(boosts={"wary": {"costs": {"luck": 2}, "guard": guard}}, **LUCKY)
    duel = duel_between(ann, fighter(moves={KICK: {"double": True}})).close_in()
    assert boosted(duel, BLOCK, "wary", KICK).both("body")[0] == body


@pytest.mark.rule("duel-45")
def test_tactics_free_a_move_from_a_comment_but_not_from_lost_gear(duel_between):
    ann = kicked_to(
        {"only": ["green"], "lose": ["weapon"]}, boosts={"sly": {"costs": {"luck": 1}, "frees": True}}, **LUCKY
    )
    duel = duel_between(ann, target()).close_in().play(BLOCK, KICK)
    with pytest.raises(tachiai.OrderError, match="Only green"):
        duel.match.submit("a", {"move": KICK})
    with pytest.raises(tachiai.OrderError, match="Needs the lost weapon"):
        boosted(duel, SMASH, "sly")
    assert boosted(duel, KICK, "sly").both("body") == (12, 8)


@pytest.mark.rule("duel-45", "duel-23")
@pytest.mark.parametrize(
    ("move", "boost", "refusal"),
    [
        (SMASH, "lucky", "too few points"),
        (KICK, "lucky", "does not go with kick"),
        (SWING, "fate", "no such way"),
        (SWING, [], "no such way"),
    ],
)
def test_a_boost_must_be_the_books_fit_the_move_and_be_paid_on_top_of_it(duel_between, move, boost, refusal):
    boosts = {"lucky": {"costs": {"luck": 1}, "modifier": 1, "on": ["orange", "red"]}}
    duel = duel_between(fighter(moves={SMASH: {"costs": {"luck": 2}}}, boosts=boosts, **LUCKY)).close_in()
    with pytest.raises(tachiai.OrderError, match=refusal):
        boosted(duel, move, boost)


@pytest.mark.rule("duel-45", "duel-4")
def test_a_sealed_boost_is_as_secret_as_its_move(duel_between):
    ann = fighter(boosts={"lucky": {"costs": {"luck": 1}, "modifier": 2}}, **LUCKY)
    seen = []
    for order in ({"move": SWING}, {"move": SWING, "boost": "lucky"}):
        match = duel_between(ann).close_in().match
        match.submit("a", order)
        seen.append([(match.view(viewer), match.events(viewer)) for viewer in ("b", None)])
    assert seen[0] == seen[1]
