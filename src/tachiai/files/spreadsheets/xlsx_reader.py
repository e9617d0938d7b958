"""The cells of an xlsx file."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import TOO_MANY_VALUES
from tachiai.files.spreadsheets.cells import Cell, Row, filled_rows
from tachiai.files.spreadsheets.csv_file import unguarded
from tachiai.files.spreadsheets.xlsx_archive import unpacked
from tachiai.text import Message
from tachiai.text.spelling import quotable

# Blank rows and cells count, and formatting can reach a sheet's last row, which is 1,048,576.
MAX_PLACES = 3_000_000
ESCAPED = re.compile("_x([0-9A-Fa-f]{4})_")
UNREADABLE = Message("This workbook cannot be read. Save it as xlsx or CSV, without a password.")
MERGED_RANGE = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
MERGED = Message("This cell is merged with those below it. Unmerge it, and fill in each row.")

# It warns of each feature that it would lose on saving, but nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")

Doubts = dict[Cell, Message]
"""The cells whose text is not what was typed. They matter only if they are used."""


def read_workbook(content: bytes) -> tuple[list[Row], Doubts]:
    doubts: Doubts = {}
    try:
        return filled_rows(_rows(unpacked(content), doubts)), doubts
    except ContentError:
        raise
    # openpyxl meets a damaged file with whatever error its parsing happens to raise.
    except Exception as error:
        raise ContentError([Problem(UNREADABLE)]) from error


def _rows(archive: BytesIO, doubts: Doubts) -> Iterator[Row]:
    shown, typed = (load_workbook(archive, read_only=True, data_only=values) for values in (True, False))
    places = 0
    for number, (sheet, its_formulas) in enumerate(zip(shown.worksheets, typed.worksheets, strict=True)):
        name = quotable(sheet.title) if len(shown.worksheets) > 1 else ""
        merged = _merged_sizes(sheet)
        for results, formulas in zip(_lines(sheet), _lines(its_formulas), strict=True):
            places += len(results) + 1
            if places > MAX_PLACES:
                raise ContentError([Problem(TOO_MANY_VALUES)])
            row = []
            for result, formula in zip(results, formulas, strict=True):
                if formula.value is not None:
                    text, doubt = _reading(result)
                    width, height = merged.get((formula.column, formula.row), (1, 1))
                    doubt = MERGED if height > 1 else doubt
                    source = str(formula.value) if formula.data_type == "f" else ""
                    row.append(Cell(number, formula.row, formula.column, text, name, source, width))
                    doubts |= {row[-1]: doubt} if doubt else {}
            yield row


def _merged_sizes(sheet: Any) -> dict[tuple[int, int], tuple[int, int]]:
    """The width and height of each merged cell, by its column and row."""
    # openpyxl tells of merged cells only by making each of them, which a tiny file could make it do for hours.
    with sheet._get_source() as source:
        ranges: list[Any] = [range_boundaries(each.decode()) for each in MERGED_RANGE.findall(source.read())]
    return {(left, top): (right - left + 1, bottom - top + 1) for left, top, right, bottom in ranges}


def _lines(sheet: Any) -> Any:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    return sheet.iter_rows()


def _reading(result: Any) -> tuple[str, Message | None]:
    value = result.value
    if result.data_type == "e":
        return str(value), Message("This cell holds a spreadsheet's error: {error}", error=quotable(str(value)))
    if value is None and result.data_type == "n":
        return "=", Message("This formula has no saved result. Open the file in a spreadsheet and save it again.")
    if isinstance(value, date | time | timedelta):
        return str(value), Message("The spreadsheet made this a date. Format the cell as text and type it again.")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = ESCAPED.sub(lambda code: chr(int(code[1], 16)), "" if value is None else str(value))
    # A CSV file that is saved as a workbook keeps its apostrophes. A cell that is formatted as text never needed one.
    return text if result.number_format == "@" else unguarded(text), None
