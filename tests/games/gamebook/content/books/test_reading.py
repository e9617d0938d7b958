import json
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tachiai.core.errors import ContentError
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.writer import book_as_data, book_as_toml
from tachiai.games.gamebook.content.standard_numbers import MOVE_NAMES, PAGE_TITLES
from tachiai.games.gamebook.file_kinds import playable_book
from tests.games.gamebook.content.books.tiny import TYPED_BOOK, book, errors, move, page
from tests.paths import ROOT


def warnings(data):
    found = playable_book(json.dumps(data).encode(), "book.json").warnings
    return [problem.render("en") for problem in found]


def printed_book():
    """25 moves, 32 pages and all 32 rows, with 00 for the moves that it lacks."""
    owned = sorted(MOVE_NAMES)[7:]
    pages = {number: page(range="extended" if number > 55 else "close") for number in PAGE_TITLES}
    matrix = {
        row: {own: row - 1 if own in owned else "00" for own in MOVE_NAMES if (own >= 50) == (row >= 50)}
        for row in MOVE_NAMES
    }
    return book([move(number) for number in owned], pages, matrix)


def test_a_typed_book_loads_and_00_is_no_cell():
    loaded = playable_book(TYPED_BOOK.encode("cp932"), "槍兵.toml").book
    assert loaded.name == {"ja": "槍兵", "en": "Spearman"}
    assert [(each.page, each.modifier) for each in loaded.moves] == [(24, 3), (50, -1)]
    assert loaded.matrix == {24: {24: 57}, 50: {50: 7}}


def test_a_printed_book_of_25_moves_has_no_warnings():
    assert warnings(printed_book()) == []


def test_a_misspelt_key_and_a_bad_cell_are_reported_together_with_their_lines():
    typed = TYPED_BOOK.replace("modifier = 3", "modifer = 3").replace("50 = 7", "50 = 9")
    with pytest.raises(ContentError) as caught:
        playable_book(typed.encode(), "book.toml")
    assert str(caught.value).splitlines() == [
        "line 11: moves.0.modifer: There is no key modifer; did you mean modifier?",
        "line 34: matrix.50.50: This cell names page 9, which the book does not have.",
    ]


@pytest.mark.rule("duel-7")
def test_terms_match_whatever_their_case_width_or_dash():
    moves = [move(24, "ＯＲＡＮＧＥ", category="Down–Swing", tags=["ｼﾞｬﾝﾌﾟ"]), move(50)]
    loaded = load_book(book(moves, {7: page(only=["Orange ", "down-swing", "ジャンプ", 24.0, "０２４"])}))
    assert loaded.pages[7].only == ("orange", "down-swing", "ジャンプ", "24")
    assert all(loaded.moves[0].matches((term,)) for term in loaded.pages[7].only)


@pytest.mark.parametrize(
    ("data", "field", "reason"),
    [
        (book(format="mecha/1", legs=2), "format", "gamebook/1"),
        (book(body=0), "body", "at least 1"),
        (book(name=" "), "name", "empty"),
        (book(name={"en": "x" * 201}), "name", "too long"),
        (book(attributes={"Magic": 1, "magic": 2}), "attributes", "same word"),
        (book([move(24), move(50), move(24)]), "moves.2.page", "already the number of Move 24"),
        (book([move(24, x=24), move(50)]), "moves.0.x", "extended moves"),
        (book(matrix={50: {50: 7}, 24: {24: 57}, 25: {}}), "matrix.25", "is odd"),
        (book(pages={8: page()}), "pages.8", "is even"),
        (book(pages={9: page(redirect={"to": 40})}), "pages.9.redirect.to", "is even"),
        ([], "", "a table, not a list"),
    ],
)
def test_one_slip_is_one_error_at_its_place(data, field, reason):
    found = errors(data)
    assert list(found) == [field]
    assert reason in found[field]


@pytest.mark.rule("duel-2")
def test_page_57_is_required():
    data = book(matrix={50: {50: 7}, 24: {24: 7}})
    del data["pages"][57]
    assert list(errors(data)) == ["pages.57"]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"pages": {7: page(no=["redd"])}}, "pages.7.no: redd matches no move; did you mean red?"),
        ({"pages": {7: page(bonus={"amount": 1, "on": ["kick"]})}}, "pages.7.bonus.on: kick matches no move."),
        ({"pages": {7: page(lose=["lantern"])}}, "No move needs lantern."),
        (
            {
                "moves": [move(24, needs=["wepon"]), move(50, needs=["weapon"])],
                "pages": {9: page(lose=["weapon"])},
            },
            "moves.0.needs: No page takes wepon away; did you mean weapon?",
        ),
        ({"pages": {9: page(redirect={"to": 41})}}, "only meet books that have a page 41"),
        ({"pages": {57: page()}}, 'Add range = "extended"'),
        ({"moves": [move(24), move(50), move(66, costs={"magic": 1})]}, "costs 1 magic, but the book has 0"),
        ({"moves": [move(24), move(50), move(66, costs={"magic": 1})]}, "Move 66 is not standard"),
        ({"matrix": {50: {50: 7, 52: 7}, 24: {24: 57}}}, "matrix.50.52: These cells are never used"),
        ({"matrix": {50: {50: 7}, 24: {24: 57}, 36: {}}}, "matrix.36: Another book may reach"),
        ({"moves": [move(50)], "matrix": {50: {50: 57}}}, "no move at close range"),
        ({"moves": [move(24, "orange."), move(50)]}, "moves.0.colour: orange. is not a usual colour"),
        ({}, "no rows for them: 2, 4, 6"),
    ],
)
def test_what_cannot_stop_a_duel_against_itself_is_a_warning(changes, expected):
    assert any(expected in warning for warning in warnings(book(**changes)))


texts = st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from('"\\\n'), max_size=8).filter(str.strip)


@given(name=texts, word=texts)
def test_a_written_book_loads_to_an_equal_one(name, word):
    moves = [move(24, word, tags=[word], needs=[word], x=50), move(50), move(52, costs={word: 5})]
    pages = {9: page(title={"ja": name}, bonus={"amount": -2, "on": [word]}, redirect={"to": 7, "from": [9]}, score=0)}
    original = load_book(book(moves, pages, name=name, about=name, attributes={word: 4}, words={word: name}))
    data, toml = book_as_data(original), book_as_toml(original)
    assert load_book(data) == original
    assert playable_book(toml.encode(), "book.toml").book == original
    assert tomllib.loads(toml) == data == json.loads(json.dumps(data))


def test_the_book_in_the_manual_loads():
    manual = (ROOT / "docs/authors/books.md").read_text(encoding="utf-8")
    example = manual.partition("```toml")[2].partition("```")[0]
    assert playable_book(example.encode(), "book.toml").book.body == 12


def test_a_book_is_written_in_the_order_of_its_pages_however_it_was_typed():
    written = book_as_data(load_book(book()))
    assert (list(written["pages"]), list(written["matrix"])) == (["7", "57"], ["24", "50"])
