import random

import pytest

from tachiai.files import conform
from tachiai.games.gamebook.content.books import reach
from tachiai.games.gamebook.content.books.checks import check_pair
from tachiai.games.gamebook.content.books.faults import MissingCell
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.rules.legality import gear_lost_after, options, range_between
from tests.games.gamebook.content.books.tiny import book, errors, move, page

WITH_A_BLUE_MOVE = [move(24), move(36, "blue"), move(50)]


def pair_errors(one, other):
    return [problem.render("en") for problem in check_pair(load_book(one), load_book(other))]


@pytest.mark.rule("duel-5")
def test_a_missing_cell_or_row_that_play_can_reach_is_named():
    found = errors(book(WITH_A_BLUE_MOVE))
    assert list(found) == ["matrix.36", "matrix.24.36"]
    assert "no cell in row 24 for its move 36" in found["matrix.24.36"]


@pytest.mark.parametrize(
    "data",
    [
        book(WITH_A_BLUE_MOVE, {7: page(no=["blue"])}),
        book(WITH_A_BLUE_MOVE, matrix={50: {50: 57}}),
        book([move(24), move(36, needs=["axe"]), move(50)], {7: page(lose=["axe"])}),
        book([move(24), move(36, costs={"magic": 2}), move(50)], attributes={"magic": 1}),
        book(WITH_A_BLUE_MOVE, {7: page(score=1, redirect={"to": 9}), 9: page(only=[24])}),
    ],
    ids=["comment", "range", "gear", "cost", "redirect"],
)
def test_cells_that_play_cannot_reach_may_be_left_out(data):
    assert pair_errors(data, data) == []


@pytest.mark.rule("duel-2")
def test_the_opening_is_extended_whatever_page_57_says():
    assert list(errors(book(pages={57: page()}, matrix={24: {24: 57}}))) == ["matrix.50"]


@pytest.mark.rule("duel-11")
def test_a_dropped_comment_makes_its_cells_reachable():
    assert "matrix.36" in errors(book(WITH_A_BLUE_MOVE, {7: page(only=["green"])}))


@pytest.mark.rule("duel-11")
def test_a_comment_that_bars_every_move_does_not_refuse_the_book():
    assert load_book(book(pages={7: page(no=["red"])})).pages[7].no == ("red",)


@pytest.mark.rule("duel-11")
@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        (book([move(50)]), "page 7 at close range", "no move for that range"),
        (book([move(24), move(50, needs=["axe"])], {7: page(lose=["axe"])}), "page 57 at extended", "lacks: axe"),
        (book([move(24, costs={"ki": 1}), move(50)], attributes={"ki": 3}), "page 7 at close", "lacks: ki"),
        (book([move(24, costs={"ki": 7}), move(50)], attributes={"ki": 10**6}), "page 7 at close", "lacks: ki"),
    ],
    ids=["range", "gear", "cost", "cost-from-plenty"],
)
def test_a_book_that_can_be_left_with_no_move_is_refused(data, place, cause):
    (message,) = errors(data).values()
    assert place in message
    assert cause in message
    assert "duel-11" in message


@pytest.mark.rule("duel-11")
def test_gear_that_is_always_regained_in_time_does_not_refuse_the_book():
    pages = {7: page(lose=["axe"]), 57: page(range="extended", regain=["axe"])}
    data = book([move(24), move(50, needs=["axe"])], pages)
    assert pair_errors(data, data) == []


def test_a_pair_is_refused_for_a_row_that_only_the_other_book_needs():
    dodger = book([move(24), move(50), move(52)], name="Dodger")
    dodger["matrix"] |= {50: {50: 7, 52: 7}, 52: {50: 7, 52: 7}}
    expected = ["matrix.52: Tiny has no matrix row 52, but Dodger can play move 52. It needs cells for moves 50."]
    assert pair_errors(book(), dodger) == pair_errors(dodger, book()) == expected


