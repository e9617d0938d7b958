"""Books that use the rarer rules are refused at the start, or can be played on for ever."""

import random

import pytest

import tachiai
from tachiai.files import conform
from tachiai.games.gamebook.content.books.faults import MissingCell
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.reach import reachable_faults
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES
from tests.games.gamebook.content.books.tiny import book, errors, move, page
from tests.games.gamebook.rules.melee import Melee, veteran

pytestmark = pytest.mark.rule("duel-11", "duel-38", "duel-39", "duel-43", "duel-44", "duel-45")

RED_OR_BLUE = [move(24), move(36, "blue"), move(50)]
NO_BLUE = page(no=["blue"])
AXEMAN = book([move(24, needs=["axe"]), move(50)], name="Axeman")
THIEF = book(pages={7: page(inflict={"lose": ["axe"]})}, name="Thief")


def start(*books):
    return tachiai.start("gamebook", {"fighters": {s: {"book": b} for s, b in zip("abc", books, strict=False)}})


@pytest.mark.parametrize(
    "changes",
    [
        {"pages": {7: NO_BLUE | {"if": {"has": ["helm"]}, "otherwise": 9}, 9: page()}},
        {"pages": {7: page(redirect={"to": 9, "always": True}) | {"if": {"has": ["helm"]}}, 9: NO_BLUE}},
        {"pages": {7: NO_BLUE | {"redirect": {"to": 9, "always": True}}, 9: page()}},
        {"pages": {7: NO_BLUE}, "boosts": {"guile": {"costs": {"luck": 1}, "frees": True}}},
        {
            "pages": {7: page(lose=["axe"])},
            "moves": [move(24), move(36, needs=["axe"], without={"modifier": 0, "gear": ["axe"]}), move(50)],
        },
    ],
    ids=["otherwise", "a redirect that fails", "always", "a boost", "a second column"],
)
def test_a_cell_that_only_a_rarer_rule_reaches_is_required(changes):
    assert "matrix.24.36" in errors(book(**{"moves": RED_OR_BLUE, "attributes": {"luck": 1}} | changes))


def test_a_condition_on_the_moves_is_followed_exactly():
    pages = {7: NO_BLUE | {"if": {"on": [50]}, "otherwise": 9}, 9: page()}
    assert start(*[book(RED_OR_BLUE, pages)] * 2).request("a")


@pytest.mark.parametrize(
    "changes",
    [
        {"moves": [move(24, needs=["dagger"]), move(50), move(52, costs={"dagger": 1})]},
        {"pages": {7: page(gain={"dagger": -1})}},
        {"boosts": {"feint": {"costs": {"dagger": 1}, "guard": 1}}},
        {"pages": {7: page(effect={"lose": ["dagger"]})}},
        {"attributes": {"dagger": 0}},
    ],
    ids=["thrown", "dropped", "spent on a boost", "lost", "never there"],
)
def test_a_counted_thing_that_the_only_move_needs_may_not_run_out(changes):
    matrix = {24: {24: 57}, 50: {50: 7, 52: 7}, 52: {50: 7, 52: 7}}
    stabber = {"moves": [move(24, needs=["dagger"]), move(50)], "matrix": matrix, "attributes": {"dagger": 1}}
    assert start(*[book(**stabber)] * 2).request("a")
    (message,) = errors(book(**stabber | changes)).values()
    assert "duel-11" in message


def test_a_second_column_keeps_a_disarmed_fighter_in_play():
    moves = [move(24, needs=["weapon"], without={"modifier": -2}), move(50)]
    assert start(*[book(moves, {7: page(lose=["weapon"], lasts=2)})] * 2).request("a")


def test_a_pair_is_refused_when_one_can_take_the_gear_for_the_others_last_move():
    start(AXEMAN, book())
    with pytest.raises(tachiai.SetupError, match="Axeman needs a move at close range"):
        start(AXEMAN, THIEF)


def test_among_several_a_third_fighter_can_take_it():
    far_thief = book([move(52)], {57: page(range="extended", inflict={"lose": ["axe"]})}, {50: {52: 57}})
    distant = {"matrix": {50: {50: 7}, 52: {50: 57}, 24: {24: 57}}}
    with pytest.raises(tachiai.SetupError, match="Axeman needs a move at close range"):
        start(AXEMAN | distant, book() | distant, far_thief)


@pytest.mark.rule("duel-24")
def test_a_raised_attribute_brings_a_dear_moves_cells_into_reach():
    mage = book([move(24), move(36, costs={"magic": 2}), move(50)], attributes={"magic": 1})
    Melee(a=veteran(mage, "new"), b=book())
    with pytest.raises(tachiai.SetupError, match="its move 36"):
        Melee(a=veteran(mage, "new", body=1, attributes={"magic": 1}), b=book())


def test_a_correction_cannot_take_the_last_of_what_the_only_move_needs():
    stabber = book([move(24, needs=["dagger"]), move(50)], attributes={"dagger": 2})
    fight = Melee("a", a=stabber, b=stabber)
    fight.amend({"a.attribute.dagger": 1})
    with pytest.raises(tachiai.OrderError, match="lacks: dagger"):
        fight.amend({"a.attribute.dagger": 0})


