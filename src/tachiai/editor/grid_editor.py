"""The editor of a flat file, which shows each section as a grid."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.editor.draft import EditorDraft, Overwritten
from tachiai.editor.editor import Editor, Shelf
from tachiai.editor.edits import Edit, require, take_out
from tachiai.editor.grid import as_typed
from tachiai.editor.grid_keys import KEY_ACTIONS, rename, take_freed_keys
from tachiai.editor.grid_paste import paste
from tachiai.editor.normal_form import fits
from tachiai.editor.place import Place
from tachiai.editor.updates import container_of, put
from tachiai.files.limits import MAX_VALUES


class GridEditor(Editor):
    most_places = MAX_VALUES

    def folded(self, data: Data) -> Data:
        """A blank cell says nothing, and neither does a row that was added and not filled in yet."""
        return _without_blanks(self.schema.top(data)) or {}

    def edit(self, given: EditorDraft, edits: Sequence[Edit], shelf: Shelf | None = None) -> tuple[EditorDraft, bytes]:
        data = self.editable(given.data)
        for section, keys in given.order.items():
            if isinstance(rows := data.get(section), dict):
                data[section] = {key: rows[key] for key in keys if key in rows} | rows
        # A column does not vanish while someone is emptying its last cell.
        unfolded = tuple(dict.fromkeys([*given.unfolded, *self._used_folds(data)]))
        draft, content = super().edit(replace(given, data=data, unfolded=unfolded), edits, shelf)
        draft.order = {str(each.key): tuple(each.value or ()) for each in self._keyed_tables(draft)}
        return draft, content

    def _used_folds(self, data: Data) -> list[str]:
        top, tables = self.schema.top(data), self.schema.folds.items()
        return [fold.name for key, folds in tables for fold in folds if fold.is_used_in(top.child(key))]

    def _keyed_tables(self, draft: EditorDraft) -> list[Place]:
        return [each for each in self.schema.top(draft.data).children if each.kind == "keyed"]

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        self._apply(draft, place, edit, shelf)
        for table in self._keyed_tables(draft) if edit.does != "type" else ():
            take_freed_keys(draft, table)

    def _apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        if edit.does in KEY_ACTIONS:
            KEY_ACTIONS[edit.does](draft, place, edit.text)
        elif edit.does == "translate":
            draft.translated = (*draft.translated, str(place.key))
        elif edit.does in ("unfold", "fold"):
            others = tuple(name for name in draft.unfolded if name != edit.text)
            draft.unfolded = (*others, edit.text) if edit.does == "unfold" else others
        elif edit.does == "paste":
            before = deepcopy(draft.data)
            paste(draft, place, edit)
            after = self.schema.top(self.editable(draft.data))
            draft.overwritten += _overwritten(draft, self.schema.top(before), after)
        elif edit.does == "revert":
            for each in reversed(edit.overwritten):
                self._revert(draft, each)
        else:
            super().apply(draft, place, edit, shelf)

    def _revert(self, draft: EditorDraft, value: Overwritten) -> None:
        """Whatever has been typed over it since stays."""
        numbered = draft.paths.numbered(value.path)
        is_of_a_list = value.after is None and numbered in draft.paths.removed
        if is_of_a_list:
            draft.paths = replace(draft.paths, removed=tuple(set(draft.paths.removed) - {numbered}))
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
            if value.key:
                rename(draft, self.place_at(draft, path), value.key)
        elif place.value == value.after and not isinstance(place.key, int):
            put(draft.data, place, value.before)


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
        filled = {row.key: _without_blanks(row) or {} for row in place.children}
        return {key: row for key, row in filled.items() if row or as_typed(key)}
    if isinstance(place.value, dict) and place.kind != "pairs":
        values = {each.key: _without_blanks(each) for each in place.children}
        return {key: value for key, value in values.items() if value is not None} or None
    is_unticked = place.value is False and place.default is False
    return None if place.value == "" or is_unticked else place.value
