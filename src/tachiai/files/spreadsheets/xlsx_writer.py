"""An xlsx file with a sheet for each section."""

import re
from collections.abc import Mapping
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from tachiai.files.spreadsheets.cells import Lines, Value, column_letters, width_of

# XML cannot keep these characters, so xlsx spells them _x000D_, and must then spell that underscore likewise.
NEEDS_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
LABEL_FONT, LABEL_FILL = Font(bold=True), PatternFill("solid", fgColor="F3E9D2")
NARROWEST, WIDEST = 4, 60


def write_workbook(sheets: Mapping[str, Lines], headers: bool = True) -> bytes:
    """With `headers`, every sheet but the first has its labels in the second row."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, lines in sheets.items():
        sheet, has_header = workbook.create_sheet(title), headers and len(workbook.worksheets) > 1
        widths: dict[int, int] = {}
        for row, line in enumerate(lines, 1):
            for column, value in enumerate(line, 1):
                _fill(sheet.cell(row, column), value, is_label=column == 1 or (has_header and row == 2))
                widths[column] = max(widths.get(column, NARROWEST), 2 + width_of(value))
        for column, width in widths.items():
            sheet.column_dimensions[column_letters(column)].width = min(width, WIDEST)
        sheet.freeze_panes = "B3" if has_header else None
    output = BytesIO()
    workbook.save(output)
    return output.getvalue()


def _fill(cell: Any, value: Value, is_label: bool) -> None:
    if isinstance(value, int):
        cell.value = value
    elif value:
        cell.value = NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        # The type keeps =1+1 from being a formula now, and the format keeps it so when it is edited.
        cell.data_type, cell.number_format = "s", "@"
    if is_label:
        cell.font, cell.fill = LABEL_FONT, LABEL_FILL
