"""A spreadsheet's cells, each as the text that was typed in it and the place where it stands."""

from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_VALUES, TOO_MANY_VALUES

Value = str | int
"""What is written to a cell. The empty text leaves it blank."""
Lines = Sequence[Sequence[Value]]


class Cell(Struct, frozen=True, order=True):
    sheet_number: int
    row: int
    column: int
    """Like the row, it counts from 1."""
    text: str = ""
    sheet: str = ""
    formula: str = ""
    """In a workbook, what was typed where the text is only its result."""
    width: int = 1
    """How many columns it covers, which is more than one if it is merged sideways."""

    @property
    def address(self) -> str:
        return f"{self.sheet}{'!' if self.sheet else ''}{column_letters(self.column)}{self.row}"

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()

    def blank_at(self, column: int) -> "Cell":
        return Cell(self.sheet_number, self.row, column, "", self.sheet)


Row = list[Cell]
"""Only the cells that are not blank, and at least one."""


def by_column(cells: Sequence[Cell], columns: Iterable[int]) -> dict[int, Cell]:
    """From left to right. A merged cell also stands in each of these `columns` that it covers."""
    found = {cell.column: cell for cell in cells}
    merged = None
    for column in sorted({*found, *columns}):
        if column in found:
            merged = found[column]
        elif merged and column in merged.columns:
            found[column] = replace(merged, column=column, width=1)
    return dict(sorted(found.items()))


def column_letters(column: int) -> str:
    before, letter = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + letter)


def width_of(value: Value) -> int:
    """In Latin letters."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in str(value))


def filled_rows(rows: Iterable[Iterable[Cell]]) -> list[Row]:
    kept, count = [], 0
    for cells in rows:
        if row := [cell for cell in cells if not cell.is_blank]:
            kept.append(row)
            count += len(row)
        if count > MAX_VALUES:
            raise ContentError([Problem(TOO_MANY_VALUES)])
    return kept
