"""The cells of pasted text: a table ruled with `|`, or one that was copied from a page or a spreadsheet."""

import re
from string import ascii_uppercase

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.files.encoding import with_plain_line_endings
from tachiai.files.spreadsheets.cells import Cell, Row, filled_rows
from tachiai.files.spreadsheets.csv_file import read_csv
from tachiai.text.spelling import whole_number

RULE = re.compile("[|｜│]")
UNDERLINE = re.compile(r"[\s:|｜+=-]*---[\s:|｜+=-]*")


def pasted_rows(pasted: str) -> list[Row]:
    """A cell's row is its line, so that a problem can name it."""
    text = with_plain_line_endings(pasted)
    if RULE.search(text):
        return filled_rows(_ruled_rows(text))
    if "\t" in text or text.count(",") + text.count(";") > text.strip().count("\n") + 1:
        return read_csv(text)
    lines = enumerate(text.split("\n"), 1)
    return filled_rows([Cell(0, row, *each) for each in enumerate(line.split(), 1)] for row, line in lines)


def at_their_lines(problems: list[Problem]) -> list[Problem]:
    """Pasted text has lines, and no cells that a reader could find."""
    return [replace(each, cell=None, line=whole_number((each.cell or "").lstrip(ascii_uppercase))) for each in problems]


def _ruled_rows(text: str) -> list[Row]:
    """A row starts with a rule. Pages that were saved as text have each further cell on a line of its own."""
    rows: list[Row] = []
    is_open = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or UNDERLINE.fullmatch(line):
            continue
        texts = RULE.split(line)
        # A rule by itself closes an empty cell.
        starts, ends = not texts[0] and not (is_open and len(line) == 1), len(texts) > 1 and not texts[-1]
        if starts or not (is_open and ends and len(texts) == 2):
            rows.append([])
            is_open = starts
        typed = enumerate(texts[starts : len(texts) - ends], len(rows[-1]) + 1)
        rows[-1] += [Cell(0, number, column, each.strip()) for column, each in typed]
    return rows
