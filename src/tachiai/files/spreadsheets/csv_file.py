"""CSV, with commas, semicolons or tabs."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from tachiai.core.errors import ContentError, Problem
from tachiai.files.document import without_closing_fence
from tachiai.files.spreadsheets.cells import Cell, Lines, Row, Value, filled_rows
from tachiai.text import Message

DELIMITERS = ",;\t"
FORMAT_ROW = re.compile(r'^[,;\t" ]*+(?:format|形式)[" ]*+([,;\t])[" ]*+[\w-]++[/／]', re.IGNORECASE | re.MULTILINE)
# A spreadsheet would run such text. One apostrophe stops that, and is taken off again on reading.
LIKE_A_FORMULA = re.compile(r"'*+\s*+[-=+@＝＋－＠]")
HARMLESS = re.compile(r"[-+][0-9]+|-")


def read_csv(text: str) -> list[Row]:
    """The row that states the format shows the delimiter, and whether the writer puts a space after it."""
    stated = FORMAT_ROW.search(text)
    delimiter = stated[1] if stated else max(DELIMITERS, key=text.count)
    is_spaced = stated is not None and f"{delimiter} " in stated[0]
    return filled_rows(_rows(without_closing_fence(text) if "\n```" in text else text, delimiter, is_spaced))


def _rows(text: str, delimiter: str, is_spaced: bool) -> Iterator[Row]:
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
    line = 1
    try:
        for row, texts in enumerate(reader, 1):
            yield [Cell(0, row, column, unguarded(typed)) for column, typed in enumerate(texts, 1) if typed]
            line = reader.line_num + 1
    except csv.Error:
        message = Message("A quotation mark here is never closed, or has text after it.")
        raise ContentError([Problem(message, line=line)]) from None


def write_csv(lines: Lines) -> bytes:
    """With a BOM, without which Excel takes UTF-8 for the computer's own encoding."""
    output = StringIO()
    csv.writer(output).writerows([_guarded(value) for value in line] for line in lines)
    return output.getvalue().encode("utf-8-sig")


def _guarded(value: Value) -> Value:
    is_risky = isinstance(value, str) and LIKE_A_FORMULA.match(value) and not HARMLESS.fullmatch(value)
    return f"'{value}" if is_risky else value


def unguarded(typed: str) -> str:
    return typed.removeprefix("'") if LIKE_A_FORMULA.match(typed) else typed
