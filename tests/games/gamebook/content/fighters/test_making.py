import pytest

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.books.checks import check_pair
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.content.fighters.style_reader import book_from_style
from tachiai.games.gamebook.content.fighters.traits import TRAITS
from tachiai.games.gamebook.file_kinds import playable_book
from tests.paths import ROOT

EXAMPLE = (ROOT / "examples" / "style.toml").read_text("utf-8")
PLAIN = {"name": "Plain", "body": 12, "height": 4}


def made(**style):
    return book_from_style(PLAIN | style).book


def problems(text):
    with pytest.raises(ContentError) as caught:
        playable_book(text.encode(), "style.toml")
    return [(text.splitlines()[each.line - 1].split()[0], each.render("en")) for each in caught.value.problems]


def test_the_example_makes_a_book_that_can_meet_a_bundled_one():
    checked = playable_book(EXAMPLE.encode("cp932"), "style.toml")
    assert (len(checked.book.moves), checked.warnings) == (30, ())
    assert check_pair(checked.book, bundled_book("witch")) == []


def test_a_slip_in_a_style_names_its_line():
    (first, meant), (second, trait) = problems(EXAMPLE.replace("shield =", "sheild =").replace('"brutal', '"brutl'))
    assert (first, second) == ("sheild", "traits")
    assert "did you mean shield" in meant
    assert "did you mean brutal" in trait


def test_a_fault_of_the_book_is_shown_in_the_style_that_caused_it():
    [(line, message)] = problems(EXAMPLE.replace("modifier = 1", "x = 24"))
    assert line == "2"
    assert "moves.2.x" in message


@pytest.mark.parametrize("trait", TRAITS)
def test_each_trait_changes_the_book_and_leaves_it_sound(trait):
    checked = book_from_style(PLAIN | {"traits": [trait]})
    assert checked.book != made()
    assert checked.warnings == ()


def test_traits_add_up_and_the_styles_own_word_comes_last():
    book = made(traits=["furious", "armoured", "brutal"], moves={28: {"modifier": 9}})
    modifiers = {move.page: move.modifier for move in book.moves}
    assert (book.pages[53].score, book.pages[7].score, modifiers[24], modifiers[28]) == (3, 5, 4, 9)
