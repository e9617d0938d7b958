"""A spreadsheet's cells that could not be read. A draft carries them, and is not sound until they are discarded."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import Struct

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.cell_reader import CellReader
from tachiai.files import conform
from tachiai.files.limits import MAX_TEXT
from tachiai.files.spreadsheets.cells import Cell
from tachiai.text import LANGUAGES, Message, Name
from tachiai.text.spelling import quotable

UNREAD = "unread"
Content = TypeVar("Content")


class Unread(Struct, frozen=True):
    cell: str
    typed: tuple[str, ...]
    """The rows that were left out because of it."""
    why: Name


def split_off_unread(data: Any) -> tuple[Any, tuple[Unread, ...]]:
    """A file's data, and the unread cells that it carries. Raises ContentError if those are malformed."""
    if not isinstance(data, Mapping) or UNREAD not in data:
        return data, ()
    rest = {key: value for key, value in data.items() if key != UNREAD}
    return rest, conform(data[UNREAD], tuple[Unread, ...], (UNREAD,))


def refusing_unread(load: Callable[[Any], Content]) -> Callable[[Any], Content]:
    """`load`, with an error for each unread cell that the data still carries."""

    def loaded(data: Any) -> Content:
        rest, unread = split_off_unread(data)
        problems = [Problem(_still_unread(each), (UNREAD, index)) for index, each in enumerate(unread)]
        try:
            content = load(rest)
        except ContentError as error:
            raise ContentError([*problems, *error.problems]) from None
        if problems:
            raise ContentError(problems)
        return content

    return loaded


def _still_unread(unread: Unread) -> Message:
    return Message(
        "Cell {cell} of the spreadsheet could not be read: {typed}. Enter it where it belongs, and then discard it.",
        cell=quotable(unread.cell),
        typed=quotable(" / ".join(unread.typed)),
    )


def left_over(document: CellReader, errors: list[Problem]) -> tuple[tuple[Unread, ...], list[str]]:
    """Each error with the cells that it kept out, and then the rows that no error accounts for, such as titles."""
    by_cell = {error.cell: error for error in reversed(errors)}
    typed: dict[str, list[str]] = defaultdict(list)
    others: list[str] = []
    above: list[Cell] = []
    for row in document.rows.values():
        faulty = [cell for cell in row if cell.address in by_cell]
        above = [cell for cell in (*above, *faulty) if cell.sheet_number == row[0].sheet_number]
        kept_out: dict[str | None, list[Cell]] = defaultdict(list)
        for cell in row:
            if cell in faulty or not document.is_used(cell):
                kept_out[_blamed(cell, faulty, above)].append(cell)
        for address, cells in kept_out.items():
            texts = {cell.column: cell.text for cell in (row[0], *cells)}
            # A whole row keeps its empty cells, which show what column each value was in.
            columns = range(1, row[-1].column + 1) if address and len(texts) == len(row) else texts
            line = " | ".join(texts.get(column, "") for column in columns)
            (typed[address] if address else others).extend(in_pieces(line))
    unread = (
        Unread(str(address), tuple(typed[str(address)]), {each: error.message.render(each) for each in LANGUAGES})
        for address, error in reversed(by_cell.items())
    )
    return tuple(unread), others


def in_pieces(line: str) -> list[str]:
    """Each short enough to be one text of a file."""
    return [line[start : start + MAX_TEXT] for start in range(0, len(line), MAX_TEXT)]


def _blamed(cell: Cell, in_its_row: list[Cell], above: list[Cell]) -> str | None:
    """The refused cell that kept this one out: its row's label, or else its column's, or else its block's heading."""
    before = [each for each in in_its_row if each.column <= cell.column]
    over = [each for each in above[-1:] if each.column == 1] or [each for each in above if each.column == cell.column]
    return next((each.address for each in reversed(before or over or above)), None)
