"""Tidy data as a spreadsheet's lines. Every field has its label, so that there is somewhere to type it."""

from collections.abc import Collection, Iterator

from tachiai.editor.grid import Grid, is_matrix, key_column, rising, sections_of
from tachiai.editor.place import Key, Place
from tachiai.editor.schema import as_number
from tachiai.files.spreadsheets.cells import Value
from tachiai.text import Language

Line = list[Value]


class SpreadsheetWriter:
    def __init__(self, language: Language) -> None:
        self.language = language

    def sheets(self, top: Place) -> dict[str, list[Line]]:
        """By title. The first has whatever has no sheet of its own."""
        if top.schema.is_flat:
            return {self.step(each): [[f"[{self.step(each)}]"], *self._grid(each)] for each in sections_of(top)}
        apart = [each for each in top.children if each.kind == "list" and each.has_records]
        first: list[Line] = [[f"[{self.step(top)}]"], *self.record(top, without=[each.key for each in apart])]
        return {self.step(top): first} | {self.step(each): list(self._blocks(each))[1:] for each in apart}

    def _grid(self, section: Place) -> list[Line]:
        grid = Grid(section, self.language)
        columns = [*grid.columns, *grid.folded_columns]
        labels: Line = [each.label(self.language) for each in columns]
        if section.kind == "group":
            return [[label, self.cell(section.at(each.path))] for label, each in zip(labels, columns, strict=True)]
        if section.kind == "list":
            return [labels, *([self.cell(row.at(each.path)) for each in columns] for row in section.children)]
        header = [key_column(section).label(self.language), *labels]
        rows = map(section.child, rising(section.keys))
        lines = ([as_number(str(row.key)), *(self.cell(row.at(each.path)) for each in columns)] for row in rows)
        return [[as_number(str(label)) for label in header] if is_matrix(section) else header, *lines]

    def record(self, record: Place, without: Collection[Key] = (), printed: Collection[Line] = ()) -> Iterator[Line]:
        """A line for each fact, then the `printed` lines, and then a block for each thing that needs one."""
        fields = [each for each in record.children if each.key not in without]
        fields.sort(key=lambda each: each.key not in ("format", "id"))
        headed = [each for each in fields if record.parent is None and each.kind in ("group", "keyed")]
        leaves = [leaf for each in fields if each not in headed for leaf in _leaves(each)]
        yield from (self.fact(leaf, record) for leaf in leaves if not leaf.has_records)
        yield from printed
        for each in [*headed, *(leaf for leaf in leaves if leaf.has_records)]:
            yield from self._blocks(each)

    def _blocks(self, place: Place) -> Iterator[Line]:
        steps = [self.step(each) for each in place.trail if not isinstance(each.key, int)]
        heading: list[Line] = [[], [f"[{' / '.join(steps)}]"]]
        if place.schema.is_table(place):
            yield from (*heading, *self._table(place))
        elif place.has_records:
            for entry in place.children:
                yield from (*heading, *self.record(entry)) if place.kind == "list" else self._blocks(entry)
            yield from () if place.children else heading
        else:
            yield from (*heading, *self.record(place))

    def _table(self, place: Place) -> Iterator[Line]:
        labels, entries = self.columns(place)
        keys: Line = [key_column(place).label(self.language)] if place.kind == "keyed" else []
        yield [*keys, *labels]
        for entry, cells in zip(place.children, entries, strict=True):
            yield [*(self.step(entry) for _ in keys), *(cells.get(label, "") for label in labels)]

    def columns(self, table: Place) -> tuple[list[str], list[dict[str, Value]]]:
        """A table's labels, and each entry's cells by label."""
        entries = [
            {self._label(leaf, entry): self.cell(leaf) for field in entry.children for leaf in _leaves(field)}
            for entry in [table.entry, *table.children]
        ]
        return list(dict.fromkeys(label for cells in entries for label in cells)), entries[1:]

    def fact(self, place: Place, under: Place) -> Line:
        cells = place.children if place.kind == "row" and len(place.keys) > 1 else [place]
        return [self._label(place, under), *map(self.cell, cells)]

    def cell(self, place: Place) -> Value:
        return place.schema.write(place, self.language)

    def _label(self, place: Place, under: Place) -> str:
        return " / ".join(map(self.step, place.trail[len(under.path) :]))

    def step(self, place: Place) -> str:
        return place.called(self.language)


def _leaves(place: Place) -> Iterator[Place]:
    """What has a cell, a line or a heading of its own."""
    if place.kind == "row" or place.has_records or not place.children:
        yield from () if place.schema.is_implied(place) else (place,)
        return
    if place.kind == "group" and place.value == {} and not place.is_required:
        yield place
    for child in place.children:
        yield from _leaves(child)
