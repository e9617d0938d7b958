"""Reading the rows of a random table, and checking that every roll has exactly one (dice-7)."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.dice.random_tables import TableDice, TableRow, possible_rolls
from tachiai.text import Message
from tachiai.text.spelling import narrow, quotable

ROW = re.compile(r"([0-9]{1,9})(?:\s*[-~〜ーｰ]\s*([0-9]{1,9}))?\s*:")
# A Japanese keyboard's backslash key may give a yen sign.
LINE_BREAK = re.compile(r"[\\¥]n")
MOST_PROBLEMS = 10


class NumberedLine(Struct, frozen=True):
    number: int
    text: str


def numbered_lines(text: str) -> list[NumberedLine]:
    """The lines that are not blank, without the spaces around them."""
    lines = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    return [NumberedLine(number, line.strip()) for number, line in lines if narrow(line).strip()]


def with_line_breaks(text: str) -> str:
    return LINE_BREAK.sub("\n", text)


def read_rows(dice: TableDice, lines: Sequence[NumberedLine], heading: int | None = None) -> tuple[TableRow, ...]:
    """Raises ContentError, whose problems have their lines. `heading` is the line to blame if there are no rows."""
    rolls, rows, problems = possible_rolls(dice), [], []
    line_of: dict[int, int] = {}
    for line in lines:
        row = _row_in(line.text)
        covered = rolls[bisect_left(rolls, row.first) : bisect_right(rolls, row.last)] if row else ()
        if fault := _fault_of(line.text, row, covered, line_of):
            problems.append(Problem(fault, line=line.number, rule="dice-7"))
        elif row:
            rows.append(row)
            line_of |= dict.fromkeys(covered, line.number)
        if len(problems) >= MOST_PROBLEMS:
            break
    # A row that could not be read would be reported again as a gap.
    problems = problems or list(_gaps(rolls, line_of, lines[-1].number if lines else heading))
    if problems:
        raise ContentError(problems[:MOST_PROBLEMS])
    return tuple(rows)


def _row_in(text: str) -> TableRow | None:
    found = ROW.match(narrow(text))
    if not found:
        return None
    result = with_line_breaks(text[found.end() :]).strip()
    return TableRow(int(found[1]), int(found[2] or found[1]), result)


def _fault_of(text: str, row: TableRow | None, covered: Sequence[int], line_of: dict[int, int]) -> Message | None:
    if row is None:
        return Message(
            "A row is a roll, a colon and its result, such as 1:Rain. This is not: {row}", row=quotable(text)
        )
    if row.first > row.last:
        return Message("A range of rolls starts with the lower one: {rolls}.", rolls=_span(row.last, row.first))
    if impossible := [str(end) for end in (row.first, row.last) if end not in covered]:
        return Message("This table's dice cannot give {roll}.", roll=impossible[0])
    if repeated := next((roll for roll in covered if roll in line_of), None):
        return Message("The roll {roll} already has a row, on line {line}.", roll=repeated, line=line_of[repeated])
    return None


def _gaps(rolls: Sequence[int], line_of: dict[int, int], last_line: int | None) -> Iterator[Problem]:
    """A problem for each run of rolls with no row, at the row that follows it."""
    runs = [list(run) for _, run in groupby(rolls, line_of.__contains__)]
    for place, run in enumerate(runs):
        if run[0] not in line_of:
            line = line_of[runs[place + 1][0]] if place + 1 < len(runs) else last_line
            message = Message("There is no row for {rolls}.", rolls=_span(run[0], run[-1]))
            yield Problem(message, line=line, rule="dice-7")


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}-{last}"
