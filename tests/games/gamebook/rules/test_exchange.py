"""From two secret moves to two pages."""

import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    EXTENDED_MOVES,
    KICK,
    LUNGE,
    ON_GUARD,
    RETREAT,
    STANCE,
    SWEEP,
    SWING,
    WAIT,
    fighter,
    kicked_to,
    target,
)


@pytest.mark.rule("duel-1")
def test_a_page_of_your_book_wounds_you_and_binds_your_next_move(duel_between):
    duel = duel_between(fighter(), kicked_to({"score": 2, "only": ["green"]})).close_in().play(KICK, KICK)
    assert duel.both("page") == (ON_GUARD, 19)
    assert duel.both("body") == (12, 10)
    assert (duel.moves("a"), duel.moves("b")) == (CLOSE_MOVES, {BLOCK, RETREAT})


@pytest.mark.rule("duel-1")
def test_you_see_the_opponents_page_and_only_your_own_sheet(duel_between):
    duel = duel_between(fighter(), kicked_to({"title": "Winded", "no": ["red"]})).close_in().play(KICK, KICK)
    fighters = duel.match.view("a")["fighters"]
    assert fighters["b"]["comment"] == {"title": "Winded", "no": ["red"]}
    assert fighters["b"]["sheet"] is None
    assert {line["move"]["page"] for line in fighters["a"]["sheet"]} == CLOSE_MOVES | EXTENDED_MOVES


@pytest.mark.rule("duel-2")
def test_both_start_on_page_57_at_extended_range_with_full_body(duel_between):
    duel = duel_between(fighter(body=9), fighter(body=14))
    assert (duel.both("page"), duel.range, duel.both("body")) == ((57, 57), "extended", (9, 14))
    assert duel.match.result is None


@pytest.mark.rule("duel-2")
def test_the_comment_of_page_57_binds_the_first_move(duel_between):
    duel = duel_between(fighter(pages={STANCE: {"range": "extended", "no": ["black"]}}))
    assert (duel.moves("a"), duel.moves("b")) == ({CHARGE, WAIT}, EXTENDED_MOVES)


@pytest.mark.rule("duel-3")
def test_each_range_has_its_own_moves(duel_between):
    duel = duel_between()
    assert duel.moves("a") == duel.moves("b") == EXTENDED_MOVES
    duel.close_in()
    assert (duel.range, duel.moves("a"), duel.moves("b")) == ("close", CLOSE_MOVES, CLOSE_MOVES)
    duel.play(RETREAT, BLOCK)
    assert (duel.range, duel.moves("a"), duel.moves("b")) == ("extended", EXTENDED_MOVES, EXTENDED_MOVES)


@pytest.mark.rule("duel-3")
def test_with_one_fighter_on_an_extended_page_and_one_on_a_close_page_both_pick_close_moves(duel_between):
    duel = duel_between(fighter(when={CHARGE: STANCE})).close_in()
    assert duel.both("page") == (STANCE, ON_GUARD)
    assert (duel.range, duel.moves("a"), duel.moves("b")) == ("close", CLOSE_MOVES, CLOSE_MOVES)


@pytest.mark.rule("duel-3")
def test_a_long_weapon_scores_at_extended_range(duel_between):
    spear = fighter(moves={LUNGE: {"modifier": 2}})
    duel = duel_between(spear, fighter(pages={35: {"range": "extended", "score": 3}}, when={LUNGE: 35}))
    duel.play(LUNGE, WAIT)
    assert (duel.both("body"), duel.range) == ((12, 7), "extended")


@pytest.mark.rule("duel-4")
def test_nobody_else_can_tell_one_sealed_move_from_another(duel_between):
    charging, waiting = duel_between().match, duel_between().match
    charging.submit("a", {"move": CHARGE})
    waiting.submit("a", {"move": WAIT})
    for viewer in ("b", None):
        assert charging.view(viewer) == waiting.view(viewer)
        assert charging.events(viewer) == waiting.events(viewer)
    assert charging.request("b") == waiting.request("b")


