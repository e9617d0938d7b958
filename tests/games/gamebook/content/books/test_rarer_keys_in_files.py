"""The keys of the rarer rules in every form of file, and in the editor's grids."""

import csv
import json
from io import StringIO
from itertools import chain

import pytest
from msgspec.structs import fields

from tachiai.core.errors import ContentError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.editor.grid import Grid, columns_of
from tachiai.files.kinds import understand
from tachiai.games.gamebook.content.books.model import Boost, Condition, Effect, SecondColumn
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.content.books.writer import book_as_data, book_as_file
from tachiai.games.gamebook.file_kinds import BOOK, playable_book
from tachiai.games.gamebook.web.book_editor import BOOK_EDITOR
from tests.games.gamebook.content.books.every_key import EVERY_KEY
from tests.games.gamebook.content.books.tiny import book, errors, page

pytestmark = pytest.mark.rule("duel-37", "duel-38", "duel-39", "duel-40", "duel-41", "duel-42", "duel-43", "duel-45")

USUAL = [
    *("page", "title", "range", "score", "only", "no", "lasts", "lose", "regain", "heal", "bonus", "bonus on"),
    *("redirect to", "redirect from", "critical at", "critical no", "critical lose", "note", "picture"),
]
EDITOR = BOOK_EDITOR.editor


def test_the_book_of_these_tests_has_every_key():
    data = book_as_data(load_book(EVERY_KEY))
    pages = data["pages"]
    for model, given in (
        (Effect, pages["7"]["effect"] | pages["9"]["effect"]),
        (Effect, pages["7"]["inflict"] | pages["9"]["inflict"]),
        (Condition, pages["7"]["if"]),
        (SecondColumn, data["moves"][1]["without"]),
        (Boost, data["boosts"]["effect"]),
    ):
        assert set(given) == {field.encode_name for field in fields(model)}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("suffix", ["toml", "json", "csv", "xlsx"])
def test_it_comes_back_whole_from_each_form_and_through_the_editor(suffix, language):
    whole = load_book(EVERY_KEY)
    content = book_as_file(whole, suffix, language)
    assert playable_book(content, f"book.{suffix}").book == whole
    draft = EDITOR.edit(EDITOR.open(content, f"book.{suffix}"), ())[1]
    assert playable_book(draft, "book.toml").book == whole


@pytest.mark.parametrize("section", ["moves", "pages", "boosts"])
def test_no_two_columns_have_one_label(section):
    columns = list(chain.from_iterable(columns_of(BOOK_SCHEMA.top().child(section).entry)))
    for language in ("en", "ja"):
        assert len({each.label(language) for each in columns}) == len(columns)


def pages_labels(data):
    rows = list(csv.reader(StringIO(book_as_file(load_book(data), "csv", "en").decode("utf-8-sig"))))
    return rows[[row[:1] for row in rows].index(["[pages]"]) + 1]


def test_a_written_spreadsheet_has_the_usual_columns_first_and_then_those_that_the_book_uses():
    plain, recoiling = pages_labels(book()), pages_labels(book(pages={7: page(recoil=1)}))
    assert plain[: len(USUAL) + 2] == [*USUAL, "effect: name", "effect: lasts"]
    assert recoiling[: len(USUAL) + 3] == [*USUAL, "gain", "double", "recoil"]
    assert sorted(plain) == sorted(recoiling)


def with_pages(lines):
    return f"""\
[book]
format,gamebook/1
name,Tiny
body,9
height,4
[moves]
page,name,category,colour
50,Wait,jump,brown
[matrix]
opponent's move,50
50,57
[pages]
{lines}
""".encode()


@pytest.mark.parametrize(
    "labels",
    [
        "effect: modifier,effect: for good,redirect always",
        "effect.modifier,effect.for_good,redirect.always",
        "Effect Modifier,EFFECT FOR GOOD,Redirect Always",
        "効果：修正値,効果（永続）,常に移す",
    ],
)
def test_labels_are_read_in_any_spelling_and_a_column_of_noes_says_nothing(labels):
    lines = f"page,title,range,{labels}\n57,Stance,extended,0,×,no\n7,Hurt,,−２,○,いいえ"
    pages = playable_book(with_pages(lines), "book.csv").book.pages
    assert (pages[57].effect, pages[57].redirect, pages[7].redirect) == (None, None, None)
    assert pages[7].effect == Effect(modifier=-2, for_good=True)


