"""The remarks in a pasted table: a column headed 備考 or the like, a row so labelled, or prose past its last column."""

from collections.abc import Callable, Collection, Iterable
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.spreadsheets.labels import REMARK_LABELS, plain
from tachiai.games.mecha.cards.marks import CIRCLES, DASHES, PRODUCT
from tachiai.text.spelling import fold, whole_number

LAST = 10_000
"""The column that a first column of remarks is moved to, so that each row starts with its label."""
BETWEEN = " / "


class Remark(NamedTuple):
    label: str
    """Of the row that it stood in, if that says what it is about."""
    text: str

    def __str__(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


def heads_remarks(cell: Cell) -> bool:
    return plain(cell.text) in REMARK_LABELS


def is_figure(cell: Cell) -> bool:
    text = fold(cell.text)
    is_marked = cell.text.strip() in CIRCLES or bool(PRODUCT.fullmatch(text))
    return whole_number(text) is not None or text in DASHES or is_marked


def with_labels_first(rows: list[Row], is_label: Callable[[Cell], bool]) -> list[Row]:
    """A first column of remarks lasts for as long as the second has the rows' labels."""
    moved, is_first = [], False
    for index, row in enumerate(rows):
        is_heading = heads_remarks(row[0]) and row[0].column == 1 and len(row) > 2
        labelled = rows[index + 1 : index + 2] if is_heading else [row] if is_first else []
        is_first = any(cell.column == 2 and is_label(cell) for each in labelled for cell in each[:2]) and (
            not any(each[0].column == 1 and is_label(each[0]) and not heads_remarks(each[0]) for each in labelled)
        )
        columns = (replace(cell, column=cell.column - 1 or LAST) for cell in row)
        moved.append(sorted(columns, key=lambda cell: cell.column) if is_first else row)
    return moved


def headed_remarks(table: list[Row]) -> tuple[list[Row], list[Cell]]:
    """The table with these columns closed up, and their cells. The last column also has all that is to its right."""
    header = table[0]
    columns = {cell.column for cell in header if heads_remarks(cell) and cell.column > 1}
    if not columns:
        return table, []
    edge = header[-1].column if header[-1].column in columns else LAST
    remarks = [cell for row in table[1:] for cell in row if cell.column in columns or cell.column > edge]
    return _closed_up(
        without(table, [*remarks, *(cell for cell in header if cell.column in columns)]), columns
    ), remarks


def _closed_up(table: list[Row], gone: Collection[int]) -> list[Row]:
    return [
        [replace(cell, column=cell.column - sum(each < cell.column for each in gone)) for cell in row] for row in table
    ]


def prose_past(table: list[Row], width: int) -> list[Cell]:
    """The cells past this column, in each row where they are not all figures."""
    found: list[Cell] = []
    for row in table:
        beyond = [cell for cell in row if cell.column > width]
        found += beyond if not all(map(is_figure, beyond)) else []
    return found


def without(table: list[Row], cells: Iterable[Cell]) -> list[Row]:
    gone = set(cells)
    return [kept for row in table if (kept := [cell for cell in row if cell not in gone])]


def as_remarks(table: list[Row], cells: Collection[Cell], is_told: Callable[[Cell], bool]) -> list[Remark]:
    """One for each row. `is_told` says which rows' labels are worth keeping with them."""
    labels = {(cell.row, cell.text): row[0] for row in table for cell in row}
    in_order = sorted(cells, key=lambda cell: (labels[cell.row, cell.text].row, cell.column))
    return [
        Remark(label.text.strip() if is_told(label) else "", " ".join(cell.text.strip() for cell in said))
        for label, said in groupby(in_order, key=lambda cell: labels[cell.row, cell.text])
    ]


def add_to_note(record: Data, remarks: Iterable[object]) -> None:
    """What the note has already is kept, and is not repeated when a table is pasted again."""
    for remark in filter(None, map(str, remarks)):
        note = str(record.get("note", ""))
        if f"{BETWEEN}{remark}{BETWEEN}" not in f"{BETWEEN}{note}{BETWEEN}":
            record["note"] = f"{note}{BETWEEN}{remark}" if note else remark
