"""From a spreadsheet's sections to loose data that remembers its cells."""

from collections.abc import Mapping
from typing import Any

from tachiai.files.spreadsheets.cell_document import REPEATED, UNLABELLED, CellDocument, Path
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.spreadsheets.columns import Column, plain
from tachiai.files.spreadsheets.layout import Layout, Section
from tachiai.files.spreadsheets.sections import Entry, Part, parts_of
from tachiai.files.validation import GIVEN_TWICE
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import canonical, closest, quotable


class TableDocument(CellDocument):
    def __init__(self, rows: list[Row], layout: Layout, doubts: Mapping[Cell, Message]) -> None:
        super().__init__(rows, doubts)
        self._unlabelled: set[tuple[int, int]] = set()
        for part in parts_of(rows, layout, self._problems):
            self._take(part)
        self.warnings = tuple(self._problems)

    def _note_unlabelled(self, cell: Cell) -> None:
        """Once for a column."""
        if (cell.sheet_number, cell.column) not in self._unlabelled:
            self._note(cell, UNLABELLED)
        self._unlabelled.add((cell.sheet_number, cell.column))

    def _take(self, part: Part) -> None:
        section = part.section
        known = section.columns_by_label()
        if section.key is None:
            self._fill(self.data, (), self._by_column(section, known, part.entries[0]))
            return
        self._place((section.key,), part.heading)
        entries = self.data.setdefault(section.key, [] if section.shape == "list" else {})
        for entry in part.entries:
            if section.shape == "list":
                path = (section.key, len(entries))
                self._place(path, entry[0][1])
                entries.append(self._fill({}, path, self._by_column(section, known, entry)))
            elif section.shape == "keyed":
                cells = self._by_column(section, known, entry)
                key = next((cell for column, cell in cells if column == section.columns[0]), None)
                if self._is_new(section, key or entry[0][1].blank_at(entry[0][1].column)) and key:
                    others = [(column, cell) for column, cell in cells if cell is not key]
                    entries[key.text] = self._fill({}, (section.key, key.text), others)
            elif self._is_new(section, key := entry[0][1]):
                entries[key.text] = self._grid_row((section.key, key.text), entry[1:])

    def _is_new(self, section: Section, key: Cell) -> bool:
        if key.is_blank:
            self._note(key, Message("This row needs its {label}.", label=section.columns[0].title))
        elif (str(section.key), canonical(key.text)) in self._cells:
            self._note(key, REPEATED)
        else:
            self._place((str(section.key), key.text), key)
            return True
        return False

    def _grid_row(self, path: Path, entry: Entry) -> dict[str, str]:
        row: dict[str, str] = {}
        for label, cell in entry:
            self._place((*path, label.text), cell)
            if cell.is_blank:
                continue
            if label.is_blank:
                self._note_unlabelled(cell)
            elif label.text in row:
                self._note(cell, REPEATED)
            else:
                row[label.text] = cell.text
        return row

    def _by_column(self, section: Section, known: dict[str, Column], entry: Entry) -> list[tuple[Column, Cell]]:
        for label, cell in entry:
            if plain(label.text) not in known and not cell.is_blank:
                self._unknown_label(section, known, label, cell)
        return [(known[plain(label.text)], cell) for label, cell in entry if plain(label.text) in known]

    def _unknown_label(self, section: Section, known: dict[str, Column], label: Cell, cell: Cell) -> None:
        if label.is_blank:
            self._note_unlabelled(cell)
        elif all(problem.cell != label.address for problem in self._problems):
            key = quotable(label.text)
            if meant := closest(plain(label.text), known):
                message = Message("There is no key {key}; did you mean {meant}?", key=key, meant=known[meant].title)
            else:
                titles = [column.title for column in section.columns]
                message = Message("There is no key {key}. The keys here are {keys}.", key=key, keys=titles)
            self._note(label, message)

    def _fill(self, record: dict[str, Any], path: Path, cells: list[tuple[Column, Cell]]) -> Any:
        """Returns the record, or the one value of an entry that is nothing more."""
        given: dict[tuple[str, ...], dict[str | None, object]] = {}
        for column, cell in cells:
            for length in range(len(column.path) + 1):
                self._place((*path, *column.path[:length]), cell)
            if cell.is_blank:
                continue
            values = given.setdefault(column.path, {})
            if column.takes_remarks and column.language in values:
                values[column.language] = f"{values[column.language]}\n{cell.text}"
                continue
            if column.language in values or len(values) == len(LANGUAGES):
                self._note(cell, REPEATED)
            try:
                values[column.language] = column.read(cell.text)
            except KeyError:
                self._note(cell, GIVEN_TWICE)
        for keys, values in given.items():
            if not keys:
                return _merged(values)
            parent = record
            for key in keys[:-1]:
                parent = parent.setdefault(key, {})
            parent[keys[-1]] = _merged(values)
        return record


def _merged(values: dict[str | None, object]) -> object:
    """A name's own column stands in for a language that has no text."""
    if list(values) == [None]:
        return values[None]
    return {each: values.get(each, values.get(None)) for each in LANGUAGES if each in values or None in values}