@pytest.mark.rule("duel-4")
def test_a_move_can_be_changed_until_both_are_revealed_together(duel_between):
    duel = duel_between()
    duel.match.submit("a", {"move": CHARGE})
    duel.match.submit("a", {"move": WAIT})
    assert duel.events("moves_revealed") == []
    duel.match.submit("b", {"move": LUNGE})
    assert [event["moves"] for event in duel.events("moves_revealed")] == [{"a": WAIT, "b": LUNGE}]


@pytest.mark.rule("duel-5")
def test_each_page_is_in_its_own_fighters_book_in_the_row_of_the_opponents_move(duel_between):
    pages = {3: {}, 5: {}, 9: {}, 11: {}}
    ann = fighter(pages=pages, when={(SWEEP, SWING): 3, (SWING, SWEEP): 9})
    bob = fighter(pages=pages, when={(SWING, SWEEP): 5, (SWEEP, SWING): 11})
    duel = duel_between(ann, bob).close_in()
    assert duel.play(SWING, SWEEP).both("page") == (3, 5)
    assert duel.play(SWEEP, SWING).both("page") == (9, 11)


@pytest.mark.rule("duel-5")
def test_a_move_that_a_book_lacks_has_00_cells_and_is_never_offered(duel_between):
    book = fighter()
    book["moves"] = [move for move in book["moves"] if move["page"] != SWEEP]
    for row in CLOSE_MOVES:
        book["matrix"][row][SWEEP] = "00"
    duel = duel_between(book).close_in()
    assert duel.moves("a") == CLOSE_MOVES - {SWEEP}
    assert duel.play(KICK, SWEEP).both("page") == (ON_GUARD, ON_GUARD)


def tripper(**redirect):
    """A fighter whose sweep leads to a page with this redirect."""
    return fighter(pages={5: {"redirect": redirect}}, when={(KICK, SWEEP): 5})


def tripped(first_page):
    pages = {13: first_page, 41: {"score": 1, "only": ["green"]}}
    return fighter(pages=pages, when={SWEEP: 13})


@pytest.mark.rule("duel-10")
@pytest.mark.parametrize("score", [5, 0])
def test_a_redirect_replaces_a_score_page_and_all_that_is_on_it(duel_between, score):
    first_page = {"score": score, "no": ["green"], "lose": ["shield"]}
    duel = duel_between(tripper(to=41), tripped(first_page)).close_in().play(SWEEP, KICK)
    assert (duel.both("page"), duel.both("body")) == ((5, 41), (12, 11))
    assert duel.moves("b") == {BLOCK, RETREAT}


@pytest.mark.rule("duel-10")
@pytest.mark.parametrize(
    ("redirect", "first_page", "final"),
    [({}, {}, 13), ({"from": [3, 13]}, {}, 41), ({"from": [3]}, {"score": 2}, 13)],
    ids=["no score", "listed", "not listed"],
)
def test_a_redirect_applies_to_the_pages_that_it_lists_or_else_to_score_pages(
    duel_between, redirect, first_page, final
):
    duel = duel_between(tripper(to=41, **redirect), tripped(first_page)).close_in().play(SWEEP, KICK)
    assert duel.both("page") == (5, final)


@pytest.mark.rule("duel-10")
def test_two_redirects_both_apply_and_never_chain(duel_between):
    pages = {13: {"score": 2, "redirect": {"to": 41}}, 41: {"score": 1, "redirect": {"to": 7}}, 7: {"score": 9}}
    book = fighter(pages=pages, when={SWEEP: 13})
    duel = duel_between(book, book).close_in().play(SWEEP, SWEEP)
    assert (duel.both("page"), duel.both("body")) == ((41, 41), (11, 11))


@pytest.mark.rule("duel-3", "duel-10")
def test_the_range_is_read_from_the_pages_after_a_redirect(duel_between):
    shover = fighter(pages={1: {"range": "extended", "redirect": {"to": 57}}}, when={(KICK, SWEEP): 1})
    duel = duel_between(shover, target()).close_in().play(SWEEP, KICK)
    assert (duel.range, duel.both("body")) == ("extended", (12, 12))


@pytest.mark.rule("duel-10")
def test_books_cannot_meet_if_one_redirects_to_a_page_that_the_other_lacks(duel_between):
    with pytest.raises(tachiai.SetupError, match="redirects to page 41, which Bob does not have"):
        duel_between(tripper(to=41), target())
