"""Which place a label in a spreadsheet names."""

from functools import cache
from itertools import chain

from tachiai.editor.grid import Column, columns_of, key_column
from tachiai.editor.place import Key, Place
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.cells import Cell
from tachiai.files.spreadsheets.labels import plain
from tachiai.files.validation import Path
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import closest, fold, quotable, whole_number

MOST_ENTRIES = 1000
MOST_LISTED = 30


def place_named(place: Place, label: str) -> Place | None:
    """What a label names under `place`, in either language or as files spell it."""
    key: Key | None
    if place.kind == "keyed":
        key = place.schema.read_key(place, label) if label.strip() else None
    elif place.kind in ("row", "list"):
        number = whole_number(label)
        key = number - 1 if number and 0 < number <= MOST_ENTRIES else None
    elif place.kind == "name" and fold(label) in LANGUAGES:
        key = fold(label)
    else:
        column = columns_by_label(place).get(plain(label))
        return column and place.at(column.path)
    return None if key is None else place.child(key)


def key_named(place: Place, label: str) -> Key | None:
    found = place_named(place, label)
    return found.path[len(place.path)] if found else None


def steps_of(schema: Schema, cell: Cell) -> list[str]:
    return [cell.text] if schema.is_flat else cell.text.replace("／", "/").split("/")


def columns_by_label(record: Place) -> dict[str, Column]:
    # All the entries of a table have the same labels, so they share one place in the cache.
    return _columns_by_label(record.schema, tuple(step.key if step.owner is step else 0 for step in record.trail))


@cache
def _columns_by_label(schema: Schema, path: Path) -> dict[str, Column]:
    """One field's own label wins over another's spelling."""
    columns = list(chain.from_iterable(columns_of(schema.top().at(path))))
    known = {label: each for each in columns for label in each.labels()}
    return known | {plain(each.label(language)): each for each in columns for language in LANGUAGES}


def known_labels(record: Place) -> dict[str, Column]:
    """A flat file's record has its key among them, but not its tables, which have headings."""
    known, table = columns_by_label(record), record.parent
    if not record.schema.is_flat:
        return known
    keys = [key_column(table)] if table and table.kind == "keyed" else []
    values = {label: column for label, column in known.items() if not record.at(column.path).is_collection}
    return {label: key for key in keys for label in key.labels()} | values


def no_such_label(known: dict[str, Column], label: str) -> Message:
    typed = quotable(label.strip())
    if meant := closest(plain(label), known):
        return Message("There is no key {key}; did you mean {meant}?", key=typed, meant=known[meant].title)
    titles = [each.title for each in dict.fromkeys(known.values()) if not each.language]
    listed = titles if len(titles) <= MOST_LISTED else [*titles[:MOST_LISTED], "…"]
    return Message("There is no key {key}. The keys here are {keys}.", key=typed, keys=listed)
