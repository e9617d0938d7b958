"""Which place a label in a spreadsheet names."""

from functools import cache

from tachiai.editor.grid import Column, columns_of, key_column, sections_of
from tachiai.editor.place import Key, Place
from tachiai.editor.schema import Schema
from tachiai.files.spreadsheets.cells import Cell
from tachiai.files.spreadsheets.labels import plain, spellings
from tachiai.files.validation import Path
from tachiai.text import LANGUAGES, Message
from tachiai.text.spelling import closest, fold, quotable, whole_number

MOST_ENTRIES = 1000


def place_named(place: Place, label: str) -> Place | None:
    """What a label names under `place`, in either language or as files spell it."""
    key: Key | None
    if place.kind == "keyed":
        key = place.schema.read_key(place, label) if label.strip() else None
    elif place.kind in ("row", "list"):
        number = whole_number(label)
        key = number - 1 if number and 0 < number <= MOST_ENTRIES else None
    elif place.kind == "name" and not place.schema.is_flat:
        key = fold(label) if fold(label) in LANGUAGES else None
    else:
        column = columns_by_label(place).get(plain(label))
        return column and place.at(column.path)
    return None if key is None else place.child(key)


def key_named(place: Place, label: str) -> Key | None:
    found = place_named(place, label)
    return found.key if found else None


def steps_of(schema: Schema, cell: Cell) -> list[str]:
    return [cell.text] if schema.is_flat else cell.text.replace("／", "/").split("/")


def columns_by_label(record: Place) -> dict[str, Column]:
    return _columns_by_label(record.schema, tuple(_typical(step) for step in record.trail))


def known_labels(record: Place) -> dict[str, Column]:
    """Those of the record's values, and in a flat file that of its key too."""
    table = record.parent
    keys = [key_column(table)] if table and table.kind == "keyed" and table.schema.is_flat else []
    return {plain(label): key for key in keys for label in key.labels()} | columns_by_label(record)


def _typical(step: Place) -> Key:
    """All the entries of a table have the same labels."""
    return step.key if step.owner is step else 0


@cache
def _columns_by_label(schema: Schema, path: Path) -> dict[str, Column]:
    record = schema.top().at(path)
    if schema.is_flat:
        return {plain(label): each for columns in columns_of(record) for each in columns for label in each.labels()}
    columns = [Column((each.key,), each.label) for each in record.children if record.kind == "group"]
    others = {
        plain(label): each
        for each in columns
        for label in (*schema.spellings(record.model, str(each.path[0])), str(each.path[0]))
    }
    return others | {label: each for each in columns for label in spellings(each.title)}


def section_named(top: Place, heading: str) -> Place | None:
    return next((section for section in sections_of(top) if plain(heading) in headings_of(section)), None)


def headings_of(section: Place) -> set[str]:
    """All by which a section of a flat file is known."""
    model = section.top.model
    return {*spellings(section.label), *map(plain, section.schema.spellings(model, str(section.key) or model))}


def no_such_label(known: dict[str, Column], label: str) -> Message:
    typed = quotable(label.strip())
    if meant := closest(plain(label), known):
        return Message("There is no key {key}; did you mean {meant}?", key=typed, meant=known[meant].title)
    titles = [each.title for each in dict.fromkeys(known.values()) if not each.language]
    return Message("There is no key {key}. The keys here are {keys}.", key=typed, keys=titles)
