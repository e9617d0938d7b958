"""Adding, removing and renaming a grid's rows and columns. Their keys may be typed as freely as its cells.

A key that is blank or taken is provisional: it gets a suffix that sets it apart. So its row is kept in the draft's
file like any other, and two rows can swap their keys one after the other.
"""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from tachiai.editor.draft import EditorDraft, Overwritten
from tachiai.editor.edits import add, new_key, parent_to_change, require, take_out
from tachiai.editor.grid import as_typed, is_matrix, is_provisional
from tachiai.editor.place import Place
from tachiai.editor.stable_paths import Renaming
from tachiai.editor.updates import put


def add_row(draft: EditorDraft, table: Place, key: str) -> None:
    if table.kind == "list" and is_provisional(key):
        draft.paths = draft.paths.naming(table.entry.path, key)
    add(draft, table, key)


def add_column(draft: EditorDraft, matrix: Place, text: str) -> None:
    require(is_matrix(matrix))
    key = new_key(matrix.entry, text, ())
    for row in matrix.children:
        row.value.setdefault(key, "")


def remove(draft: EditorDraft, place: Place, _: str = "") -> None:
    """So that it can be put back."""
    if place.key in (keys := parent_to_change(place).keys):
        path, position = draft.paths.stable(place.path), keys.index(place.key)
        draft.overwritten.append(Overwritten(path, place.value, None, position, as_typed(place.key)))
        take_out(draft, place)


def remove_column(draft: EditorDraft, cell: Place, _: str) -> None:
    require(parent_to_change(cell).kind == "keyed")
    for row in _tables_of(cell):
        remove(draft, row.child(cell.key))


def rename(draft: EditorDraft, place: Place, text: str) -> None:
    """Change the key of a row. Given a matrix's cell, change the key of its column."""
    table, old = parent_to_change(place), str(place.key)
    require(table.kind == "keyed")
    taken = _keys_beside(place)
    new = table.schema.read_key(table, text) if text.strip() else ""
    if not new or new in taken:
        new = next(key for number in count(1) if (key := f"{new}~~{number}") not in taken)
    if new == old:
        return
    for each in _tables_of(place):
        # A column stays on the page under its new key even if it is empty.
        entries = (each.value or {}) if each is table else each.value | {old: each.value.get(old, "")}
        put(draft.data, each, {new if key == old else key: value for key, value in entries.items()})
    renaming = Renaming(str(place.path[0]), len(table.path), old, new)
    draft.paths = replace(draft.paths, renamed=(*draft.paths.renamed, renaming))


def take_freed_keys(draft: EditorDraft, section: Place) -> None:
    """Each provisional key becomes what was typed, if no other row or column has that any longer."""
    columns = (key for row in section.children for key in row.keys) if is_matrix(section) else ()
    for path in [*((key,) for key in section.keys), *(("", key) for key in dict.fromkeys(columns))]:
        if is_provisional(path[-1]) and (typed := as_typed(path[-1])):
            place = section.schema.top(draft.data).at((*section.path, *path))
            if typed not in _keys_beside(place):
                rename(draft, place, typed)


def _tables_of(place: Place) -> list[Place]:
    table = parent_to_change(place)
    return table.parent.children if table.parent and is_matrix(table.parent) else [table]


def _keys_beside(place: Place) -> set[object]:
    return {key for table in _tables_of(place) for key in table.keys if key != place.key}


KEY_ACTIONS: dict[str, Callable[[EditorDraft, Place, str], None]] = {
    "add": add_row,
    "add column": add_column,
    "remove": remove,
    "remove column": remove_column,
    "rename": rename,
}
