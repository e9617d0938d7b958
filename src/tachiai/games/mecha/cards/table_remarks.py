"""Which cells of each of a card's printed tables are remarks."""

from collections.abc import Callable

from tachiai.editor.labels import key_named
from tachiai.editor.place import Place
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.games.mecha.cards.pasted_remarks import (
    Remark,
    as_remarks,
    headed_remarks,
    heads_remarks,
    is_figure,
    prose_past,
    without,
)
from tachiai.games.mecha.cards.printed import BESIDE_THE_RANGES, BY_RANGE, heads_ranges, side_of
from tachiai.games.mecha.cards.ranges import spans

ROLLS = 11
"""The columns of a hit table, with the standard dice."""
Split = tuple[list[Row], list[Remark]]


def weapon_remarks(weapon: Place, pasted: list[Row]) -> Split:
    def is_told(label: Cell) -> bool:
        return key_named(weapon, label.text) not in (None, "note", *BY_RANGE) and not heads_ranges([label])

    is_headed = heads_ranges(pasted[0])
    table, headed = headed_remarks(pasted) if is_headed else (pasted, [])
    width = table[0][-1].column if is_headed else len(spans()) + len(BESIDE_THE_RANGES) + 1
    loose = [cell for row in table for cell in _after_the_values(weapon, row, width, is_headed)]
    said = [*as_remarks(pasted, headed, is_told), *as_remarks(table, loose, is_told)]
    return without(table, loose), said


def _after_the_values(weapon: Place, row: Row, width: int, is_headed: bool) -> list[Cell]:
    """The row of powers ends with a label and its value, so a remark may stand under another column's heading."""
    key = key_named(weapon, row[0].text)
    if key == "note" or row[0].column > 2:
        return row[1:] if key == "note" else row
    if key not in BY_RANGE:
        return []
    labels = [cell for cell in row[1:] if key_named(weapon, cell.text)]
    if labels:
        width = next((cell.column for cell in row if cell.column > labels[-1].column), width)
        return prose_past([row], labels[-1].column) if heads_remarks(labels[-1]) else prose_past([row], width)
    if is_headed:
        return prose_past([row], width)
    word = next((cell for cell in row[1:] if not is_figure(cell) and len(cell.text.strip()) > 1), None)
    is_an_arc = word is not None and key == "hit" and word.column == width
    return prose_past([row], width if word is None or is_an_arc else max(word.column - 1, _last_figure(row)))


def part_remarks(part: Place, pasted: list[Row]) -> Split:
    """A heading that has no figure under it, but prose, is no spot."""
    table, headed = headed_remarks(pasted)
    width = max(_last_figure(row) for row in table)
    body = table if side_of(part, table[0]) else table[1:]
    loose = prose_past([row for row in body if _is_across(part, row)], width)
    loose += prose_past(table[:1], width) if loose and body is not table else []

    def is_told(label: Cell) -> bool:
        return (label.column == 1 and label.row != pasted[0][0].row) or side_of(part, [label]) is not None

    return without(table, loose), [*as_remarks(pasted, headed, is_told), *as_remarks(table, loose, is_told)]


def _last_figure(row: Row) -> int:
    """Of those that follow the label without a break."""
    word = next((cell.column for cell in row[1:] if not is_figure(cell)), row[-1].column + 1)
    return max((cell.column for cell in row[1:] if cell.column < word), default=2)


def _is_across(part: Place, row: Row) -> bool:
    """Whether it is a row of figures, or else only a remark."""
    return bool(side_of(part, row)) or row[0].column > 2 or any(map(is_figure, row[1:2]))


def hit_table_remarks(part: Place, pasted: list[Row], is_a_part: Callable[[Cell], bool]) -> Split:
    """The table is as wide as its rolls' headings, or else as its parts' names and the standard dice make it."""
    table, headed = headed_remarks(pasted)
    sides = [row for row in table if side_of(part, row)]
    named = max((cell.column for row in sides for cell in row if is_a_part(cell)), default=0)
    has_rolls = not side_of(part, table[0]) and any(map(is_figure, table[0][1:2]))
    rolls = _last_figure(table[0]) if has_rolls else ROLLS + 1
    loose = prose_past(sides, max(named, rolls))
    loose += [cell for row in table[1:] if row not in sides for cell in row[heads_remarks(row[0]) :]]

    def is_told(label: Cell) -> bool:
        return side_of(part, [label]) is not None

    return without(sides, loose), [*as_remarks(pasted, headed, is_told), *as_remarks(table, loose, is_told)]


def block_remarks(pasted: list[Row], is_a_value: Callable[[Cell], bool]) -> Split:
    """For cells with no labels. A first row that heads a column of remarks has only headings."""
    table, headed = headed_remarks(pasted)
    if any(map(heads_remarks, pasted[0][1:])):
        table = table[1:]
    width = max((cell.column for row in table for cell in _leading(row, is_a_value)), default=0)
    loose = [cell for cell in prose_past(table, width) if width]
    return without(table, loose), [*as_remarks(pasted, headed, _never), *as_remarks(table, loose, _never)]


def _leading(row: Row, is_a_value: Callable[[Cell], bool]) -> Row:
    return row[: next((index for index, cell in enumerate(row) if not is_a_value(cell)), len(row))]


def _never(_: Cell) -> bool:
    return False
