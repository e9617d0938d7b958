"""A weapon's table and a part's hit table, as cards and errata print them."""

from itertools import zip_longest

from msgspec.structs import replace

from tachiai.editor.cell_reader import CellReader, spread
from tachiai.editor.labels import key_named, place_named, steps_of
from tachiai.editor.place import Place
from tachiai.editor.updates import put
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.labels import plain, spellings
from tachiai.games.mecha.cards.labels import RANGE
from tachiai.games.mecha.cards.ranges import range_column, range_heading, spans
from tachiai.games.mecha.cards.vocabulary import id_meant, spots_meant
from tachiai.games.mecha.content.synonyms import JOINT_OF
from tachiai.text import Message
from tachiai.text.spelling import quotable

BESIDE_THE_RANGES = ("shots", "ammunition", "arc")
BY_RANGE = ("hit", "power")


def heads_ranges(row: Row) -> bool:
    return plain(row[0].text) in spellings(RANGE)


def take_weapon(reader: CellReader, weapon: Place, rows: list[Row]) -> list[Row]:
    """Gives back the rows that are no part of the printed table."""
    columns: dict[int, int | Place | None] | None = None
    others = []
    for row in rows:
        key = key_named(weapon, row[0].text)
        if heads_ranges(row):
            reader.use(*row)
            columns = {cell.column: _heading(reader, weapon, cell) for cell in row[1:]}
        elif key in BY_RANGE and (columns is not None or len(row) > len(spans()) + 1):
            _take_line(reader, weapon.child(str(key)), row, columns or _usual_columns(weapon, row[0]))
        else:
            others.append(row)
    return others


def _usual_columns(weapon: Place, label: Cell) -> dict[int, int | Place | None]:
    headings: list[int | Place | None] = [*range(len(spans())), *map(weapon.child, BESIDE_THE_RANGES)]
    return dict(enumerate(headings, label.columns.stop))


def _heading(reader: CellReader, weapon: Place, cell: Cell) -> int | Place | None:
    if (column := range_column(cell.text)) is not None:
        return column
    if not any(character.isdigit() for character in cell.text):
        return reader.follow(weapon, cell)
    known = [range_heading(column, "en") for column in range(len(spans()))]
    message = Message("{heading} is not one of the ranges: {ranges}", heading=quotable(cell.text), ranges=known)
    reader.refuse(cell, message)
    return None


def _take_line(reader: CellReader, line: Place, row: Row, columns: dict[int, int | Place | None]) -> None:
    """The corner of the table has a label among its values: 破壊力 stands in the row of the powers."""
    assert line.parent
    reader.locate(line, row[0])
    ranges = [column for column, heading in columns.items() if isinstance(heading, int)]
    cells = iter(by_column(row[1:], ranges).values())
    for cell in cells:
        if (field := place_named(line.parent, cell.text)) and field.key not in BY_RANGE:
            value = next((each for each in cells if each.column not in cell.columns), cell.blank_at(cell.column + 1))
            reader.use(cell)
            reader.take(field, value)
        elif cell.column not in columns:
            reader.refuse_unlabelled([cell])
        elif isinstance(heading := columns[cell.column], int):
            reader.take_column(line, heading, cell)
        elif heading:
            reader.take(heading, cell)


def side_of(part: Place, row: Row) -> Place | None:
    return place_named(part.child("bounds"), row[0].text)


def take_part(reader: CellReader, part: Place, rows: list[Row]) -> list[Row]:
    """Each spot has a column. Gives back the rows that are about the whole part, as armour is with one value."""
    spots, others = part.child("spots"), []
    for row, below in zip_longest(rows, rows[1:]):
        label, *cells = row
        first, *further = steps_of(part.schema, label)
        key = key_named(part, first)
        if side := side_of(part, row):
            reader.take_across(side, label, cells)
        elif key == "spots":
            rest = replace(label, text="/".join(further) or "id")
            _take_spots(reader, spots, rest, cells)
        elif (key is None or len(cells) > 1) and key_named(spots.entry, first) is not None:
            _take_spots(reader, spots, label, cells)
        elif key is None and below and side_of(part, below):
            _take_printed_heading(reader, part, row)
        else:
            others.append(row)
    return others


def _take_spots(reader: CellReader, spots: Place, label: Cell, cells: list[Cell]) -> None:
    if field := reader.follow(spots.child(0), label):
        within = field.path[len(spots.path) + 1 :]
        for cell in spread(cells):
            reader.take(spots.child(cell.column - label.columns.stop).at(within), cell)


def _take_printed_heading(reader: CellReader, part: Place, row: Row) -> None:
    """The part's name, and then its spots'."""
    label, *cells = row
    reader.take(part.child("id"), label)
    limb = next((limb for limb in JOINT_OF if id_meant(label.text).endswith(limb)), "")
    for cell, spot in zip(cells, spots_meant([cell.text for cell in cells], limb), strict=True):
        place = part.child("spots").child(cell.column - label.columns.stop).child("id")
        reader.take(place, cell)
        put(reader.data, place, spot)
