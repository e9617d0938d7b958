"""A book typed with the original's own headings and colours is the same book, however it is entered."""

import json
import tomllib

import pytest

import tachiai
from tachiai.core.errors import ContentError
from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import Edit
from tachiai.editor.file_writer import SUFFIXES
from tachiai.games.gamebook.careers.journal import Journal
from tachiai.games.gamebook.content.books.writer import book_as_data, book_as_file
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.games.gamebook.game import GAME
from tachiai.games.gamebook.web.book_editor import BOOK_EDITOR
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    KICK,
    SMASH,
    SWING,
    WAIT,
    Duel,
    fighter,
    kicked_to,
    named,
    setup_of,
    target,
)
from tests.games.gamebook.rules.melee import PaperDuel
from tests.paths import SHARED

TYPED = SHARED / "inputs" / "typed"
CSV = """\
[本]
形式,gamebook/1
名前,鎌使い
体力値,11
身長,6
攻撃数,2
備考,左利き
[行動]
ページ,名前,種別,色,ダメージ修正値,備考,メモ
10,首刈り,払い,赤,1,両手で持つ,雨の日は不可
62,下がる,回避,茶色,-2,,
[ページ]
ページ,題名,距離,スコア,禁止,備考
57,構え,遠距離,,レッド,開始ページ
[対応表]
相手の行動,10,62
10,57,
62,,57
"""
TOML = """\
"形式" = "gamebook/1"
"名前" = "鎌使い"
"体力値" = 11
"身長" = 6
"攻撃数" = 2
"備考" = "左利き"
matrix = { 10 = { 10 = 57 }, 62 = { 62 = 57 } }
[["行動"]]
"ページ" = 10
"名前" = "首刈り"
"種別" = "払い"
"色" = "赤"
"修正値" = 1
"備考" = "両手で持つ\\n雨の日は不可"
[["行動"]]
"ページ" = 62
"名前" = "下がる"
"種別" = "回避"
"色" = "ﾌﾞﾗｳﾝ"
"修正値" = -2
["ページ".57]
"題名" = "構え"
"距離" = "遠距離"
"禁止" = ["赤色"]
"備考" = "開始ページ"
"""
MEANT = {
    "format": "gamebook/1",
    "name": "鎌使い",
    "about": "左利き",
    "body": 11,
    "height": 6,
    "attacks": 2,
    "moves": [
        {"page": 10, "name": "首刈り", "category": "払い", "colour": "red", "modifier": 1},
        {"page": 62, "name": "下がる", "category": "回避", "colour": "brown", "modifier": -2},
    ],
    "pages": {"57": {"title": "構え", "range": "extended", "no": ["red"], "note": "開始ページ"}},
    "matrix": {"10": {"10": 57}, "62": {"62": 57}},
}
MEANT["moves"][0]["note"] = "両手で持つ\n雨の日は不可"
FILES = {
    "book.csv": CSV,
    "older.csv": CSV.replace("体力値", "体力").replace("攻撃数", "攻撃回数").replace("ダメージ修正値", "修正値"),
    "book.toml": TOML,
    "bare.toml": TOML.replace('"体力値"', "体力値").replace('"行動"', "行動"),
    "book.json": json.dumps(tomllib.loads(TOML)),
}


@pytest.mark.parametrize("name", FILES)
def test_the_originals_headings_and_colours_are_read_and_remarks_are_kept(name):
    assert book_as_data(playable_book(FILES[name].encode(), name).book) == MEANT


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_such_a_book_is_written_and_read_back(suffix):
    book = playable_book(CSV.encode(), "book.csv").book
    assert playable_book(book_as_file(book, suffix, "ja"), f"book.{suffix}").book == book


def test_a_mistake_is_named_by_the_key_as_it_was_typed():
    with pytest.raises(ContentError) as refused:
        playable_book(TOML.replace('"体力値" = 11', '"体力値" = "many"').encode(), "book.toml")
    assert [(problem.field, problem.line) for problem in refused.value.problems] == [("体力値", 3)]


