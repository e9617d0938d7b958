import pytest

from tachiai.editor.file_writer import forms_of
from tachiai.editor.spreadsheet_reader import SpreadsheetReader
from tachiai.files.spreadsheets.formats import read_spreadsheet
from tests.editor.models import DATA, FLAT, NESTED


def read(schema, content):
    return SpreadsheetReader.read(schema, read_spreadsheet(content, "file.csv"))


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("schema", [FLAT, NESTED], ids=["flat", "nested"])
def test_a_model_and_its_labels_are_all_that_a_spreadsheet_needs(schema, suffix):
    document = read(schema, forms_of(schema, DATA)[suffix]("en"))
    assert (document.data, document.warnings) == (DATA, ())


def test_a_matrix_has_its_keys_along_the_top_and_down_the_side():
    lines = forms_of(FLAT, DATA)["csv"]("en").decode().splitlines()
    assert lines[lines.index("[fares]") :] == ["[fares]", "from,1,2", "1,0,30", "2,35,", ""]


def test_a_flat_file_passes_over_explanations_and_finds_its_keys_in_any_column():
    document = read(FLAT, b"[stations]\nAs of May\ntitle,,code,checked by\nBay,,07")
    assert (document.data, document.warnings) == ({"stations": {"7": {"title": "Bay"}}}, ())
    assert [cell.text for row in document.rows.values() for cell in row if not document.is_used(cell)] == [
        "As of May",
        "checked by",
    ]


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("[stations]\ncode,title\n7,Bay\n07,Cape", "A4", "given twice"),
        ("[stations]\ncode,title\n,Bay", "A3", "needs its code"),
        ("[stations]\ncoed,title\n7,Bay", "A2", "did you mean code"),
        ('[trains]\nnumber,seats\n1,"a=1, a=2"', "B3", "given twice"),
        ("[trains]\nname,name (en),name (ja)\na,b,c", "C3", "given twice"),
        ("[trains]\nnumber,name / en\n1,a", "B2", "no key"),
        ("[stations]\ncode,title,code\n7,Bay,8", "C2", "given twice"),
        ("[trains]\n[year]", "A2", "no section"),
        ("[fares]\n,1,2\n1,5,6,7", "D3", "no label"),
    ],
)
def test_what_a_flat_file_has_no_place_for_is_refused_at_its_cell(text, cell, cause):
    assert cause in {each.cell: each.message.render("en") for each in read(FLAT, text.encode()).warnings}[cell]
