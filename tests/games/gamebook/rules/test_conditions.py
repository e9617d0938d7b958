"""Pages with a condition. Any blow of Ann's puts her on page 3, and dazes Bob unless that page sends him on."""

import pytest

from tests.games.gamebook.rules.arena import BLOCK, CLOSE_MOVES, DAZED, KICK, SMASH, SWEEP, SWING, fighter

BLOWS = (SMASH, SWING, SWEEP, KICK)
pytestmark = pytest.mark.rule("duel-43")


def striker(condition, **page):
    pages = {3: {"if": condition, "redirect": {"to": 41}} | page, 5: {}, 27: {"lose": ["weapon"]}}
    return fighter(
        pages=pages, when={(theirs, own): 3 for own in BLOWS for theirs in CLOSE_MOVES} | {(KICK, BLOCK): 27}
    )


def struck(pages=None, **more):
    pages = {DAZED: {"score": 1}, 41: {"score": 2}, 55: {"score": 0, "lose": ["shield"]}} | (pages or {})
    return fighter(body=99, pages=pages, when={SMASH: 55, SWING: DAZED, SWEEP: DAZED, KICK: DAZED}, **more)


@pytest.mark.parametrize(("move", "page"), [(SWING, 41), (SWEEP, DAZED)])
def test_a_redirect_can_depend_on_the_colour_of_the_strikers_move(duel_between, move, page):
    assert duel_between(striker({"on": ["赤"]}), struck()).close_in().play(move, BLOCK).both("page") == (3, page)


@pytest.mark.parametrize(("reply", "page"), [(BLOCK, 41), (SWEEP, DAZED)])
def test_a_redirect_can_depend_on_the_opponents_move(duel_between, reply, page):
    assert duel_between(striker({"against": ["green"]}), struck()).close_in().play(KICK, reply).both("page")[1] == page


def test_gear_is_judged_as_it_was_before_the_exchange(duel_between):
    duel = duel_between(striker({"opponent_lacks": ["shield"]}), struck()).close_in()
    assert [duel.play(SMASH, SWING).both("page")[1] for _ in range(2)] == [55, 41]


def test_a_redirect_can_depend_on_the_strikers_own_gear(duel_between):
    duel = duel_between(striker({"has": ["weapon"]}), struck()).close_in()
    assert duel.play(KICK, BLOCK).both("page")[1] == 41
    assert duel.play(BLOCK, KICK).play(KICK, BLOCK).both("page")[1] == DAZED


@pytest.mark.parametrize(
    ("gear", "page"),
    [({}, DAZED), ({"gear": ["helm"]}, 41), ({"gear": ["kabuto"], "words": {"kabuto": "Helm"}}, 41)],
)
def test_a_fighter_lacks_what_their_book_never_had(duel_between, gear, page):
    duel = duel_between(striker({"opponent_has": ["helm"]}), struck(**gear)).close_in()
    assert duel.play(KICK, BLOCK).both("page")[1] == page


def test_a_shield_is_a_shield_in_either_language(duel_between):
    bob = struck({55: {"score": 0}}, moves={BLOCK: {"needs": ["盾"]}})
    assert duel_between(striker({"opponent_has": ["shield"]}), bob).close_in().play(KICK, BLOCK).both("page")[1] == 41


@pytest.mark.parametrize(("move", "pages", "bodies"), [(SWING, (3, 41), (11, 95)), (SWEEP, (5, DAZED), (12, 98))])
def test_a_page_whose_condition_fails_gives_way_to_its_other_one(duel_between, move, pages, bodies):
    duel = duel_between(striker({"on": ["red"]}, otherwise=5, double=True, recoil=1), struck()).close_in()
    assert (duel.play(move, BLOCK).both("page"), duel.both("body")) == (pages, bodies)


def test_without_another_page_only_what_the_condition_governs_is_left_out(duel_between):
    ann = striker({"on": ["red"]}, double=True, recoil=1, no=["orange"], inflict={"no": ["blue"], "lasts": 1})
    duel = duel_between(ann, struck()).close_in().play(SWEEP, BLOCK)
    assert (duel.both("body"), duel.moves("a"), duel.moves("b")) == ((12, 98), CLOSE_MOVES - {SMASH}, CLOSE_MOVES)


@pytest.mark.rule("duel-10")
def test_redirects_are_judged_after_the_other_page_is_turned_to(duel_between):
    bob = struck({DAZED: {"score": 1, "if": {"on": ["red"]}, "otherwise": 33}, 33: {}})
    duel = duel_between(striker({"on": ["yellow"]}), bob).close_in()
    assert [duel.play(KICK, reply).both("page")[1] for reply in (SWING, BLOCK)] == [41, 33]