@pytest.mark.rule("duel-34")
@pytest.mark.parametrize(
    ("keys", "cause"),
    [({"inflict": {"lose": ["axe"]}}, "Axeman needs a move at close range"), ({"effect": {"damage": 1}}, "how many")],
)
def test_a_page_that_is_read_out_is_checked_too(keys, cause):
    matrix = {row: {24 if row < 50 else 50: 57} for row in MOVE_NAMES}
    printed = {"name": "Paper", "body": 9, "height": 4}
    match = tachiai.start(
        "gamebook", {"fighters": {"a": {"book": AXEMAN | {"matrix": matrix}}, "b": {"printed": printed}}}
    )
    for seat, order in (("a", {"move": 50}), ("b", {"move": 50}), ("b", {"cells": [7]})):
        match.submit(seat, order)
    with pytest.raises(tachiai.OrderError, match=cause):
        match.submit("b", {"pages": {"b": {"7": keys}}})
    match.submit("b", {"pages": {"b": {"7": {"inflict": {"lose": ["shield"]}}}}})


CLOSE, EXTENDED, PAGES, GEAR = (2, 4, 6), (50, 52, 54), (7, 9, 11, 57, 59), ("axe", "dart")


def random_book(chance):
    """With a whole matrix. Each rule is left out of most books, so that no other hides what it alone reaches."""
    liking = {rule: chance.choice((0, 0, 0.5)) for rule in range(12)}
    # Among several, a book can have holes only if all its comments allow the same moves.
    close, extended = chance.choice([(CLOSE, EXTENDED), (CLOSE[:1], EXTENDED[:1])])

    def some(items, share=0.3):
        return [item for item in items if chance.random() < share]

    def maybe(rule, **keys):
        return keys if chance.random() < liking[rule] else {}

    def random_move(number):
        column = {"modifier": 0, "gear": [chance.choice(GEAR)], "needs": some(GEAR)}
        keys = maybe(0, costs={"dart": 1}) | maybe(1, without=column)
        return move(number, needs=some(GEAR, 0.2), x=chance.choice(extended), **keys)

    def random_page(number):
        keys = maybe(2, lose=some(GEAR), regain=some(GEAR)) | maybe(3, gain={"dart": chance.choice((-1, 1))})
        keys |= maybe(4, effect={"lose": [chance.choice(GEAR)]}) | maybe(5, inflict={"lose": [chance.choice(GEAR)]})
        keys |= maybe(6, inflict={"only": [chance.choice(CLOSE), chance.choice(EXTENDED)], "lasts": 2})
        keys |= maybe(7, redirect={"to": chance.choice(PAGES), "always": True})
        asked = chance.choice([{"has": ["axe"]}, {"opponent_lacks": ["dart"]}, {"on": [2, 50]}, {"against": [4, 52]}])
        keys |= maybe(8, otherwise=chance.choice([each for each in PAGES if each != number]), **{"if": asked})
        keys |= maybe(9, double=True, **{"if": asked})
        only = [chance.choice(close), chance.choice(extended)]
        return page(range="extended" if number > 50 else "close", only=only, **keys)

    boosts = maybe(10, guile={"costs": {"dart": 1}, "frees": True, "on": some(CLOSE)})
    boosts |= maybe(11, luck={"costs": {"dart": 1}, "guard": 1})
    matrix = {row: {own: chance.choice(PAGES) for own in moves} for moves in (CLOSE, EXTENDED) for row in moves}
    moves, pages = list(map(random_move, CLOSE + EXTENDED)), {number: random_page(number) for number in PAGES}
    return book(moves, pages, matrix, attributes={"dart": chance.randint(1, 2)}, boosts=boosts)


def with_every_hole(wholes):
    """The books with only the cells that the check asks for."""
    holed = [whole | {"matrix": {}} for whole in wholes]
    typed = [conform(each, Book) for each in holed]
    pairs = [(one, other) for one in range(len(typed)) for other in range(one)]
    is_growing = True
    while is_growing:
        is_growing = False
        for pair in pairs:
            others = [each for seat, each in enumerate(typed) if seat not in pair]
            found = reachable_faults(typed[pair[0]], typed[pair[1]], bool(others), others).faults
            for seat, cell in ((seat, fault) for seat, faults in zip(pair, found, strict=True) for fault in faults):
                if isinstance(cell, MissingCell):
                    leads_to = wholes[seat]["matrix"][cell.row][cell.column]
                    typed[seat].matrix.setdefault(cell.row, {})[cell.column] = leads_to
                    is_growing = True
    return [data | {"matrix": each.matrix} for data, each in zip(holed, typed, strict=True)]


@pytest.mark.parametrize(
    ("fighters", "seeds"),
    [
        (2, range(40)),
        (3, range(15)),
        pytest.param(2, range(40, 2000), marks=pytest.mark.soak),
        pytest.param(3, range(15, 600), marks=pytest.mark.soak),
    ],
)
def test_books_with_every_hole_that_the_check_allows_never_freeze(fighters, seeds):
    played_with_holes, refusals = 0, []
    for seed in seeds:
        chance = random.Random(seed)
        wholes = [random_book(chance) for _ in range(fighters)]
        books = with_every_hole(wholes)
        try:
            match = start(*books)
        except tachiai.SetupError as refusal:
            refusals.append(str(refusal))
            continue
        played_with_holes += books != wholes
        for _ in range(40):
            for seat in match.seats:
                moves = [order for order in match.request(seat).choices if "move" in order]
                assert moves, seed
                match.submit(seat, chance.choice(moves))
    assert played_with_holes >= len(seeds) // 5
    assert all("duel-11" in refusal for refusal in refusals)
