from tachiai.editor.spreadsheet_reader import SpreadsheetReader
from tachiai.editor.unread import left_over
from tachiai.files.spreadsheets.formats import read_spreadsheet
from tests.editor.models import FLAT


def test_a_row_that_is_left_out_keeps_its_empty_cells():
    rows = read_spreadsheet(b"[stations]\ncode,title,tracks\n1,Bay,2\n1,,5\n,,6", "file.csv")
    document = SpreadsheetReader.read(FLAT, rows)
    unread, _ = left_over(document, document.located(document.warnings))
    assert [each.typed for each in unread] == [("1 |  | 5",), (" |  | 6",)]
