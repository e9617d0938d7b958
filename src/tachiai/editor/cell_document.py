"""Loose data that remembers which cell each of its values came from."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.editor.place import Place
from tachiai.files.document import Document
from tachiai.files.limits import add_problem
from tachiai.files.parser import Node
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.files.validation import Path
from tachiai.text import Message
from tachiai.text.spelling import canonical


class CellDocument(Document):
    def __init__(self, rows: list[Row], doubts: Mapping[Cell, Message]) -> None:
        super().__init__(Node((), 1, {}))
        self._rows = {(row[0].sheet_number, row[0].row): row for row in rows}
        self.problems: list[Problem] = []
        self._cells: dict[tuple[str, ...], Cell] = {}
        self._doubts = dict(doubts)
        self._order = {cell.address: cell for row in rows for cell in row}
        self._used: set[tuple[int, int, int]] = set()

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their cells, in the order of the sheets. Those of no one cell come last."""
        placed = [replace(problem, cell=problem.cell or self._address_of(problem.path)) for problem in problems]
        return sorted(placed, key=lambda problem: self._order.get(problem.cell or "", Cell(2**31, 0, 0)))

    def _address_of(self, path: Path) -> str | None:
        keys = tuple(map(canonical, path))
        cells = (self._cells.get(keys[:length]) for length in range(len(keys), 0, -1))
        return next((cell.address for cell in cells if cell), None)

    def use(self, *cells: Cell) -> None:
        """Note that these were read, as labels or as values."""
        self._used |= {(cell.sheet_number, cell.row, cell.column) for cell in cells}

    def is_used(self, cell: Cell) -> bool:
        return (cell.sheet_number, cell.row, cell.column) in self._used

    def rows_as_read(self) -> Iterable[Row]:
        """With the blank cells that were refused, such as a missing key."""
        return self._rows.values()

    def refuse(self, cell: Cell, message: Message) -> None:
        """A cell is refused only once."""
        address = cell.address
        if all(problem.cell != address for problem in self.problems):
            self._note(cell, message)

    def _note(self, cell: Cell, message: Message) -> None:
        self._order[cell.address] = cell
        if cell.is_blank:
            self._rows[cell.sheet_number, cell.row] = sorted([*self._rows[cell.sheet_number, cell.row], cell])
        add_problem(self.problems, cell.problem(message))

    def locate(self, place: Place, cell: Cell) -> None:
        """A value, and all that holds it, is found at its first filled cell, or else where it could be typed."""
        self.use(cell)
        keys = tuple(map(canonical, place.path))
        for length in range(1, len(keys) + 1):
            known = self._cells.get(keys[:length])
            if known is None or (known.is_blank and not cell.is_blank):
                self._cells[keys[:length]] = self._order[cell.address] = cell
        if keys and (doubt := self._doubts.pop(cell, None)):
            self._note(cell, doubt)
