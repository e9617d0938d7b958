import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    DAZED,
    ESCAPE,
    KICK,
    LUNGE,
    RETREAT,
    SMASH,
    STANCE,
    WAIT,
    fighter,
    kicked_to,
    target,
)


def may_escape(duel):
    return tuple(ESCAPE in duel.choices(seat) for seat in "ab")


@pytest.mark.rule("duel-16")
def test_nobody_may_escape_at_the_opening(duel_between):
    duel = duel_between()
    assert may_escape(duel) == (False, False)
    with pytest.raises(tachiai.OrderError, match="duel-16"):
        duel.match.submit("a", {"escape": True})


@pytest.mark.rule("duel-16")
def test_going_from_57_to_57_opens_an_escape(duel_between):
    assert may_escape(duel_between().play(WAIT, WAIT)) == (True, True)


@pytest.mark.rule("duel-16")
def test_57_to_57_counts_even_if_the_book_does_not_mark_57_as_extended(duel_between):
    assert may_escape(duel_between(fighter(), fighter(pages={STANCE: {}})).play(WAIT, WAIT)) == (True, True)


@pytest.mark.rule("duel-16")
@pytest.mark.parametrize(
    ("number", "page", "opens"), [(21, {}, True), (23, {}, True), (61, {"range": "extended"}, True), (19, {}, False)]
)
def test_the_pages_that_open_an_escape_are_those_that_the_player_looks_at(duel_between, number, page, opens):
    duel = duel_between(fighter(), kicked_to(page, number)).close_in().play(KICK, BLOCK)
    assert may_escape(duel) == (False, False)
    assert may_escape(duel.play(RETREAT, BLOCK)) == (opens, False)


@pytest.mark.rule("duel-16")
def test_no_extended_page_but_57_opens_an_escape(duel_between):
    duel = duel_between(fighter(), fighter(pages={61: {"range": "extended"}}, when={LUNGE: 61}))
    assert may_escape(duel.play(LUNGE, WAIT)) == (False, True)


@pytest.mark.rule("duel-16")
def test_the_chance_to_escape_passes_if_it_is_not_taken(duel_between):
    assert may_escape(duel_between().play(WAIT, WAIT).close_in()) == (False, False)


@pytest.mark.rule("duel-16")
def test_an_escape_is_sealed_like_a_move_and_comes_before_any_blow(duel_between):
    frail = fighter(pages={35: {"score": 99}}, when={LUNGE: 35})
    duel = duel_between(frail, fighter(moves={LUNGE: {"costs": {"magic": 1}}}, attributes={"magic": 1}))
    seen = duel.play(WAIT, WAIT).match.events("b")
    duel.match.submit("a", {"escape": True})
    assert (duel.match.result, duel.match.events("b")) == (None, seen)
    duel.match.submit("b", {"move": LUNGE})
    assert (duel.winners, duel.fates, duel.both("body")) == (["b"], ("escaped", "standing"), (12, 12))
    assert duel.both("attributes")[1] == {"magic": 1}


def after_wounds(duel_between):
    """Ann, of body 13, takes 5, heals 2 and takes 5 more. Bob, of body 20, takes 1. Then both may escape."""
    ann = fighter(body=13, pages={DAZED: {"score": 2}, 43: {"heal": 2}}, when={SMASH: DAZED, BLOCK: 43})
    duel = duel_between(ann, target(1, body=20)).close_in().play(KICK, SMASH).play(BLOCK, BLOCK).play(BLOCK, SMASH)
    assert duel.both("body") == (5, 19)
    return duel.play(RETREAT, RETREAT).play(WAIT, WAIT)


@pytest.mark.rule("duel-16")
def test_if_both_escape_nobody_wins_or_earns_whoever_clicked_first(duel_between):
    duel = after_wounds(duel_between).play(ESCAPE, ESCAPE)
    assert (duel.winners, duel.fates, duel.experience) == ([], ("escaped", "escaped"), (0, 0))


@pytest.mark.rule("duel-19")
def test_new_edition_earns_half_the_escapers_maximum_body(new_edition):
    assert after_wounds(new_edition).play(ESCAPE, WAIT).experience == (0, 6)


@pytest.mark.rule("duel-20")
def test_old_edition_earns_the_damage_that_the_escaper_took_healed_or_not(old_edition):
    assert after_wounds(old_edition).play(ESCAPE, WAIT).experience == (0, 10)


@pytest.mark.rule("duel-20")
def test_old_edition_earns_nothing_from_an_escaper_who_is_unhurt(old_edition):
    duel = old_edition().play(WAIT, WAIT).play(ESCAPE, WAIT)
    assert (duel.winners, duel.experience) == (["b"], (0, 0))


@pytest.mark.rule("duel-19")
def test_the_log_says_whose_escape_earned_the_half(new_edition):
    [earned] = new_edition().play(WAIT, WAIT).play(ESCAPE, WAIT).events("earned")
    assert (earned["seat"], earned["opponent"], earned["experience"]) == ("b", "a", 6)