def test_a_curled_apostrophe_is_the_same_label_and_the_letter_x_is_neither_yes_nor_no():
    lines = "page,title,range,if: opponent’s move,double\n57,Stance,extended,red,{}"
    stance = playable_book(with_pages(lines.format("✔")), "book.csv").book.pages[57]
    assert (stance.condition.against, stance.double) == (("red",), True)
    with pytest.raises(ContentError, match=r"E14.*true or false"):
        playable_book(with_pages(lines.format("X")), "book.csv")


def test_an_effect_with_no_length_is_named_at_the_cell_where_that_should_be_typed():
    with pytest.raises(ContentError) as caught:
        playable_book(with_pages("page,title,range,effect: damage,effect: lasts\n57,Stance,extended,1,"), "book.csv")
    assert [problem.cell for problem in caught.value.problems] == ["E14"]


@pytest.mark.parametrize(
    "typed",
    [
        {"効果": {"修正値": -2, "永続": "はい"}, "反動": 1},
        {"効果：修正値": -2, "effect: for good": True, "RECOIL": 1},
        {"effect": {"for good": True}, "効果：修正値": -2, "反動": 1},
    ],
)
def test_a_text_file_may_have_the_labels_for_keys(typed):
    before = json.dumps(typed)
    loaded = load_book(book(pages={7: page(**typed)}))
    assert (loaded.pages[7].effect, loaded.pages[7].recoil) == (Effect(modifier=-2, for_good=True), 1)
    assert json.dumps(typed) == before


def test_a_boost_and_a_second_column_may_have_them_too():
    data = book(attributes={"運": 2}) | {"ブースト": {"祈り": {"消費": {"運": 1}, "軽減": 2}}}
    data["moves"][0] |= {"第2修正値": -1}
    loaded = load_book(data)
    assert (loaded.boosts, loaded.moves[0].without) == ({"祈り": Boost({"運": 1}, guard=2)}, SecondColumn(-1))


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"効果": {"修正値": "much", "永続": True}}, "効果.修正値"),
        ({"効果：修正値": "much"}, "効果：修正値"),
        ({"effect": {"modifier": 1, "lasts": 1}, "効果：修正値": 2}, "効果：修正値"),
        ({"to": 7}, "to"),
    ],
)
def test_a_mistake_under_a_label_is_named_as_it_was_typed(typed, field):
    assert list(errors(book() | {"pages": {"57": page(), "7": page(**typed)}})) == [f"pages.7.{field}"]


def edited(draft, does, *path, text):
    return EDITOR.edit(draft, [Edit(does, ("pages", *path), tuple(text.split("\n")), ("type", "en"))])[0]


def shown(draft):
    grid = Grid(BOOK_SCHEMA.top(draft.data).child("pages"), "en", unfolded=draft.unfolded)
    return [column.label("en") for column in grid.columns]


def test_rare_columns_are_shown_once_they_are_asked_for_or_used_and_stay_while_they_are_emptied():
    usual = EditorDraft(book_as_data(load_book(book())))
    assert shown(usual) == USUAL[1:]
    asked = edited(usual, "unfold", text="gain")
    assert shown(asked) == [*USUAL[1:], "gain", "double", "recoil"]
    assert shown(edited(asked, "fold", text="gain")) == USUAL[1:]
    pasted = edited(usual, "paste", "7", "title", text="page\trecoil\n7\t2")
    assert shown(pasted) == shown(edited(pasted, "type", "7", "recoil", text="")) == shown(asked)


def test_a_block_without_labels_lands_in_the_columns_that_are_shown():
    draft = edited(EditorDraft(book_as_data(load_book(book()))), "unfold", text="gain")
    assert edited(draft, "paste", "7", "picture", text="\t\tyes\t2").data["pages"]["7"]["recoil"] == 2


def test_a_box_that_is_ticked_and_unticked_leaves_nothing():
    draft = edited(EditorDraft(book_as_data(load_book(book()))), "type", "7", "effect", "for_good", text="true")
    draft = edited(draft, "type", "7", "effect", "for_good", text="false")
    assert playable_book(EDITOR.edit(draft, ())[1], "book.toml").book == load_book(book())


def test_checking_a_book_reads_its_rarer_rules_back():
    def notes(data):
        return [note.render("en") for note in understand(json.dumps(data).encode(), "book.json", [BOOK])[1].notes]

    assert notes(book(pages={7: page(score=1, no=["red"], redirect={"to": 7}, critical={"at": 5})})) == []
    told = "\n".join(notes(EVERY_KEY))
    for words in ("carries: helm", "26, Move 26: Without the weapon", "Page 9, Page: Critical at 6", "Costs 1 luck"):
        assert words in told
