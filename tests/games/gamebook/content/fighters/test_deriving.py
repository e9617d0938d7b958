import msgspec
import pytest

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.fighters import Style, derive_book
from tests.games.gamebook.content.fighters.positions import move_of


def book_from(text=""):
    return derive_book(msgspec.toml.decode(f'name = "Recruit"\nbody = 12\nheight = 4\n{text}', type=Style))


def test_reach_adds_only_to_swings_and_thrusts_at_range():
    plain, long = book_from(), book_from("reach = 2")
    gains = {move.page: move.modifier - move_of(plain, move.page).modifier for move in long.moves}
    assert {number: gain for number, gain in gains.items() if gain} == {64: 2, 58: 2, 54: 2, 60: 2}


def test_a_shield_does_the_blocking_and_can_be_smashed():
    plain, shielded = book_from(), book_from("shield = true")
    assert (move_of(plain, 26).needs, plain.pages[55].lose) == (("weapon",), ())
    assert (move_of(shielded, 26).needs, shielded.pages[55].lose) == (("shield",), ("shield",))


def test_a_habit_replaces_only_the_keys_that_it_gives():
    page = book_from("habits.7 = { score = 0, heal = 1 }").pages[7]
    assert (page.score, page.heal, page.only) == (0, 1, ("green", "yellow"))


def test_nothing_speaks_of_a_move_that_the_fighter_lacks():
    book = book_from("without = [34, 50]")
    assert not [page for page in book.pages.values() if {"kick", "charge"} & {*page.only, *page.no}]
    assert book.pages[63].bonus is None
    assert move_of(book, 24).x is None
    assert "kick" not in book.words
    assert 34 not in book.matrix[34]


def test_every_number_outside_the_standard_is_named_at_once():
    with pytest.raises(ContentError) as refusal:
        book_from("without = [66]\nmoves.7 = { modifier = 1 }\nhabits.8 = { heal = 1 }")
    assert [problem.field for problem in refusal.value.problems] == ["without.66", "moves.7", "habits.8"]


def test_a_misspelt_key_is_not_ignored():
    with pytest.raises(msgspec.ValidationError, match="modifer"):
        book_from("moves.24 = { modifer = 1 }")
