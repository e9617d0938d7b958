"""Damage, bonuses, healing and height."""

import pytest

from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    DAZED,
    KICK,
    SMASH,
    SWEEP,
    SWING,
    Duel,
    fighter,
    kicked_to,
    target,
)


def damage_of(duel, move):
    """What a's move takes from b, who stands and blocks."""
    before = duel.both("body")[1]
    return before - duel.play(move, BLOCK).both("body")[1]


@pytest.mark.rule("duel-6")
@pytest.mark.parametrize(
    ("score", "modifier", "damage"), [(4, 3, 7), (0, 3, 3), (-2, 3, 1), (4, -3, 1), (3, -3, 0), (-5, 3, 0)]
)
def test_damage_is_score_plus_modifier_and_never_below_0(duel_between, score, modifier, damage):
    duel = duel_between(fighter(moves={SMASH: {"modifier": modifier}}), target(score)).close_in()
    assert damage_of(duel, SMASH) == damage


@pytest.mark.rule("duel-6")
def test_a_page_without_a_score_does_no_damage_whatever_the_modifier(duel_between):
    assert damage_of(duel_between(fighter(height=9)).close_in(), SMASH) == 0


@pytest.mark.rule("duel-6")
def test_each_blow_takes_its_strikers_modifier_and_its_victims_score(duel_between):
    duel = duel_between(target(1, moves={KICK: {"modifier": -9}}), target(5, moves={KICK: {"modifier": 1}}))
    assert duel.close_in().play(SMASH, KICK).both("body") == (12 - (1 + 1), 12 - (5 + 3))


@pytest.mark.rule("duel-6")
def test_a_fighter_who_is_felled_or_disarmed_still_lands_the_same_exchanges_blow(duel_between):
    frail = kicked_to({"score": 5, "lose": ["weapon"]}, body=2)
    assert duel_between(frail, target(4)).close_in().play(SMASH, KICK).both("body") == (-3, 5)


def poised(bonus):
    """A fighter who comes out of the charge on a page with this bonus."""
    return fighter(pages={39: {"bonus": bonus}}, when={CHARGE: 39})


@pytest.mark.rule("duel-9")
@pytest.mark.parametrize(
    ("on", "move", "damage"),
    [([], KICK, 6), (["orange"], SMASH, 9), (["orange"], KICK, 4), (["red", "low"], SWEEP, 6), ([34], KICK, 6)],
)
def test_a_bonus_adds_to_the_moves_that_it_names_or_to_any(duel_between, on, move, damage):
    assert damage_of(duel_between(poised({"amount": 2, "on": on}), target(4)).close_in(), move) == damage


@pytest.mark.rule("duel-9")
def test_a_bonus_lasts_one_exchange(duel_between):
    duel = duel_between(poised({"amount": 2}), target(4)).close_in()
    assert [damage_of(duel, KICK), damage_of(duel, KICK)] == [6, 4]


@pytest.mark.rule("duel-9")
def test_a_bonus_goes_to_the_fighter_whose_page_has_it_and_not_before_the_next_blow(duel_between):
    angry = fighter(pages={DAZED: {"score": 1, "bonus": {"amount": 2}}}, when={KICK: DAZED})
    duel = duel_between(angry, target(1)).close_in()
    assert duel.play(KICK, KICK).both("body") == (11, 11)
    assert duel.play(KICK, KICK).both("body") == (10, 8)


@pytest.mark.rule("duel-9")
def test_a_bonus_alone_is_no_blow(duel_between):
    assert damage_of(duel_between(poised({"amount": 2})).close_in(), KICK) == 0


def mending(body, score, heal):
    """A smash deals 3, and a kick leads to the healing page."""
    pages = {DAZED: {"score": 0}, 43: {"score": score, "heal": heal}}
    return fighter(body=body, pages=pages, when={SMASH: DAZED, KICK: 43})


@pytest.mark.rule("duel-12")
@pytest.mark.parametrize(
    ("score", "heal", "left"), [(None, 2, 11), (None, 5, 12), (4, 5, 10), (8, 5, 6), (9, 5, 0), (11, 5, -2)]
)
def test_healing_comes_after_damage_stops_at_the_maximum_and_never_lifts_the_fallen(duel_between, score, heal, left):
    duel = duel_between(fighter(), mending(12, score, heal)).close_in().play(SMASH, BLOCK).play(KICK, BLOCK)
    assert duel.both("body") == (12, left)


def blows(duel_of, own_height, their_height):
    """The damage of orange +3, red, blue and yellow against a score of 4."""
    duel = duel_of(fighter(height=own_height), target(4, height=their_height, body=99)).close_in()
    return [damage_of(duel, move) for move in (SMASH, SWING, SWEEP, KICK)]


@pytest.mark.rule("duel-13")
@pytest.mark.parametrize("height", [5, 9])
def test_new_edition_gives_the_taller_fighter_1_on_red_moves_whatever_the_gap(new_edition, height):
    assert blows(new_edition, height, 4) == [7, 5, 4, 4]


@pytest.mark.rule("duel-13")
def test_new_edition_takes_nothing_from_the_shorter_fighter(new_edition):
    assert blows(new_edition, 4, 6) == [7, 4, 4, 4]


@pytest.mark.rule("duel-13")
def test_the_new_edition_is_the_default():
    assert blows(Duel, 6, 4) == [7, 5, 4, 4]


@pytest.mark.rule("duel-14")
def test_old_edition_gives_the_taller_fighter_the_gap_on_orange_and_red_moves(old_edition):
    assert blows(old_edition, 6, 4) == [9, 6, 4, 4]


@pytest.mark.rule("duel-14")
def test_old_edition_takes_the_height_gap_from_the_shorter_fighter(old_edition):
    assert blows(old_edition, 4, 6) == [5, 2, 4, 4]
    assert blows(old_edition, 1, 7) == [1, 0, 4, 4]


@pytest.mark.rule("duel-13", "duel-14")
def test_equal_heights_change_nothing(duel_between):
    assert blows(duel_between, 5, 5) == [7, 4, 4, 4]
