"""A card and the tables, in every form of file."""

import csv
import json
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from tachiai.cli.app import run
from tachiai.core.errors import ContentError
from tachiai.editor.labels import key_named
from tachiai.files.kinds import file_kinds, understand
from tachiai.files.spreadsheets.labels import spellings
from tachiai.games.mecha.cards.editors import EDITORS
from tachiai.games.mecha.content.bundled import UNITS, bundled
from tachiai.text import Message
from tests.paths import ROOT

EXAMPLES = ROOT / "examples"
CLEAN = (EXAMPLES / "unit.toml").read_text(encoding="utf-8")
WIDE = str.maketrans("0123456789=", "０１２３４５６７８９＝")


def read(content, filename="unit.toml"):
    return understand(content, filename, file_kinds())[1]


SHRIKE = read(CLEAN.encode())


def wide_numbers(text):
    return "\n".join(line if '/1"' in line else line.translate(WIDE) for line in text.split("\n"))


# EUC-JP and plain Shift_JIS have no circled digits, so those who use them spell the mark out.
UNCIRCLED = CLEAN.replace('"③"', "3\ncircled = true").replace('"⑥"', "6, circled = true")
UNCIRCLED = UNCIRCLED.replace('"⑤"', "5, circled = true")
TYPED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Shift_JIS": CLEAN.encode("cp932"),
    "EUC-JP": UNCIRCLED.encode("euc_jp"),
    "EUC-JP with circles": CLEAN.encode("euc_jis_2004"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "full-width": wide_numbers(CLEAN).encode(),
    "dashes": CLEAN.replace('"-"', '"−"', 2).replace('"-"', '"ー"', 2).replace('"-"', '"—"').encode(),
    "letter case": CLEAN.replace("armour", "Armour").replace('"cockpit"', '"COCKPIT"').replace('"T"', '"t"').encode(),
    "spaces": CLEAN.replace("\n", " 　\n\n  ").encode(),
    "title": f"モズのカード\n\n{CLEAN}".encode(),
    "numbers as text": CLEAN.replace("dcp = 5", 'dcp = "5"').replace("[13, 14", "[13.0, 14").encode(),
}


@pytest.mark.parametrize("form", TYPED)
def test_the_example_card_means_the_same_however_it_was_typed_and_saved(form):
    assert read(TYPED[form]).data == SHRIKE.data


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("suffix", ["xlsx", "csv", "toml", "json"])
def test_the_example_card_comes_back_from_each_form(suffix, language):
    assert read(SHRIKE.forms[suffix](language), f"unit.{suffix}").data == SHRIKE.data


@pytest.mark.parametrize("between", [";", "\t"])
def test_a_csv_card_may_have_another_delimiter_a_title_and_decimals(between):
    rows = csv.reader(StringIO(SHRIKE.forms["csv"]("ja").decode("utf-8-sig").replace(",13,", ",13.0,")))
    csv.writer(text := StringIO(), delimiter=between).writerows([["モズ"], [], *rows])
    assert read(text.getvalue().encode("cp932"), "unit.csv").data == SHRIKE.data


@pytest.mark.long
@pytest.mark.parametrize("name", UNITS)
def test_every_bundled_machine_comes_back_from_a_japanese_sheet(name):
    unit = read(json.dumps(bundled(f"units/{name}")).encode(), "unit.json")
    assert read(unit.forms["csv"]("ja"), "unit.csv").data == unit.data


def test_a_faulty_card_names_each_line():
    lines = CLEAN.split("\n")
    with pytest.raises(ContentError) as refusal:
        read(CLEAN.replace("magazines", "magazins").replace('"4×2"', '"4×"').encode())
    expected = [lines.index("magazines = 2") + 1, lines.index('ammunition = "4×2"') + 1]
    assert [each.line for each in refusal.value.problems] == expected


def test_a_map_without_its_format_line_is_not_taken_for_a_character_sheet():
    with pytest.raises(ContentError, match="mecha-map/1"):
        read((EXAMPLES / "map.toml").read_bytes().replace(b'format = "mecha-map/1"', b""))


@pytest.mark.rule("card-71")
def test_an_erratum_that_finds_nothing_is_a_warning_at_the_card_number():
    (warning,) = read(f"card = 71\n{CLEAN}".encode()).warnings
    assert (warning.line, warning.severity) == (1, "warning")
    assert "long_rifle" in warning.render("en")


def tables_with(changes):
    """The Japanese workbook, with the cell to the right of each label changed."""
    workbook = load_workbook(BytesIO(read(b'format = "mecha-rules/1"').forms["xlsx"]("ja")))
    places = []
    for row in workbook.worksheets[0].iter_rows():
        if row[0].value in changes:
            row[0].value, row[1].value = changes[row[0].value]
            places.append(row[0].row)
    workbook.save(saved := BytesIO())
    return saved.getvalue(), places


def test_the_tables_are_edited_in_a_japanese_workbook():
    tables = read(tables_with({"故障（以上）": ("故障(以上)", "１１")})[0], "tables.xlsx")
    assert json.loads(tables.forms["json"]("en")) == {"format": "mecha-rules/1", "fire": {"jam": 11}}


def test_a_workbooks_wrong_value_and_misspelt_label_are_both_named_by_cell():
    content, (first, second) = tables_with({"両手射撃": ("両手射", 1), "同時射撃": ("同時射撃", "many")})
    with pytest.raises(ContentError) as refusal:
        read(content, "tables.xlsx")
    assert [each.cell for each in refusal.value.problems] == [f"基本!A{first}", f"基本!B{second}"]
    assert "両手射撃" in refusal.value.problems[0].render("ja")


def test_a_misspelt_label_is_never_ignored():
    with pytest.raises(ContentError):
        read(tables_with({"両手射撃": ("両手射", 1)})[0], "tables.xlsx")


def groups_in(place):
    if place.kind == "group":
        yield place
    for inner in place.children if place.kind == "group" else [place.entry] if place.kind in ("list", "keyed") else []:
        yield from groups_in(inner)


@pytest.mark.parametrize("kind", EDITORS)
def test_every_field_has_a_label_of_its_own_in_both_languages(kind):
    for group in groups_in(EDITORS[kind].schema.top()):
        for field in group.children:
            assert isinstance(field.label, Message), f"{group.model}.{field.key} needs a line in cards/labels.py"
            assert {key_named(group, label) for label in spellings(field.label)} == {field.key}


def test_check_knows_maps_tells_the_errata_and_writes_a_workbook_once(tmp_path, capsys):
    card, workbook = tmp_path / "card.toml", str(tmp_path / "card.xlsx")
    card.write_text(f"card = 58\n{CLEAN}", encoding="utf-8")
    assert run(["check", str(EXAMPLES / "map.toml")]) == 0
    assert run(["check", str(card), "--output", workbook]) == 0
    assert "Columns: 12, rows: 10" in capsys.readouterr().out
    assert run(["check", workbook, "--output", workbook]) == 1
    assert "already exists" in capsys.readouterr().err
    assert run(["check", workbook]) == 0
    assert "body armour 6" in capsys.readouterr().out
