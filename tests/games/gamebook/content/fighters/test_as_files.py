"""The bundled books and the example meet the same checks as any book that an owner types in."""

from itertools import combinations_with_replacement

import pytest

from tachiai.games.gamebook.content.books.checks import check_pair
from tachiai.games.gamebook.content.books.writer import book_as_toml
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tests.paths import ROOT

EXAMPLE = ROOT / "examples" / "book.toml"


@pytest.fixture(scope="module")
def example():
    return playable_book(EXAMPLE.read_bytes(), EXAMPLE.name)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_book_reads_back_unchanged_and_without_warnings(name):
    checked = playable_book(book_as_toml(bundled_book(name)).encode(), f"{name}.toml")
    assert checked.warnings == ()
    assert checked.book == bundled_book(name)


@pytest.mark.parametrize(("one", "other"), list(combinations_with_replacement(BUNDLED, 2)))
def test_every_pair_of_bundled_books_can_duel(one, other):
    assert check_pair(bundled_book(one), bundled_book(other)) == []


def test_the_example_has_no_warnings_and_can_duel_anyone(example):
    assert example.warnings == ()
    for opponent in (example.book, *map(bundled_book, BUNDLED)):
        assert check_pair(example.book, opponent) == []


def test_the_example_fences_as_the_bundled_books_do(example):
    standard = bundled_book("knight").matrix
    assert example.book.matrix.keys() == standard.keys()
    for their_move, row in example.book.matrix.items():
        assert row.items() <= standard[their_move].items()
