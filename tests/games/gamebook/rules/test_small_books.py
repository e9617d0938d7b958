"""Only a missing cell that play could reach keeps a match from starting."""

import random

import pytest

import tachiai
from tests.games.gamebook.content.books.tiny import book, move, page
from tests.games.gamebook.rules.melee import Melee

pytestmark = pytest.mark.rule("duel-5", "duel-11")

MOVES = [move(24), move(26, "green"), move(50)]
NO_GREEN_CELLS = {50: {50: 7}, 24: {24: 7}}


def start(*books):
    return tachiai.start("gamebook", {"fighters": {s: {"book": b} for s, b in zip("abc", books, strict=False)}})


def never_green(**more):
    return book(MOVES, {7: page(no=["green"], **more)}, NO_GREEN_CELLS)


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("effect", [{}, {"lasts": 2}, {"score": 1, "critical": {"at": 1, "no": ["white"]}}])
def test_a_move_that_is_always_barred_needs_no_cells(effect, count):
    assert start(*[never_green(**effect)] * count).request("a")


@pytest.mark.parametrize("count", [2, 3])
def test_a_range_that_is_never_reached_needs_no_moves(count):
    distant = book([move(50)], {7: page(lasts=2)}, {50: {50: 57}})
    assert start(*[distant] * count).request("a")


def test_a_book_needs_no_row_for_a_move_that_only_it_has():
    one, other = book([move(50)], matrix={52: {50: 57}}), book([move(52)], matrix={50: {52: 57}})
    assert start(one, other).request("a")
    with pytest.raises(tachiai.SetupError, match="no matrix row 50"):
        start(one, one)


def test_a_critical_that_gets_the_comment_dropped_brings_its_cells_into_reach():
    with pytest.raises(tachiai.SetupError, match="no cell in row 24 for its move 26"):
        start(*[never_green(score=1, critical={"at": 1, "no": ["24"]})] * 2)


def test_comments_from_two_opponents_that_could_conflict_bring_every_cell_into_reach():
    moves = [*MOVES, move(28, "blue"), move(52)]
    pages = {7: page(only=["red"]), 9: page(only=["blue"])}
    rows = {50: {50: 7, 52: 7}, 52: {50: 9, 52: 9}, 24: {24: 7, 28: 7}, 28: {24: 7, 28: 7}}
    torn = book(moves, pages, rows)
    start(torn, torn)
    with pytest.raises(tachiai.SetupError, match="26"):
        start(torn, torn, torn)


def test_a_correction_among_several_cannot_lead_to_a_missing_cell():
    small = book(MOVES, {7: page(no=["green"]), 9: page(only=["red"]), 11: page()}, NO_GREEN_CELLS)
    fight = Melee("ab", a=small, b=small, c=small).play(a=50, b=50, c=50)
    fight.amend({"a.page.c": 9})
    with pytest.raises(tachiai.OrderError, match="26"):
        fight.amend({"a.page.c": 11})


def holed_book(chance):
    def rarely(value, otherwise):
        return value if chance.random() < 0.2 else otherwise

    def some_page(number):
        comment = {"no": chance.choice([[26, 52], [26, 52], [26, 52], [24], [50], []]), "lasts": rarely(2, 1)}
        critical = rarely({"critical": {"at": 1, "no": [chance.choice([24, 50])]}}, {})
        return page(range="extended" if number > 50 else "close", score=1, **comment, **critical)

    moves = [move(24, **rarely({"x": 52}, {})), move(26), move(50), move(52)]
    pages = {number: some_page(number) for number in (7, 9, 57)}
    numbers = [24, 50, *rarely([26], []), *rarely([52], [])]
    return book(moves, pages, {row: {own: chance.choice(list(pages)) for own in numbers} for row in numbers}, body=30)


@pytest.mark.parametrize("count", [2, 3])
def test_a_book_with_holes_that_is_accepted_never_meets_one(count):
    chance, played = random.Random(count), 0
    for _ in range(150):
        try:
            match = start(*[holed_book(chance)] * count)
        except tachiai.SetupError:
            continue
        played += 1
        while match.result is None:
            seat = next(seat for seat in match.seats if match.request(seat))
            match.submit(seat, chance.choice([order for order in match.request(seat).choices if "move" in order]))
    assert played > 10
