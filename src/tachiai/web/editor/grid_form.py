"""What the templates ask about a flat file, whose sections are grids."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256

import msgspec

from tachiai.core.errors import Problem
from tachiai.editor.grid import Column, Grid, as_typed, is_provisional, sections_of
from tachiai.editor.place import Place
from tachiai.files.spreadsheets.cells import width_of
from tachiai.files.validation import Path
from tachiai.text import Message
from tachiai.web.editor.form import EditorForm, PlacedProblem, is_within

WIDEST_CELL = 32


class GridForm(EditorForm):
    @cached_property
    def grids(self) -> list[Grid]:
        translated, unfolded = self.draft.translated, self.draft.unfolded
        return [Grid(each, self.language, str(each.key) in translated, unfolded) for each in sections_of(self.top)]

    def tab_of(self, grid: Grid) -> str:
        return str(grid.place.key or "facts")

    @cached_property
    def opened_grids(self) -> list[Grid]:
        """Only these are drawn, since a book's grids have two thousand cells."""
        return [grid for grid in self.grids if self.tab_of(grid) in self.opened] or self.grids[:1]

    def is_opened(self, grid: Grid) -> bool:
        return any(each is grid for each in self.opened_grids)

    def grid_of(self, place: Place) -> Grid:
        return next((grid for grid in self.grids if grid.place.path == place.path[:1]), self.grids[0])

    @cached_property
    def faults(self) -> list[PlacedProblem]:
        """A provisional key is one error, whatever the checker makes of it."""
        others = (each for each in super().faults if not any(map(is_provisional, each.problem.path[-1:])))
        return [*(each for grid in self.grids if grid.place.kind == "keyed" for each in _key_faults(grid)), *others]

    @cached_property
    def warnings(self) -> list[PlacedProblem]:
        return [self.placed(each) for each in self.verdict.problems if each.severity == "warning"]

    @cached_property
    def marks(self) -> dict[Path, Problem]:
        """For each cell that has problems, the gravest."""
        return {each.place.path: each.problem for each in reversed([*self.faults, *self.warnings])}

    def placed(self, problem: Problem) -> PlacedProblem:
        """At its cell. A row's own problems are at its first cell, and a missing row's at its section."""
        place = self.top.at(problem.path)
        grid = self.grid_of(place)
        record = self._record_of(place)
        if record.value is None or place.path == grid.place.path:
            return PlacedProblem(grid.place, problem)
        within = place.path[len(record.path) :]
        related = (each for each in grid.columns if is_within(each.path, within) or is_within(within, each.path))
        column = None if grid.place.kind == "keyed" and not within else next(related, None)
        return PlacedProblem(record.at(column.path) if column else record, problem)

    def _record_of(self, place: Place) -> Place:
        return self.top.at(place.path[:2]) if self.grid_of(place).place.parent else self.top

    def errors_in(self, grid: Grid) -> int:
        return sum(self.grid_of(each.place) is grid for each in self.faults)

    def where(self, place: Place, under: Place | None = None) -> str:
        grid, record = self.grid_of(place), self._record_of(place)
        if place.path == grid.place.path:
            return self.label(grid.place)
        if grid.is_matrix and record.key == "":
            return f"{self.label(grid.place)} · {self.key_text(place)}"
        column = next((each for each in grid.columns if (*record.path, *each.path) == place.path), None)
        return f"{self.label(grid.place)} · {self.cell_name(grid, record, column)}"

    def cell_name(self, grid: Grid, record: Place, column: Column | None) -> str:
        """Its row's key and its column's label. No column means that of the keys."""
        table = grid.place
        key = self._first_text(grid, record) if table.kind == "list" else self.key_text(record)
        between = " × " if column and grid.is_matrix else " "
        return f"{key}{between}{(column or grid.key_column).label(self.language)}".strip()

    def key_text(self, place: Place) -> str:
        return as_typed(place.key)

    def _first_text(self, grid: Grid, record: Place) -> str:
        return self.text(record.at(grid.columns[0].path))

    def digest(self, grid: Grid, record: Place) -> str:
        """Of all that a row shows. A row that the page has already is not drawn again, which keeps typing quick."""
        marks = [(path, mark.render(self.language)) for path, mark in self.marks.items() if path[:2] == record.path]
        labels = [column.label(self.language) for column in grid.columns]
        shown = (record.path, record.value, marks, labels, self.draft.paths, self.language)
        return sha256(msgspec.json.encode(shown)).hexdigest()[:16]

    def width(self, text: str) -> int:
        """Of the field that holds it."""
        return min(max(width_of(text), 1), WIDEST_CELL)

    def is_idle(self, cell: Place) -> bool:
        """Whether play can never use this cell of a matrix. It is shaded, and typing skips it."""
        return False

    def is_picture(self, cell: Place) -> bool:
        """Whether it holds the ID of an uploaded picture."""
        return False


def _key_faults(grid: Grid) -> Iterator[PlacedProblem]:
    """A blank key is no error while its row or column is blank too."""
    lines = [(row, [row.at(each.path) for each in grid.columns]) for row in grid.records if is_provisional(row.key)]
    columns = (each.path for each in grid.columns if grid.is_matrix and is_provisional(each.path[0]))
    lines += [(grid.place.entry.at(path), [row.at(path) for row in grid.records]) for path in columns]
    for place, cells in lines:
        if typed := as_typed(place.key):
            yield PlacedProblem(place, Problem(Message("{key} is already in this table.", key=typed), place.path))
        elif any(cell.value not in (None, "") for cell in cells):
            yield PlacedProblem(place, Problem(Message("This cannot be left blank."), place.path))