@pytest.mark.rule("duel-10")
def test_a_pair_is_refused_for_a_redirect_to_a_page_that_the_other_lacks():
    tripper = book(pages={7: page(redirect={"to": 41}), 41: page()}, name="Tripper")
    assert pair_errors(book(), tripper) == [
        "pages.7.redirect.to: Page 7 of Tripper redirects to page 41, which Tiny does not have (duel-10)."
    ]


@pytest.mark.rule("duel-11")
def test_a_pair_is_refused_when_one_book_drags_the_other_to_a_range_without_moves():
    archer = book([move(50)], matrix={50: {50: 57}}, name="Archer")
    (error,) = pair_errors(book(), archer)
    assert "Archer can be left with no move against Tiny, on page 57 at close range" in error


def test_a_book_too_intricate_to_follow_is_refused_with_the_cure(monkeypatch):
    monkeypatch.setattr(reach, "MAX_STEPS", 3)
    assert "Fill in every cell" in errors(book(WITH_A_BLUE_MOVE, {7: page(no=["blue"])}))["matrix"]


def test_many_attributes_do_not_make_a_sound_book_too_intricate():
    spells = [move(number, costs={f"scroll {number}": 1}) for number in range(2, 22, 2)]
    numbers = [24, *range(2, 22, 2)]
    matrix = {50: {50: 7}} | {row: dict.fromkeys(numbers, 57) for row in numbers}
    attributes = {name: 3 for spell in spells for name in spell["costs"]}
    data = book([*WITH_A_BLUE_MOVE, *spells], {7: page(no=["blue"])}, matrix, attributes=attributes)
    assert pair_errors(data, data) == []


def random_book(chance):
    def some(*items):
        return [item for item in items if chance.random() < 0.25]

    numbers, pages = (2, 4, 6, 50, 52), (7, 9, 57, 59)
    moves = [move(number, needs=some("axe"), costs=dict(some(("ki", 1)))) for number in numbers]
    comments = {
        number: page(range="extended" if number > 50 else "close", only=some(*numbers), lose=some("axe"))
        | {"regain": some("axe"), "no": some(2, 50)}
        for number in pages
    }
    matrix = {row: {own: chance.choice(pages) for own in numbers if chance.random() < 0.9} for row in numbers}
    return conform(book(moves, comments, matrix, attributes={"ki": chance.randrange(4)}), Book)


def faults_by_playing_everything(one, other):
    """The first book's missing cells, and whether it can be left with no move."""

    def legal(owner, fighter, at_range):
        number, lost, ki = fighter
        allowed = options(owner, [owner.pages[number]], at_range, lost, {"ki": ki}).legal
        return [each for each in owner.moves if each.page in allowed]

    def after(owner, fighter, own, against):
        number = owner.matrix[against.page].get(own.page)
        return number and (
            number,
            gear_lost_after(owner.pages[number], fighter[1]),
            fighter[2] - own.costs.get("ki", 0),
        )

    positions = [((57, (), one.attributes["ki"]), (57, (), other.attributes["ki"]))]
    seen, cells, stuck = set(positions), set(), False
    for first, second in positions:
        at_range = range_between(one.pages[first[0]], other.pages[second[0]])
        stuck |= not legal(one, first, at_range)
        for own in legal(one, first, at_range):
            for reply in legal(other, second, at_range):
                position = (after(one, first, own, reply), after(other, second, reply, own))
                if not position[0]:
                    cells.add(MissingCell(reply.page, own.page))
                if all(position) and position not in seen:
                    seen.add(position)
                    positions.append(position)
    return cells, stuck


def test_the_search_finds_exactly_what_playing_every_duel_finds():
    chance = random.Random(1)
    for _ in range(150):
        one, other = random_book(chance), random_book(chance)
        faults = reach.reachable_faults(one, other).faults[0]
        cells = {fault for fault in faults if isinstance(fault, MissingCell)}
        assert (cells, len(faults) > len(cells)) == faults_by_playing_everything(one, other)
