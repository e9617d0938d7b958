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


SLING = {
    "pages": {65: {"title": "Slinging", "range": "extended", "redirect": {"to": 35, "from": [57]}}},
    "cells": [{"moves": [54], "against": [62], "page": 65}],
}


def changes(**style):
    plain, book = made(), made(**style)
    return {
        (theirs, own): page
        for theirs, row in book.matrix.items()
        for own, page in row.items()
        if page != plain.matrix[theirs][own]
    }


def test_cells_change_what_they_name_and_nothing_else():
    assert changes(**SLING) == {(62, 54): 65}
    assert changes(cells=[{"moves": [32, 14], "instead_of": [27], "page": 19}]) == {(30, 32): 19, (30, 14): 19}
    assert changes(cells=[{"against": [30], "instead_of": [27], "page": 19}]).keys() == {(30, 32), (30, 14), (30, 6)}


def test_of_two_entries_for_a_cell_the_later_holds():
    cells = [{"moves": [32, 14], "against": [30], "page": 19}, {"moves": [14], "against": [30], "page": 11}]
    assert changes(cells=cells) == {(30, 32): 19, (30, 14): 11}


@pytest.mark.parametrize(
    ("cells", "field", "said"),
    [
        ({"moves": [7], "page": 3}, "cells.0.moves", "7 is not a standard move"),
        ({"against": [66], "page": 3}, "cells.0.against", "66 is not a standard move"),
        ({"moves": [22], "page": 3}, "cells.0.moves", "without move 22"),
        ({"instead_of": [65], "page": 3}, "cells.0.instead_of", "65 is not a standard page"),
        ({"moves": [10], "page": 67}, "cells.0.page", "Page 67 is neither"),
        ({"moves": [10], "against": [56], "page": 3}, "cells.0.page", "No cell fits"),
        ({"moves": [10], "against": [26, 56], "page": 19}, "cells.0.against", "Move 56 is in none"),
        ({"moves": [10, 2], "instead_of": [3], "page": 19}, "cells.0.moves", "Move 2 is in none"),
    ],
)
def test_a_slip_in_cells_is_refused_with_its_place(cells, field, said):
    with pytest.raises(ContentError) as caught:
        made(without=[22], pages=SLING["pages"], cells=[cells])
    [problem] = caught.value.problems
    assert problem.field == field
    assert said in problem.render("en")


@pytest.mark.parametrize(("number", "said"), [(7, "Change it under habits"), (66, "66 is even")])
def test_a_page_of_ones_own_has_an_odd_number_that_is_not_standard(number, said):
    with pytest.raises(ContentError) as caught:
        made(pages={number: {"title": "Odd"}})
    [problem] = caught.value.problems
    assert problem.field == f"pages.{number}"
    assert said in problem.render("en")


@pytest.mark.parametrize(
    ("page", "against", "said"),
    [
        ({"range": "extended"}, 56, "the opponent on page 45, which is at the other range"),
        ({"range": "extended", "redirect": {"to": 35, "from": [45]}, "if": {"on": ["high"]}}, 56, "on page 45"),
        ({"range": "extended", "redirect": {"to": 53, "from": [57]}}, 62, "on page 53"),
        ({"range": "extended", "score": 1}, 62, "move 62 strikes no blow"),
    ],
)
def test_a_cell_that_the_opponents_page_would_contradict_is_warned_of(page, against, said):
    style = {"pages": {65: {"title": "Own"} | page}, "cells": [{"moves": [54], "against": [against], "page": 65}]}
    [warning] = book_from_style(PLAIN | style).warnings
    assert warning.field == "cells.0"
    assert said in warning.render("en")


def test_a_redirect_that_brings_the_opponent_along_is_not_warned_of():
    assert book_from_style(PLAIN | SLING).warnings == ()


def test_a_style_gives_its_book_the_rarer_rules():
    book = made(
        attributes={"luck": 1},
        gear=["helm"],
        boosts={"fluke": {"costs": {"luck": 1}, "guard": 2}},
        moves={36: {"without": {"modifier": -1}, "double": True, "recoil": 1}},
        habits={7: {"if": {"has": ["helm"]}, "otherwise": 41, "effect": {"lose": ["helm"]}}},
    )
    bash, dazed = next(move for move in book.moves if move.page == 36), book.pages[7]
    assert (bash.without.modifier, bash.double, bash.recoil) == (-1, True, 1)
    assert (dazed.condition.has, dazed.otherwise, dazed.effect.lose, dazed.score) == (("helm",), 41, ("helm",), 3)
    assert (book.gear, book.boosts["fluke"].guard) == (("helm",), 2)


def test_traits_add_up_and_the_styles_own_word_comes_last():
    book = made(traits=["furious", "armoured", "brutal"], moves={28: {"modifier": 9}})
    modifiers = {move.page: move.modifier for move in book.moves}
    assert (book.pages[53].score, book.pages[7].score, modifiers[24], modifiers[28]) == (3, 5, 4, 9)
