"""Labelled cells into loose data, with every problem at its cell."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.editor.labels import MOST_ENTRIES, known_labels, no_such_label, place_named, steps_of
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema, items_in
from tachiai.editor.updates import put
from tachiai.files.document import Document
from tachiai.files.limits import add_problem
from tachiai.files.parser import Node
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.labels import REMARK_LABELS, plain
from tachiai.files.validation import GIVEN_TWICE, Path
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import canonical

REPEATED = Message("This is given twice.")


class CellReader(Document):
    """It remembers which cell each value came from."""

    def __init__(self, schema: Schema, rows: list[Row], doubts: Mapping[Cell, Message]) -> None:
        super().__init__(Node((), 1, {}))
        self.schema = schema
        self.problems: list[Problem] = []
        self.rows = {(row[0].sheet_number, row[0].row): row for row in rows}
        """With the blank cells that were refused, such as a missing key."""
        self._cells: dict[tuple[str, ...], Cell] = {}
        self._doubts = dict(doubts)
        self._order = {cell.address: cell for row in rows for cell in row}
        self._used: set[tuple[int, int, int]] = set()
        self._filled: set[Path] = set()
        self._names: dict[Path, dict[object, str]] = {}
        self._unlabelled: set[int] = set()

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their cells, in the order of the sheets. Those of no one cell come last."""
        placed = [replace(problem, cell=problem.cell or self.address_of(problem.path)) for problem in problems]
        return sorted(placed, key=lambda problem: self._order.get(problem.cell or "", Cell(2**31, 0, 0)))

    def address_of(self, path: Path) -> str | None:
        keys = tuple(map(canonical, path))
        cells = (self._cells.get(keys[:length]) for length in range(len(keys), 0, -1))
        return next((cell.address for cell in cells if cell), None)

    def use(self, *cells: Cell) -> None:
        """Note that these were read, as labels or as values."""
        self._used |= {(cell.sheet_number, cell.row, cell.column) for cell in cells}

    def is_used(self, cell: Cell) -> bool:
        return (cell.sheet_number, cell.row, cell.column) in self._used

    def refuse(self, cell: Cell, message: Message) -> None:
        """A cell is refused only once."""
        address = cell.address
        if all(problem.cell != address for problem in self.problems):
            self._note(cell, message)

    def _note(self, cell: Cell, message: Message) -> None:
        self._order[cell.address] = cell
        if cell.is_blank:
            self.rows[cell.sheet_number, cell.row] = sorted([*self.rows[cell.sheet_number, cell.row], cell])
        add_problem(self.problems, Problem(message, cell=cell.address))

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

    def here(self, path: Path = ()) -> Place:
        """With the value that it has by now."""
        return self.schema.top(self.data).at(path)

    def refuse_unlabelled(self, cells: Sequence[Cell]) -> None:
        """Once for a row, and once for a column of a block."""
        if cells and cells[0].column not in self._unlabelled:
            self._unlabelled.add(cells[0].column)
            self.refuse(cells[0], Message("This cell has no label."))

    def step(self, place: Place, label: str, cell: Cell) -> Place | None:
        if found := place_named(place, label):
            self.use(cell)
        else:
            known = known_labels(place)
            self.refuse(cell, REPEATED if plain(label) in known else no_such_label(known, label))
        return found

    def follow(self, start: Place, cell: Cell) -> Place | None:
        """The place that a label names. If there is none, the label is refused."""
        place: Place | None = start
        for label in steps_of(self.schema, cell):
            place = place and self.step(place, label, cell)
        return place

    def take(self, place: Place, cell: Cell) -> None:
        """One cell as one value."""
        self.locate(place, cell)
        if not cell.is_blank:
            self.fill(place, cell)

    def is_filled(self, place: Place) -> bool:
        return place.path in self._filled or place.path[:-1] in self._filled

    def keep(self, place: Place, value: object) -> None:
        put(self.data, place, value)
        self._filled.add(place.path)

    def fill(self, place: Place, cell: Cell) -> None:
        """From a cell that is not blank."""
        assert place.parent
        if place.kind == "name":
            self._fill_name(place, None, cell)
        elif place.parent.kind == "name":
            self._fill_name(place.parent, place.key, cell)
        elif self.is_filled(place):
            self.refuse(cell, REPEATED)
        elif place.kind == "group" or place.is_collection:
            self.refuse(cell, Message("{label} has several values, each with a label of its own.", label=place.label))
        elif isinstance(value := self.schema.read(place, cell.text), str) and place.kind == "pairs":
            self.refuse(cell, GIVEN_TWICE)
        elif not self._says_nothing(place, value):
            self.keep(place, value)

    def _says_nothing(self, place: Place, value: object) -> bool:
        """People fill a whole column with × or 0, which must not give each row the group that it belongs to."""
        is_in_a_rows_group = self.schema.is_flat and len(place.path) > 3
        return is_in_a_rows_group and value == place.default

    def _fill_name(self, name: Place, language: object, cell: Cell) -> None:
        """A name's own cell stands in for a language that has none. Several cells of remarks are joined."""
        assert name.parent
        texts = self._names.setdefault(name.path, {})
        if language in texts and self.schema.spellings(name.parent.model, str(name.key)) == REMARK_LABELS:
            texts[language] += f"\n{cell.text}"
        elif language in texts or len(texts) == len(LANGUAGES):
            self.refuse(cell, REPEATED)
        else:
            texts[language] = cell.text
        by_language = {each: text for each in LANGUAGES if (text := texts.get(each, texts.get(None)))}
        put(self.data, name, texts[None] if list(texts) == [None] else by_language)
        self._filled.add((*name.path, str(language)) if language else name.path)

    def take_across(self, place: Place, label: Cell, cells: Sequence[Cell]) -> None:
        """The cells to the right of a label: a row's entries, or else one value."""
        self.use(label)
        self.locate(place, cells[0] if cells else label.blank_at(label.column + 1))
        is_spread = all(len(items_in(",".join(cell.text.split()))) == 1 for cell in cells[:1])
        if self.schema.is_positional(place) and is_spread:
            cells = spread(cells)
        if place.kind == "row" and len(cells) > 1:
            for cell in cells:
                self.take_column(place, cell.column - label.columns.stop, cell)
        elif cells:
            self.take(place, cells[0])
            self.refuse_unlabelled(cells[1:])

    def take_column(self, row: Place, index: int, cell: Cell) -> None:
        if index >= MOST_ENTRIES:
            self.refuse_unlabelled([cell])
        else:
            self.take(row.child(index), cell)


def spread(cells: Sequence[Cell]) -> list[Cell]:
    """With a merged cell in each column that it covers."""
    columns = range(cells[0].column, min(cells[-1].columns.stop, cells[0].column + MOST_ENTRIES)) if cells else ()
    return list(by_column(cells, columns).values())
