import csv
import zipfile
from datetime import date
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect
from openpyxl import load_workbook

from tachiai.core.errors import ContentError
from tachiai.editor.labels import columns_by_label
from tachiai.games.gamebook.content.books.model import Book, Move, Page
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.content.books.writer import book_as_data, book_as_file
from tachiai.games.gamebook.file_kinds import playable_book
from tests.paths import ROOT

EXAMPLES = ROOT / "examples"
TYPED = """\
[book]
format,gamebook/1
name,槍兵
body,12
height,4
[moves]
page,name,category,colour,modifier,tags
24,Smash,down-swing,orange,-3,"high, heavy"
50,Charge,charge,white
[pages]
page,title,range,score
7,Dazed,,5
57,Stance,extended
[matrix]
,24,36,50
24,57,00
50,,,7
"""
MEANT = {
    "format": "gamebook/1",
    "name": "槍兵",
    "body": 12,
    "height": 4,
    "moves": [
        {
            "page": 24,
            "name": "Smash",
            "category": "down-swing",
            "colour": "orange",
            "modifier": -3,
            "tags": ["high", "heavy"],
        },
        {"page": 50, "name": "Charge", "category": "charge", "colour": "white"},
    ],
    "pages": {7: {"title": "Dazed", "score": 5}, 57: {"title": "Stance", "range": "extended"}},
    "matrix": {24: {24: 57}, 50: {50: 7}},
}


def resaved(change=lambda row: row, **dialect):
    output = StringIO()
    csv.writer(output, **dialect).writerows(map(change, csv.reader(StringIO(TYPED))))
    return output.getvalue()


def edited_workbook(merge=None, **cells):
    workbook = load_workbook(BytesIO(book_as_file(load_book(MEANT), "xlsx", "en")))
    for address, value in cells.items():
        workbook["moves"][address] = value
    if merge:
        workbook["moves"].merge_cells(merge)
    workbook.save(output := BytesIO())
    return output.getvalue()


def problems(content, filename="book.csv"):
    with pytest.raises(ContentError) as caught:
        playable_book(content, filename)
    return {problem.cell: problem.message.render("en") for problem in caught.value.problems}


def test_the_two_examples_are_one_book():
    toml, xlsx = (playable_book((EXAMPLES / name).read_bytes(), name) for name in ("book.toml", "book.xlsx"))
    assert (xlsx.book, xlsx.warnings) == (toml.book, ())


def test_a_workbook_from_before_the_rarer_rules_reads_as_it_did():
    older = playable_book(Path(__file__).with_name("five_sections.xlsx").read_bytes(), "book.xlsx")
    assert older == playable_book((EXAMPLES / "book.toml").read_bytes(), "book.toml")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TYPED, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp")),
        (resaved(delimiter=";"), "utf-8"),
        ("```csv\n" + TYPED.replace(",", ", ") + "```\n", "utf-8"),
        (resaved(delimiter="\t", lineterminator="\r"), "utf-16"),
        (resaved(lambda row: ["", *row, "", ""], quoting=csv.QUOTE_ALL), "utf-8"),
        ("sep=,\nMy book,2nd printing\n\n" + TYPED.replace("\n[", "\n,,\n["), "utf-8"),
        (TYPED.replace(",12", ", 12.0 ").replace("-3", "−３").replace("24", "２４"), "utf-8"),
        (TYPED.replace("[moves]", "【行動】").replace("modifier", "修正値").replace("extended", "遠距離"), "cp932"),
        (TYPED.replace("[book]\n", "").replace("score", "SCORE").replace(", heavy", "、heavy"), "utf-8"),
    ],
)
def test_every_way_of_saving_a_csv_gives_one_book(text, encoding):
    assert playable_book(text.encode(encoding), "book.txt").book == load_book(MEANT)


def test_the_manuals_csv_is_its_small_book():
    manual = (EXAMPLES.parent / "docs/authors/books.md").read_text("utf-8")
    as_csv, as_toml = (manual.partition(f"```{form}\n")[2].partition("```")[0].encode() for form in ("csv", "toml"))
    assert playable_book(as_csv, "book.csv").book == playable_book(as_toml, "book.toml").book


def test_every_problem_names_its_cell():
    text = TYPED.replace("modifier", "modifer").replace("body,12", "body,twelve,13").replace(",,,7", ",,,9")
    found = problems(text.replace("57,Stance", "07,Again\n,Unnumbered\n57,Stance").encode())
    assert list(found) == ["B4", "C4", "E7", "A13", "A14", "D19"]
    assert "did you mean modifier" in found["E7"]
    assert "page 9" in found["D19"]


def new_warnings(text):
    """Those that the small book does not have anyway, by cell."""
    usual = {each.message.template for each in playable_book(TYPED.encode(), "book.csv").warnings}
    found = playable_book(text.encode(), "book.csv").warnings
    return {each.cell: each.message for each in found if each.message.template not in usual}


@pytest.mark.parametrize(
    ("later", "meant", "cells"),
    [
        ("body,9", {"body": 9}, ["B4"]),
        ("height,5\nname (ja),剣士", {"height": 5, "name": {"ja": "剣士"}}, ["B3", "B5"]),
        ("body,12\nattacks,2\nheight", {"attacks": 2}, []),
    ],
)
def test_a_value_that_a_second_block_overrules_is_warned_of_at_its_cell(later, meant, cells):
    text = f"{TYPED}[book]\n{later}"
    assert playable_book(text.encode(), "book.csv").book == load_book(MEANT | meant)
    assert list(new_warnings(text)) == cells
    for message in new_warnings(text).values():
        assert ("later section" in message.render("en"), "後の区分" in message.render("ja")) == (True, True)


