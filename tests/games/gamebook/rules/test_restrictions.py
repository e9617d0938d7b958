"""Comments, gear and costs."""

import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    KICK,
    LUNGE,
    RETREAT,
    SMASH,
    SWEEP,
    SWING,
    WAIT,
    fighter,
    kicked_to,
)


def after_a_kick(duel_between, page, **more):
    return duel_between(kicked_to(page, **more)).close_in().play(BLOCK, KICK)


@pytest.mark.rule("duel-7")
@pytest.mark.parametrize(
    ("comment", "legal"),
    [
        ({"only": ["green", "yellow"]}, {BLOCK, RETREAT, KICK}),
        ({"only": ["swing"]}, {SWING, SWEEP}),
        ({"only": ["high"]}, {SWING}),
        ({"only": [24, "26"]}, {SMASH, BLOCK}),
        ({"no": ["red", "kick", "low"]}, {SMASH, BLOCK, RETREAT}),
        ({"only": ["green", "swing"], "no": ["jump", "blue"]}, {BLOCK, SWING}),
        ({"no": ["flying"]}, CLOSE_MOVES),
        ({"only": ["flying", "yellow"]}, {KICK}),
    ],
    ids=str,
)
def test_the_next_move_matches_some_only_term_and_no_no_term(duel_between, comment, legal):
    duel = after_a_kick(duel_between, comment)
    assert (duel.moves("a"), duel.moves("b")) == (legal, CLOSE_MOVES)
    assert duel.events("comment_dropped") == []


@pytest.mark.rule("duel-7")
def test_a_comment_binds_one_move_only(duel_between):
    assert after_a_kick(duel_between, {"only": ["green"]}).play(BLOCK, BLOCK).moves("a") == CLOSE_MOVES


@pytest.mark.rule("duel-8")
def test_lost_gear_bars_the_moves_that_need_it_until_a_page_gives_it_back(duel_between):
    pages = {27: {"lose": ["weapon"]}, 55: {"lose": ["shield"]}, 43: {"regain": ["weapon"]}}
    duel = duel_between(fighter(pages=pages, when={KICK: 27, SMASH: 55, SWEEP: 43})).close_in()
    assert duel.play(BLOCK, KICK).moves("a") == {KICK, BLOCK, RETREAT}
    assert duel.moves("b") == CLOSE_MOVES
    assert duel.play(BLOCK, BLOCK).moves("a") == {KICK, BLOCK, RETREAT}
    assert duel.play(BLOCK, SMASH).moves("a") == {KICK, RETREAT}
    assert duel.play(KICK, SWEEP).moves("a") == CLOSE_MOVES - {BLOCK}


@pytest.mark.rule("duel-8")
def test_gear_that_one_page_both_loses_and_regains_is_kept(duel_between):
    duel = after_a_kick(duel_between, {"lose": ["weapon", "shield"], "regain": ["weapon"]})
    assert duel.moves("a") == CLOSE_MOVES - {BLOCK}


@pytest.mark.rule("duel-8")
def test_a_move_needs_all_of_its_gear_however_odd(duel_between):
    duel = after_a_kick(duel_between, {"lose": ["tail"]}, moves={SWEEP: {"needs": ["weapon", "tail"]}})
    assert duel.moves("a") == CLOSE_MOVES - {SWEEP}


@pytest.mark.rule("duel-11")
def test_a_comment_that_leaves_no_move_is_dropped_whole_and_the_log_says_so(duel_between):
    duel = after_a_kick(duel_between, {"only": ["orange"], "no": ["kick"], "lose": ["weapon"]})
    assert duel.moves("a") == {KICK, BLOCK, RETREAT}
    assert [(event["seat"], event["page"]) for event in duel.events("comment_dropped")] == [("a", 19)]


@pytest.mark.rule("duel-11")
def test_a_fighter_disarmed_at_extended_range_where_every_allowed_move_needs_a_weapon_has_a_move(duel_between):
    page = {"range": "extended", "only": ["thrust"], "lose": ["weapon"]}
    duel = duel_between(fighter(pages={59: page}, when={LUNGE: 59})).play(WAIT, LUNGE)
    assert duel.moves("a") == {CHARGE, WAIT}


@pytest.mark.rule("duel-11")
def test_costs_still_hold_when_a_comment_is_dropped(duel_between):
    duel = after_a_kick(duel_between, {"only": [24]}, moves={SMASH: {"costs": {"magic": 2}}}, attributes={"magic": 1})
    assert duel.moves("a") == CLOSE_MOVES - {SMASH}


@pytest.mark.rule("duel-11")
def test_a_book_that_could_still_be_left_without_a_move_is_refused(duel_between):
    armed = {"needs": ["weapon"]}
    with pytest.raises(tachiai.SetupError, match="duel-11"):
        duel_between(kicked_to({"lose": ["weapon"]}, moves={KICK: armed, BLOCK: armed, RETREAT: armed}))


def witch(**attributes):
    spells = {SMASH: {"costs": {"magic": 2}}, SWING: {"costs": {"magic": 1, "scrolls": 1}}}
    return fighter(moves=spells, attributes=attributes)


@pytest.mark.rule("duel-23")
def test_a_move_is_paid_for_even_if_it_misses_and_is_barred_once_it_cannot_be(duel_between):
    duel = duel_between(witch(magic=4, scrolls=1), witch(magic=4, scrolls=1)).close_in().play(SWING, BLOCK)
    assert duel.both("attributes") == ({"magic": 3, "scrolls": 0}, {"magic": 4, "scrolls": 1})
    assert duel.moves("a") == CLOSE_MOVES - {SWING}
    assert duel.play(SMASH, BLOCK).moves("a") == CLOSE_MOVES - {SWING, SMASH}


@pytest.mark.rule("duel-23")
def test_a_move_is_paid_for_when_it_resolves_and_not_when_it_is_sealed(duel_between):
    duel = duel_between(witch(magic=2, scrolls=1)).close_in()
    duel.match.submit("a", {"move": SMASH})
    assert duel.both("attributes")[0]["magic"] == 2
    duel.match.submit("a", {"move": KICK})
    duel.match.submit("b", {"move": KICK})
    assert duel.both("attributes")[0]["magic"] == 2


@pytest.mark.rule("duel-23")
def test_the_last_point_can_be_spent_and_the_next_duel_starts_full(duel_between):
    book = witch(magic=2, scrolls=1)
    assert duel_between(book).close_in().play(SMASH, BLOCK).both("attributes")[0]["magic"] == 0
    assert duel_between(book).close_in().moves("a") == CLOSE_MOVES


@pytest.mark.rule("duel-8")
def test_the_log_tells_only_of_the_gear_that_each_exchange_took_or_gave_back(duel_between):
    pages = {27: {"lose": ["weapon"]}, 55: {"lose": ["shield"]}, 43: {"regain": ["weapon"]}}
    duel = duel_between(fighter(pages=pages, when={KICK: 27, SMASH: 55, SWEEP: 43})).close_in()
    duel.play(KICK, KICK).play(KICK, SMASH).play(KICK, SWEEP)
    changes = [(event["lost"], event["regained"]) for event in duel.events("gear_changed")]
    assert changes == [(["weapon"], []), (["shield"], []), ([], ["weapon"])]
