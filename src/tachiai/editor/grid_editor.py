"""The editor of a flat file, which shows each section as a grid."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.editor.draft import EditorDraft, Overwritten
from tachiai.editor.editor import Editor, Shelf
from tachiai.editor.edits import Edit, new_key, parent_to_change, require, take_out
from tachiai.editor.grid import is_matrix
from tachiai.editor.grid_paste import paste
from tachiai.editor.normal_form import fits
from tachiai.editor.place import Place
from tachiai.editor.stable_paths import Renaming
from tachiai.editor.updates import container_of, put
from tachiai.files.limits import MAX_VALUES


class GridEditor(Editor):
    most_places = MAX_VALUES

    def folded(self, data: Data) -> Data:
        """A blank cell says nothing, and neither does a row that was added to a list and not filled in yet."""
        return _without_blanks(self.schema.top(data)) or {}

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        if edit.does == "rename":
            _rename(draft, place, edit.text)
        elif edit.does == "add column":
            require(is_matrix(place))
            key = new_key(place.entry, edit.text, ())
            for row in place.children:
                row.value.setdefault(key, "")
        elif edit.does == "translate":
            draft.translated = (*draft.translated, str(place.key))
        elif edit.does == "paste":
            before = deepcopy(draft.data)
            paste(draft, place, edit)
            after = self.schema.top(self.editable(draft.data))
            draft.overwritten += _overwritten(draft, self.schema.top(before), after)
        elif edit.does == "revert":
            for each in reversed(edit.overwritten):
                self._revert(draft, each)
        else:
            if edit.does == "remove" and place.parent and place.key in place.parent.keys:
                position = place.parent.keys.index(place.key)
                draft.overwritten.append(Overwritten(edit.path, place.value, None, position))
            super().apply(draft, place, edit, shelf)

    def _revert(self, draft: EditorDraft, value: Overwritten) -> None:
        """Whatever has been typed over it since stays."""
        is_of_a_list = value.after is None and value.path in draft.paths.removed
        if is_of_a_list:
            draft.paths = replace(draft.paths, removed=tuple(set(draft.paths.removed) - {value.path}))
        if (path := draft.paths.current(value.path)) is None:
            return
        place = self.place_at(draft, path)
        require(place.parent and fits(place, value.before))
        assert place.parent
        if is_of_a_list and isinstance(place.key, int):
            container_of(draft.data, place.parent).insert(place.key, value.before)
        elif place.value == value.after and value.before is None:
            take_out(draft, place)
        elif place.value is None is value.after and place.parent.kind == "keyed":
            entries = list(container_of(draft.data, place.parent).items())
            entries.insert(value.position, (place.key, value.before))
            put(draft.data, place.parent, dict(entries))
        elif place.value == value.after and not isinstance(place.key, int):
            put(draft.data, place, value.before)


def _rename(draft: EditorDraft, place: Place, text: str) -> None:
    """Change the key of a row. Given a matrix's cell, change the key of its column."""
    table = parent_to_change(place)
    require(table.kind == "keyed")
    tables = table.parent.children if table.parent and is_matrix(table.parent) else [table]
    old = str(place.key)
    new = new_key(table, text, {key for each in tables for key in each.keys if key != old})
    for each in tables:
        put(draft.data, each, {new if key == old else key: value for key, value in (each.value or {}).items()})
    renaming = Renaming(str(place.path[0]), len(table.path), old, new)
    draft.paths = replace(draft.paths, renamed=(*draft.paths.renamed, renaming))


def _overwritten(draft: EditorDraft, before: Place, after: Place) -> Iterator[Overwritten]:
    """A row that was added counts as one value, so that it stays whole if any of it is typed over."""
    is_a_table = after.is_collection and len(after.path) == 1
    are_records = isinstance(before.value, dict) and isinstance(after.value, dict) and after.kind != "pairs"
    if is_a_table or are_records:
        for key in after.keys:
            yield from _overwritten(draft, before.child(key), after.child(key))
    elif before.value != after.value:
        yield Overwritten(draft.paths.stable(after.path), before.value, after.value)


def _without_blanks(place: Place) -> Any:
    """None if nothing is left. A keyed table's row is there as long as it has its key."""
    if place.kind == "list" and place.value is not None:
        rows = [_without_blanks(row) or {} for row in place.children]
        while rows and not rows[-1]:
            rows.pop()
        return rows
    if place.kind == "keyed" and place.owner is place and place.value is not None:
        return {row.key: _without_blanks(row) or {} for row in place.children}
    if isinstance(place.value, dict) and place.kind != "pairs":
        values = {each.key: _without_blanks(each) for each in place.children}
        return {key: value for key, value in values.items() if value is not None} or None
    return None if place.value == "" else place.value