def test_a_value_under_both_its_labels_is_refused():
    for name, text in (("book.toml", "body = 9\n" + TOML), ("book.csv", CSV.replace("身長", "体力,9\n身長"))):
        with pytest.raises(ContentError):
            playable_book(text.encode(), name)


@pytest.mark.parametrize("name", FILES)
def test_the_editor_puts_them_in_its_own_columns_and_knows_them_in_a_paste(name):
    data = BOOK_EDITOR.editor.open(FILES[name].encode(), name).data
    assert (data["body"], data["attacks"]) == (11, 2)
    paste = Edit("paste", ("moves", 0, "name"), ("ページ\t備考", "62\t後ろへ"), ("type",))
    assert BOOK_EDITOR.editor.edit(EditorDraft(data), [paste])[0].data["moves"][1]["note"] == "後ろへ"


@pytest.mark.rule("duel-13", "duel-14")
@pytest.mark.parametrize(
    ("edition", "move", "colour", "damage"),
    [("new", SWING, "赤", 4 + 1), ("old", SWING, "赤色", 4 + 2), ("old", SMASH, "オレンジ", 4 + 3 + 2)],
)
def test_height_counts_for_a_colour_in_japanese(edition, move, colour, damage):
    duel = Duel(fighter(height=6, moves={move: {"colour": colour}}), target(), edition=edition)
    assert duel.close_in().play(move, BLOCK).both("body") == (12, 12 - damage)


@pytest.mark.rule("duel-7", "duel-8")
def test_a_page_may_call_colours_kinds_and_gear_by_the_names_that_players_see():
    victim = kicked_to({"only": ["緑", "蹴り"], "lose": ["盾"]}, words={"kick": {"ja": "蹴り", "en": "kick"}})
    assert Duel(victim, fighter()).close_in().play(BLOCK, KICK).moves("a") == {KICK, 16}


@pytest.mark.rule("duel-34")
def test_a_printed_sheet_and_what_is_read_out_may_be_in_japanese():
    duel = PaperDuel("a", height=6, moves={CHARGE: {"colour": "赤"}}).play(CHARGE, WAIT).read("a", 39, 7)
    duel.describe("a", {"a": {39: {}}, "b": {7: {"score": 3, "only": ["蹴り", "赤"], "lose": ["武器"]}}})
    assert (duel.both("body"), duel.moves("b")) == ((12, 10 - (3 + 1 + 1)), {KICK})


@pytest.mark.rule("duel-13", "duel-22")
def test_a_stored_career_whose_book_has_a_colour_in_japanese_still_enters_duels():
    stored = GAME.prepare(setup_of(fighter(height=6), target()), None).setup_data
    stored = json.loads(json.dumps(stored).replace('"red"', '"赤"'))
    rules = GAME.restore(stored, 1)
    sheet = rules.view(rules._opening, "a").fighters["a"].sheet
    assert next(line.height for line in sheet if line.move.page == SWING) == 1

    journal = Journal("gamebook-career/1", "Ann", rules.setup.edition, rules.setup.fighters[0].book, ())
    match = tachiai.start("gamebook", {"fighters": {"a": journal.as_fighter(), "b": {"book": named(target(), "Bob")}}})
    assert journal.is_entered_as(match._rules.setup.fighters[0])


@pytest.mark.skipif(not TYPED.exists(), reason="needs ../shared")
@pytest.mark.parametrize(("name", "note"), [("book-words.csv", True), ("book-colours.csv", False)])
def test_books_as_people_have_typed_them(name, note):
    book = playable_book((TYPED / name).read_bytes(), name).book
    assert (book.body, book.attacks, [move.colour for move in book.moves]) == (12, 1, ["red", "white"])
    assert bool(book.moves[0].note) is note
