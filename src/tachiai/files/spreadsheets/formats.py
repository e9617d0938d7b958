"""Spreadsheet files of either form. openpyxl is slow to import, so only an xlsx file loads it."""

from collections.abc import Mapping

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.files.encoding import decode_text
from tachiai.files.limits import MAX_BYTES, TOO_LARGE
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.spreadsheets.csv_file import FORMAT_ROW, read_csv
from tachiai.files.spreadsheets.labels import states_format
from tachiai.text import Message

# A zip archive, and the container of xls files and of workbooks with a password.
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Spreadsheet(Struct, frozen=True):
    rows: list[Row]
    doubts: Mapping[Cell, Message] = {}

    @property
    def format(self) -> str | None:
        return next((row[1].text for row in self.rows if states_format(row)), None)


def read_spreadsheet(content: bytes, filename: str) -> Spreadsheet | None:
    """None if the file is text of another kind."""
    if len(content) > MAX_BYTES:
        raise ContentError([Problem(TOO_LARGE)])
    if content.startswith(WORKBOOK_MARKS):
        from tachiai.files.spreadsheets.xlsx_reader import read_workbook

        return Spreadsheet(*read_workbook(content))
    text = decode_text(content)
    is_csv = filename.lower().endswith((".csv", ".tsv")) or FORMAT_ROW.search(text)
    return Spreadsheet(read_csv(text)) if is_csv else None
