"""Cells that were copied from a spreadsheet, and where they land in a grid."""

import re
from collections.abc import Sequence
from itertools import count, zip_longest

from tachiai.editor.draft import EditorDraft
from tachiai.editor.edits import LONGEST_LIST, Edit, require, type_in
from tachiai.editor.grid import Grid
from tachiai.editor.labels import place_named
from tachiai.editor.place import Place
from tachiai.editor.unread import Unread, in_pieces
from tachiai.editor.updates import container_of
from tachiai.files.spreadsheets.labels import HEADING, plain
from tachiai.files.validation import Path
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import canonical, fold, whole_number

# Spreadsheets copy tabs between cells, and quote only a cell that has a tab or a line end in it.
COPIED_CELL = re.compile(r'(?:"((?:[^"\t\n]|"")*+[\t\n](?:[^"]|"")*+)"(?=[\t\n]|\Z)|([^\t\n]*+))(\t|\n|\Z)')
NO_CELL = Message("The grid has no cell for this part of what was pasted.")
KEY: Path = ("",)
"""Stands for the column of a keyed table's keys, among the paths of its other columns."""
Cells = list[list[str]]


def paste(draft: EditorDraft, corner: Place, edit: Edit) -> None:
    """`corner` is the cell that was pasted in. The edit's targets are that cell's own edit and the language."""
    section = corner.trail[0] if corner.trail and corner.schema.is_table(corner.trail[0]) else corner.top
    language = next((each for each in LANGUAGES if each in edit.targets), LANGUAGES[0])
    grid = Grid(section, language, str(section.key) in draft.translated, draft.unfolded)
    cells = _cells_in(edit.text)
    if len(cells) > 1 and HEADING.fullmatch(fold("".join(cells[0]))):
        cells = cells[1:]
    if section.parent:
        left = _paste_table(
            draft, grid, corner, cells, is_at_the_key="type" not in edit.targets and len(corner.path) < 3
        )
    else:
        left = _paste_facts(draft, grid, corner, cells)
    if lines := [" | ".join(row) for row in left if any(text.strip() for text in row[1:])]:
        names = (Message("Paste {number}", number=number).render(language) for number in count(1))
        name = next(name for name in names if all(name != each.cell for each in draft.unread))
        typed = tuple(piece for line in lines for piece in in_pieces(line))
        draft.unread = (*draft.unread, Unread(name, typed, {each: NO_CELL.render(each) for each in LANGUAGES}))


def _cells_in(text: str) -> Cells:
    rows: Cells = [[]]
    for found in COPIED_CELL.finditer(text.removesuffix("\n")):
        rows[-1].append(found[2] if found[1] is None else found[1].replace('""', '"'))
        if not found[3]:
            break
        rows += [[]] * (found[3] == "\n")
    return rows


def _columns_from(grid: Grid, corner: Path) -> list[Path | None]:
    columns: list[Path | None] = [each.path for each in grid.columns]
    if grid.place.kind == "keyed" and corner == KEY:
        return [KEY, *columns]
    require(corner in columns)
    return columns[columns.index(corner) :]


def _paste_facts(draft: EditorDraft, grid: Grid, corner: Place, cells: Cells) -> Cells:
    """By their labels if most have one, and otherwise downwards. Gives what found no cell, each after its label."""
    named = (place_named(grid.place, row[0]) for row in cells)
    fields: Sequence[Place | None] = [None if each and each.is_collection else each for each in named]
    texts = ["".join(row[1:2]) for row in cells]
    if sum(map(bool, fields)) * 2 <= len(cells):
        fields = [grid.place.at(path) for path in _columns_from(grid, corner.path) if path][: len(cells)]
        texts = [row[-1] for row in cells]
    for field, text in zip(fields, texts, strict=False):
        if field and field.key != "format":
            type_in(draft, grid.place.at(field.path), text)
    return [["", *row] for row, field in zip_longest(cells, fields) if field is None]


def _paste_table(draft: EditorDraft, grid: Grid, corner: Place, cells: Cells, is_at_the_key: bool) -> Cells:
    """Columns go by their labels if those came too, and rows by their keys. Gives what found no cell, by row."""
    table, labelled = grid.place, _labelled_columns(grid, cells[0]) if len(cells) > 1 else None
    columns = labelled or _columns_from(grid, KEY if is_at_the_key else corner.path[2:])
    key = KEY if table.kind == "keyed" else grid.columns[0].path if labelled else None
    below = table.keys[next((table.keys.index(key) for key in corner.path[1:2] if key in table.keys), 0) :]
    left = [["", *(label for label, path in zip(cells[0], columns, strict=True) if path is None)]] if labelled else []
    for offset, row in enumerate(cells[bool(labelled) :]):
        if labelled and not any(row):
            continue
        table = table.schema.top(draft.data).at(table.path)
        texts = {path: text for path, text in zip(columns, row, strict=False) if path is not None}
        if key is not None and key in texts:
            entry = _entry_keyed(table, key, texts.pop(KEY) if key == KEY else texts[key])
        else:
            entry = table.child(below[offset]) if offset < len(below) else table.entry if table.kind == "list" else None
        if entry is None or (entry.value is None and len(table.keys) >= LONGEST_LIST):
            left.append(["", *row])
            continue
        if entry.value is None:
            container_of(draft.data, entry)
        for path, text in texts.items():
            type_in(draft, table.schema.top(draft.data).at((*entry.path, *path)), text)
        left.append([row[0], *(text for text, path in zip_longest(row, columns) if path is None)])
    return left if any(any(row[1:]) for row in left[bool(labelled) :]) else []


def _labelled_columns(grid: Grid, labels: list[str]) -> list[Path | None] | None:
    """None unless most of the first row is labels that the grid has."""
    table = grid.place
    keys = grid.key_column.labels() if table.kind == "keyed" else []
    paths = (place.path[2:] if (place := place_named(table.entry, label)) else None for label in labels)
    columns = [KEY if plain(label) in keys else path for label, path in zip(labels, paths, strict=True)]
    known = [each for each in columns if each is not None]
    if grid.is_matrix:
        known = [each for each in known if each == KEY or each in (column.path for column in grid.columns)]
        columns[0] = columns[0] if whole_number(labels[0]) is not None else KEY
    return columns if len(known) > 1 and len(known) * 2 > sum(map(bool, labels)) else None


def _entry_keyed(table: Place, key: Path, text: str) -> Place | None:
    """The row that has this key, or else a new one. A list's key is its first column."""
    if table.kind == "keyed":
        return place_named(table, text)
    same = (row for row in table.children if canonical(str(row.at(key).value or "")) == canonical(text))
    return next(same, table.entry)
