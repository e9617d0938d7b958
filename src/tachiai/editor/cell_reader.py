"""Labelled cells into loose data, with every problem at its cell."""

from collections.abc import Mapping, Sequence

from tachiai.editor.cell_text import is_dashed, is_number, is_positional, read_entry
from tachiai.editor.normal_form import blank_for
from tachiai.editor.outline import Key, Path, Place
from tachiai.editor.updates import put
from tachiai.files.spreadsheets.cell_document import REPEATED, UNLABELLED, CellDocument
from tachiai.files.spreadsheets.cells import Cell, Row, by_column
from tachiai.files.spreadsheets.columns import items_in, plain, spellings
from tachiai.games.mecha.cards.labels import other_spellings
from tachiai.games.mecha.cards.marks import DASHES, PRODUCT
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import closest, fold, quotable, whole_number

EMPTY = '""'
MOST_ENTRIES = 1000


def key_named(place: Place, label: str) -> Key | None:
    """The key under `place` that a label names, in either language or as files spell it."""
    if place.kind == "keyed":
        return str(read_entry(place.heading, label)) if label.strip() else None
    if place.kind in ("row", "list"):
        number = whole_number(label)
        return number - 1 if number and 0 < number <= MOST_ENTRIES else None
    if place.kind == "name":
        return fold(label) if fold(label) in LANGUAGES else None
    return _keys_by_label(place).get(plain(label))


_KEYS_BY_MODEL: dict[object, dict[str, Key]] = {}


def _keys_by_label(place: Place) -> dict[str, Key]:
    if place.kind != "group":
        return {}
    if place.model not in _KEYS_BY_MODEL:
        named = [(each.key, each.label) for each in place.children if isinstance(each.label, Message)]
        keys = {plain(each): key for key in place.keys for each in (*other_spellings(place.model, str(key)), str(key))}
        _KEYS_BY_MODEL[place.model] = keys | {each: key for key, label in named for each in spellings(label)}
    return _KEYS_BY_MODEL[place.model]


class Filling(CellDocument):
    def __init__(self, model: type, rows: list[Row], doubts: Mapping[Cell, Message]) -> None:
        super().__init__(rows, doubts)
        self._model = model
        self._filled: set[Path] = set()
        self.rows = rows
        self._used: set[tuple[int, int, int]] = set()

    def use(self, *cells: Cell) -> None:
        """As labels or as values."""
        self._used |= {(cell.sheet_number, cell.row, cell.column) for cell in cells}

    def is_used(self, cell: Cell) -> bool:
        return (cell.sheet_number, cell.row, cell.column) in self._used

    def here(self, path: Path = ()) -> Place:
        """With the value that it has by now."""
        return Place.top(self._model, self.data).at(path)

    def finish(self) -> "Filling":
        self.warnings = tuple(self._problems)
        return self

    def refuse(self, cell: Cell, message: Message) -> None:
        if all(problem.cell != cell.address for problem in self._problems):
            self._note(cell, message)

    def refuse_unlabelled(self, cells: Sequence[Cell]) -> None:
        for cell in cells[:1]:
            self.refuse(cell, UNLABELLED)

    def locate(self, place: Place, cell: Cell) -> None:
        self.use(cell)
        for step in place.trail:
            self._place(step.path, cell)

    def step(self, place: Place, label: str, cell: Cell) -> Place | None:
        if (key := key_named(place, label)) is not None:
            self.use(cell)
            return place.child(key)
        known, typed = _keys_by_label(place), quotable(label.strip())
        if meant := closest(plain(label), known):
            title = place.child(known[meant]).label
            self.refuse(cell, Message("There is no key {key}; did you mean {meant}?", key=typed, meant=title))
        else:
            titles = [each.label for each in place.children]
            self.refuse(cell, Message("There is no key {key}. The keys here are {keys}.", key=typed, keys=titles))
        return None

    def follow(self, start: Place, cell: Cell) -> Place | None:
        """A label may lead several steps down, as `shield / armour` does."""
        place: Place | None = start
        for label in steps_of(cell):
            place = place and self.step(place, label, cell)
        return place

    def take(self, place: Place, cell: Cell) -> None:
        """One cell as one value."""
        self.locate(place, cell)
        is_nothing = is_number(place) and not is_dashed(place) and not place.is_required and place.owner is place
        if cell.is_blank or (is_nothing and fold(cell.text) in DASHES):
            return
        if place.key == "note" and place.parent and place.parent.kind == "group":
            self.add_note(place.parent, cell.text)
            return
        is_filled = place.path in self._filled or (place.parent and place.parent.path in self._filled)
        if is_filled or (place.kind == "name" and isinstance(self.here(place.path).value, dict)):
            self.refuse(cell, REPEATED)
        elif cell.text.strip() == EMPTY and place.kind != "name":
            put(self.data, place, blank_for(place))
        elif place.kind in ("group", "keyed", "list"):
            self.refuse(cell, Message("{label} has several values, each with a label of its own.", label=place.label))
        else:
            # Typed as =3*2, it would otherwise be six rounds on one mount.
            is_product = place.key == "ammunition" and PRODUCT.fullmatch(cell.formula)
            put(self.data, place, read_entry(place, cell.formula if is_product else cell.text))
        self._filled.add(place.path)

    def add_note(self, record: Place, text: str) -> None:
        """To this record, or else to the nearest above it that has a note."""
        while record.parent and not (record.kind == "group" and "note" in record.keys):
            record = record.parent
        note = self.here(record.path).child("note")
        put(self.data, note, " / ".join(filter(None, (note.value, text))))

    def take_across(self, place: Place, label: Cell, cells: Sequence[Cell]) -> None:
        """The cells to the right of a label: a row's entries, or else one value."""
        self.use(label)
        self.locate(place, cells[0] if cells else label.blank_at(label.column + 1))
        if is_positional(place) and all(len(items_in(",".join(cell.text.split()))) == 1 for cell in cells[:1]):
            cells = spread(cells)
        if place.kind == "row" and len(cells) > 1:
            for cell in cells:
                self.take_column(place, cell.column - label.columns.stop, cell)
        elif cells:
            self.take(place, cells[0])
            self.refuse_unlabelled(cells[1:])

    def take_column(self, place: Place, index: int, cell: Cell, key: Key | None = None) -> None:
        if index >= MOST_ENTRIES:
            self.refuse_unlabelled([cell])
        else:
            self.take(place.child(index) if key is None else place.child(index).child(key), cell)


def spread(cells: Sequence[Cell]) -> list[Cell]:
    """With a merged cell in each column that it covers."""
    columns = range(cells[0].column, min(cells[-1].columns.stop, cells[0].column + MOST_ENTRIES)) if cells else ()
    return list(by_column(cells, columns).values())


def steps_of(cell: Cell) -> list[str]:
    return cell.text.replace("／", "/").split("/")
