"""Loose data that remembers which cell each of its values came from."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.files.document import Document
from tachiai.files.limits import add_problem
from tachiai.files.parser import Node
from tachiai.files.spreadsheets.cells import Cell, Row
from tachiai.text import Message
from tachiai.text.spelling import canonical

Path = tuple[str | int, ...]
REPEATED = Message("This is given twice.")
UNLABELLED = Message("This cell has no label.")


class CellDocument(Document):
    def __init__(self, rows: list[Row], doubts: Mapping[Cell, Message]) -> None:
        super().__init__(Node((), 1, {}))
        self._cells: dict[tuple[str, ...], Cell] = {}
        self._doubts = dict(doubts)
        self._problems: list[Problem] = []
        self._order = {cell.address: cell for row in rows for cell in row}

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their cells, in the order of the sheets. Those of no one cell come last."""
        placed = [replace(problem, cell=problem.cell or self._address_of(problem.path)) for problem in problems]
        return sorted(placed, key=lambda problem: self._order.get(problem.cell or "", Cell(2**31, 0, 0)))

    def _address_of(self, path: Sequence[str | int]) -> str | None:
        keys = tuple(map(canonical, path))
        cells = (self._cells.get(keys[:length]) for length in range(len(keys), 0, -1))
        return next((cell.address for cell in cells if cell), None)

    def _note(self, cell: Cell, message: Message) -> None:
        self._order[cell.address] = cell
        add_problem(self._problems, cell.problem(message))

    def _place(self, path: Path, cell: Cell) -> None:
        """A value is found at its first filled cell, or else where it could be typed."""
        keys = tuple(map(canonical, path))
        if keys not in self._cells or (self._cells[keys].is_blank and not cell.is_blank):
            self._cells[keys] = self._order[cell.address] = cell
        if doubt := self._doubts.pop(cell, None):
            self._note(cell, doubt)
