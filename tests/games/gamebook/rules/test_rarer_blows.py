"""Second columns, doubling and recoil. Bob is dazed, for a score of 4, by any blow."""

import pytest

from tests.games.gamebook.rules.arena import BLOCK, CLOSE_MOVES, DAZED, KICK, SMASH, SWING, fighter, kicked_to, target
from tests.games.gamebook.rules.melee import Melee, veteran

DISARMED = {"lose": ["weapon"]}


@pytest.mark.rule("duel-38")
def test_the_second_column_counts_from_the_exchange_after_the_weapon_is_lost(duel_between):
    duel = duel_between(kicked_to(DISARMED, moves={SMASH: {"without": {"modifier": -1}}}), target(body=20)).close_in()
    assert duel.play(SMASH, KICK).both("body") == (12, 13)
    assert (SMASH in duel.moves("a"), SWING in duel.moves("a")) == (True, False)
    assert duel.play(SMASH, BLOCK).both("body") == (12, 10)


@pytest.mark.rule("duel-38", "duel-44")
@pytest.mark.parametrize("daggers", [0, 1])
def test_the_second_column_can_need_a_dagger_in_place_of_the_sword(duel_between, daggers):
    moves = {SMASH: {"without": {"modifier": 0, "needs": ["dagger"]}}}
    duel = duel_between(kicked_to(DISARMED, moves=moves, attributes={"dagger": daggers})).close_in()
    assert SMASH in duel.moves("a")
    assert (SMASH in duel.play(BLOCK, KICK).moves("a")) == bool(daggers)


@pytest.mark.rule("duel-38", "duel-24")
def test_a_raise_counts_in_the_second_column_too():
    ann = kicked_to(DISARMED, moves={SMASH: {"without": {"modifier": -1}}})
    duel = Melee(a=veteran(ann, "new", body=1, modifiers={SMASH: 1}), b=target()).close_in()
    assert duel.play(a=BLOCK, b=KICK).play(a=SMASH, b=BLOCK).each("body")["b"] == 12 - (4 - 1 + 1)


@pytest.mark.rule("duel-41")
@pytest.mark.parametrize(
    "ann",
    [
        fighter(moves={SMASH: {"double": True}}),
        fighter(pages={15: {"double": True}}, when={(BLOCK, SMASH): 15}),
        kicked_to({"effect": {"double": True, "on": ["orange"], "lasts": 1}}),
        kicked_to(DISARMED, moves={SMASH: {"without": {"modifier": 3, "double": True}}}),
        kicked_to({"effect": {"double": True, "lasts": 1}}, moves={SMASH: {"double": True}}),
    ],
    ids=["move", "page", "effect", "second column", "two at once"],
)
def test_the_whole_sum_is_doubled_once(duel_between, ann):
    duel = duel_between(ann, target(body=20)).close_in().play(BLOCK, KICK)
    assert duel.play(SMASH, BLOCK).both("body") == (12, 20 - 2 * (4 + 3))


@pytest.mark.rule("duel-41", "duel-35")
def test_doubled_damage_counts_toward_a_critical(duel_between):
    bob = fighter(body=20, pages={DAZED: {"score": 4, "critical": {"at": 8, "no": ["orange"]}}}, when={SWING: DAZED})
    duel = duel_between(fighter(moves={SWING: {"double": True}}), bob).close_in()
    assert duel.play(SWING, BLOCK).moves("b") == CLOSE_MOVES - {SMASH}


@pytest.mark.rule("duel-42")
@pytest.mark.parametrize(("bob", "bodies"), [(target(), (9, 8)), (target(score=-5), (9, 12)), (fighter(), (12, 12))])
def test_recoil_comes_only_with_a_blow_that_lands(duel_between, bob, bodies):
    ann = fighter(moves={KICK: {"recoil": 2}}, pages={25: {"recoil": 1}}, when={(BLOCK, KICK): 25})
    assert duel_between(ann, bob).close_in().play(KICK, BLOCK).both("body") == bodies


@pytest.mark.rule("duel-42", "duel-15")
def test_recoil_can_fell_the_striker_with_the_struck(duel_between):
    duel = duel_between(fighter(body=2, moves={KICK: {"recoil": 2}}), target(body=4)).close_in().play(KICK, BLOCK)
    assert (duel.winners, duel.fates) == ([], ("unconscious", "unconscious"))


@pytest.mark.rule("duel-42", "duel-31")
def test_recoil_is_paid_once_for_two_opponents():
    fight = Melee("bc", a=fighter(attacks=2, moves={KICK: {"recoil": 2}}), b=target(), c=target()).close_in()
    assert fight.play(a=KICK, b=BLOCK, c=BLOCK).each("body") == {"a": 10, "b": 8, "c": 8}


@pytest.mark.rule("duel-37", "duel-38")
@pytest.mark.parametrize(("broken", "armed", "disarmed"), [("weapon", 5, 4), ("dagger", 7, 2)])
def test_an_effect_on_gear_goes_by_what_the_column_in_force_needs(duel_between, broken, armed, disarmed):
    pages = {19: {"effect": {"modifier": -2, "on": [broken], "for_good": True}}, 13: DISARMED}
    moves = {SMASH: {"without": {"modifier": 0, "needs": ["dagger"]}}}
    duel = duel_between(fighter(moves=moves, pages=pages, when={KICK: 19, SWING: 13}), target(body=20)).close_in()
    duel.play(BLOCK, KICK).play(SMASH, SWING).play(SMASH, BLOCK)
    assert [blow["damage"] for blow in duel.events("blow_landed")] == [armed, disarmed]
