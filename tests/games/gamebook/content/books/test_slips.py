"""Cells that look mistyped."""

import pytest

from tachiai.games.gamebook.content.books.slips import Proofreader, is_a_slip_for
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tests.paths import SHARED

KNIGHT = bundled_book("knight")
COLUMNS = sorted(KNIGHT.matrix[4])


def slips_in(book, others, rows=None):
    ranges = {number: page.range for number, page in book.pages.items()}
    found = Proofreader(book.matrix | (rows or {}), ranges, [each.matrix for each in others]).slips()
    return [(each.row, each.column, each.kind) for each in found]


@pytest.mark.parametrize(
    ("row", "column", "page", "kind"),
    [(2, 10, 14, "page"), (2, 10, 71, "page"), (2, 10, 31, "digit"), (4, 26, 61, "range"), (4, 26, 39, "stranger")],
)
def test_one_cell(row, column, page, kind):
    assert slips_in(KNIGHT, [KNIGHT], {row: KNIGHT.matrix[row] | {column: page}}) == [(row, column, kind)]


@pytest.mark.parametrize("others", [[], [KNIGHT]])
@pytest.mark.parametrize(("typed_in", "read_from"), [(COLUMNS[5:], COLUMNS[6:]), (COLUMNS[6:], COLUMNS[5:])])
def test_a_cell_that_is_skipped_or_typed_twice_shifts_the_rest(others, typed_in, read_from):
    shifted = {column: KNIGHT.matrix[4][source] for column, source in zip(typed_in, read_from, strict=False)}
    marked = slips_in(KNIGHT, others, {4: KNIGHT.matrix[4] | shifted})
    [(column, kind)] = [(column, kind) for row, column, kind in marked if row == 4]
    assert kind == "shift"
    assert abs(column - typed_in[0]) <= 2


def test_a_row_that_repeats_its_neighbour():
    assert slips_in(KNIGHT, [KNIGHT], {4: KNIGHT.matrix[2]}) == [(2, 2, "repeat"), (4, 2, "repeat")]


def test_what_a_finger_can_do():
    assert all(is_a_slip_for(typed, 13) for typed in (31, 23, 43, 3, 1))
    assert not any(is_a_slip_for(typed, 13) for typed in (19, 53, 45, 7))


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_book_has_no_marks_beside_the_others(name):
    assert slips_in(bundled_book(name), map(bundled_book, BUNDLED)) == []


def test_a_small_book_with_its_own_numbering_has_no_marks():
    matrix = {2: {2: 71, 4: 73}, 4: {2: 75, 4: 77}}
    assert Proofreader(matrix, dict.fromkeys((71, 73, 75, 77), "close"), [KNIGHT.matrix]).slips() == []


def test_printed_books_have_few_marks():
    books = [playable_book(file.read_bytes(), file.name).book for file in (SHARED / "books").glob("*.json")]
    if not books:
        pytest.skip("needs printed books")
    for book in books:
        others = [each for each in (*books, *map(bundled_book, BUNDLED)) if each is not book]
        assert len(slips_in(book, others)) <= 3
