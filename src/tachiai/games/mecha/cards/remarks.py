"""A column of remarks beside a sheet's blocks, under a heading such as 備考."""

from itertools import pairwise, zip_longest

from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.spreadsheets.labels import HEADING, REMARK_LABELS, plain
from tachiai.text.spelling import fold, whole_number

FIRST_COLUMN = 3
"""The first two have labels and their values."""


def without_remarks(sheet: list[Row]) -> tuple[list[Row], dict[int, Cell]]:
    """The column is the last of its block. One that is headed at the top, and is the last of all, serves the sheet."""
    starts = [index for index, row in enumerate(sheet) if HEADING.fullmatch(fold(row[0].text))]
    is_sheet_wide = any(_heads_remarks(row, [], _last_column(sheet)) for row in sheet[: sum(starts[:1]) + 1])
    bounds = [0, len(sheet)] if is_sheet_wide else [0, *starts[1:], len(sheet)]
    kept: list[Row] = []
    remarks: list[Cell] = []
    for start, end in pairwise(bounds):
        block = sheet[start:end]
        column, is_headed = _last_column(block), False
        for row, below in zip_longest(block, block[1:], fillvalue=Row()):
            if (is_sheet_wide or not is_headed) and _heads_remarks(row, below, column):
                is_headed = True
                kept.append(row[:-1])
            elif is_headed and row[-1].column == column:
                remarks.append(row[-1])
                kept.append(row[:-1])
            else:
                kept.append(row)
    return [row for row in kept if row], {cell.row: cell for cell in remarks}


def _last_column(rows: list[Row]) -> int:
    return max(row[-1].column for row in rows)


def _heads_remarks(row: Row, below: Row, column: int) -> bool:
    """A spot that happens to be called so has a number under it."""
    is_a_spot = any(cell.column == column and whole_number(cell.text) is not None for cell in below)
    return row[-1].column == column >= FIRST_COLUMN and plain(row[-1].text) in REMARK_LABELS and not is_a_spot
