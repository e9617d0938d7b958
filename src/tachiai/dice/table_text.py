"""Random tables as text: for each, a line with its name, a line with its dice, and its rows (dice-7)."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.dice import limits
from tachiai.dice.random_tables import TableRoll, read_table_dice
from tachiai.dice.table_rows import ROW, NumberedLine, numbered_lines, read_rows
from tachiai.text import Message
from tachiai.text.spelling import fold, narrow

ROLL_TABLE = "/roll-table"
"""CCFOLIA's command, which rolls the table that is written under it."""
CODE_FENCE = re.compile(r"```\w*")
BAD_DICE = Message(
    "A table's dice are such as 1D6, 2D6, 1D100, D66, D66A or D66D, with nothing added. They can give up to {limit}.",
    limit=format(limits.MAX_TABLE_ROLL, ","),
)
NO_HEADING = Message("A table starts with its name on one line, and its dice, such as 1D6, on the next.")


class WrittenTable(Struct, frozen=True):
    name: NumberedLine
    dice: str
    rows: str
    """As they were typed, one to a line."""
    roll: TableRoll


def read_tables(text: str) -> list[WrittenTable]:
    """Every table in a text, of which there is at least one. Raises ContentError, whose problems have their lines."""
    lines = _table_lines(text)
    starts = [0, *(place - 1 for place in range(3, len(lines)) if _is_dice_after_a_name(lines, place))]
    if len(starts) > limits.MAX_TABLES:
        message = Message("One text holds up to {limit} tables.", limit=limits.MAX_TABLES)
        raise ContentError([Problem(message, line=lines[starts[limits.MAX_TABLES]].number, rule="dice-7")])
    return [_table_in(lines[start:end]) for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)]


def looks_like_tables(text: str) -> bool:
    """True even of a table with faults, so that they can be told."""
    lines = [line.text for line in _table_lines(text[:2000])[:6]]
    has_a_row = any(ROW.match(narrow(line)) for line in lines[2:])
    return has_a_row and any(read_table_dice(line) for line in lines)


def _table_lines(text: str) -> list[NumberedLine]:
    """Without what a table is wrapped in when it is copied from CCFOLIA or a chat post."""
    lines = numbered_lines(text)
    return [line for line in lines if fold(line.text) != ROLL_TABLE and not CODE_FENCE.fullmatch(line.text)]


def _is_dice_after_a_name(lines: Sequence[NumberedLine], place: int) -> bool:
    return read_table_dice(lines[place].text) is not None and not ROW.match(narrow(lines[place - 1].text))


def _table_in(lines: Sequence[NumberedLine]) -> WrittenTable:
    if len(lines) < 2 or ROW.match(narrow(lines[1].text)):
        raise ContentError([Problem(NO_HEADING, line=lines[0].number if lines else None, rule="dice-7")])
    name, stated, *rows = lines
    if (dice := read_table_dice(stated.text)) is None:
        is_dice_late = bool(rows) and read_table_dice(rows[0].text) is not None
        fault = BAD_DICE if re.search("[0-9]", narrow(stated.text)) and not is_dice_late else NO_HEADING
        raise ContentError([Problem(fault, line=stated.number, rule="dice-7")])
    roll = TableRoll(name.text, dice, read_rows(dice, rows, stated.number))
    return WrittenTable(name, narrow(stated.text).upper(), "\n".join(row.text for row in rows), roll)