@pytest.mark.parametrize(
    ("block", "cells"),
    [
        ("[words]\nheavy,重い", ["A19"]),
        ("[words]\nheavy", ["A19"]),
        ("[moves]\n52,Bolt,spell,white", ["A19"]),
        ("[pages]\nAdded later\n9,Fallen", ["A20"]),
        ("[matrix]\n36,57", ["A19"]),
        ("[words]\nword,name,checked by", []),
        ("[words]", []),
    ],
)
def test_a_lone_row_that_has_no_labels_over_it_is_warned_of_at_its_cell(block, cells):
    assert playable_book((TYPED + block).encode(), "book.csv").book == load_book(MEANT)
    assert list(new_warnings(TYPED + block)) == cells
    for message in new_warnings(TYPED + block).values():
        assert ("not read" in message.render("en"), "読み込" in message.render("ja")) == (True, True)


def test_a_missing_cell_is_named_where_it_should_be_typed():
    assert list(problems(TYPED.replace("24,57,00", "24,,00").encode())) == ["B16"]


def test_an_unclosed_quotation_mark_names_its_line():
    with pytest.raises(ContentError, match=r"^(line )?9\D"):
        playable_book(TYPED.replace("Charge", '"Charge').encode(), "book.csv")


def test_what_a_spreadsheet_made_of_a_cell_is_never_taken_for_what_was_typed():
    found = problems(edited_workbook(B3=date(2024, 3, 5), B4="=A1", C4="#N/A", merge="E3:E4"), "book.xlsx")
    assert list(found) == ["moves!B3", "moves!E3", "moves!B4", "moves!C4"]


def test_numbers_may_be_text_or_decimals_in_a_workbook():
    assert playable_book(edited_workbook(A3="２４", E3=-3.0), "book.xlsx").book == load_book(MEANT)


@pytest.mark.parametrize("name", ["=1+1", "+1+1", "-A1", "@everyone", "'=1+1", "#N/A", "_x0041_", " 012 "])
def test_a_name_stays_text_and_comes_back_unchanged(name):
    book = load_book(MEANT | {"name": name})
    xlsx, text = (book_as_file(book, suffix, "en") for suffix in ("xlsx", "csv"))
    assert load_workbook(BytesIO(xlsx))["book"]["B3"].data_type == "s"
    assert text.decode().splitlines()[2].removeprefix("name,")[0] not in "=+-@"
    assert playable_book(xlsx, "book.xlsx").book.name == playable_book(text, "book.csv").book.name == name


texts = st.text("a7剣 ,;、\"'=:\n[]", min_size=1, max_size=5).filter(str.strip)


@settings(max_examples=25, deadline=None)
@given(texts, st.lists(texts, max_size=3), st.sampled_from(["xlsx", "csv"]), st.sampled_from(["en", "ja"]))
def test_no_word_or_name_is_lost(name, words, suffix, language):
    data = book_as_data(load_book(MEANT)) | {"attributes": {name: 3}, "words": {name: {"ja": name}}, "about": name}
    data["moves"][0] |= {"name": {"en": name, "ja": "打"}, "tags": words, "colour": name}
    data["pages"]["7"] |= {"bonus": {"amount": 0, "on": words}, "redirect": {"to": 7, "from": [7, 9]}}
    book = load_book(data)
    assert playable_book(book_as_file(book, suffix, language), f"book.{suffix}").book == book


def keys_of(shape):
    for field in shape.fields:
        inner = [arm for arm in getattr(field.type, "types", ()) if isinstance(arm, inspect.StructType)]
        yield from ((field.encode_name, *keys) for keys in (keys_of(inner[0]) if inner else [()]))


def test_every_key_of_a_book_has_a_column():
    sections = {("moves",), ("pages",), ("matrix",), ("words",), ("boosts",)}
    top = BOOK_SCHEMA.top()
    for shape, record in ((Book, top), (Move, top.child("moves").entry), (Page, top.child("pages").entry)):
        columns = columns_by_label(record).values()
        assert set(keys_of(inspect.type_info(shape))) - sections <= {column.path for column in columns}


@pytest.mark.parametrize(("filler", "count"), [(b" ", 6_000_000), (b"<c/>", 400_000), (b"<sheet />", 21)])
def test_a_zip_bomb_is_refused(filler, count):
    with zipfile.ZipFile(bomb := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", filler * count)
    assert "once unpacked" in problems(bomb.getvalue(), "book.xlsx")[None]


def test_a_damaged_workbook_is_refused():
    assert "cannot be read" in problems(edited_workbook()[:900], "book.xlsx")[None]


def test_a_cell_that_is_merged_sideways_gives_its_value_to_each_column():
    book = load_book(MEANT | {"matrix": {24: {24: 57}, 50: {50: 7, 52: 7}}})
    workbook = load_workbook(BytesIO(book_as_file(book, "xlsx", "en")))
    last = list(workbook["matrix"].rows)[-1]
    assert [cell.value for cell in last[-2:]] == [7, 7]
    workbook["matrix"].merge_cells(f"{last[-2].coordinate}:{last[-1].coordinate}")
    workbook.save(saved := BytesIO())
    assert playable_book(saved.getvalue(), "book.xlsx").book.matrix[50] == {50: 7, 52: 7}
