"""The editor of a file that is mostly long lists of named entries, of which one is open at a time."""

from collections.abc import Collection
from copy import deepcopy
from itertools import count
from typing import Any

from tachiai.editor.draft import EditorDraft
from tachiai.editor.editor import Editor, Shelf
from tachiai.editor.edits import Edit, parent_to_change, require
from tachiai.editor.place import Place
from tachiai.editor.schema import blank_for
from tachiai.editor.updates import container_of, put
from tachiai.files.limits import MAX_VALUES
from tachiai.text import LANGUAGES, Name, render


class ListEditor(Editor):
    most_places = MAX_VALUES

    def size_of(self, top: Place) -> int:
        """Only one entry is drawn, so the rest's empty fields cost nothing."""
        return sum(1 for _ in top.written())

    def apply(self, draft: EditorDraft, place: Place, edit: Edit, shelf: Shelf) -> None:
        if edit.does == "open":
            _open(draft, place)
        elif edit.does == "raise":
            _raise(draft, place)
        elif edit.does == "add" and place.kind == "list" and is_listed(place.entry):
            _append(draft, place, blank_for(place.entry))
        elif edit.does == "copy":
            require(is_listed(place) and place.value)
            entries = parent_to_change(place)
            _append(draft, entries, copy_of(place.value, [each.get("name", "") for each in entries.value]))
        else:
            super().apply(draft, place, edit, shelf)


def is_listed(place: Place) -> bool:
    """Whether it is an entry of one of the file's lists, which hold nothing but groups with IDs."""
    is_an_entry = len(place.path) == 2 and isinstance(place.key, int) and not place.arms
    return is_an_entry and place.kind == "group" and "id" in place.keys


def copy_of(entry: dict[str, Any], names: Collection[Name]) -> dict[str, Any]:
    """With no ID, and a number after its name that makes it unlike the other `names`."""
    twin = {key: deepcopy(value) for key, value in entry.items() if key != "id"}
    taken = {render(name, language) for name in names for language in LANGUAGES}
    if name := twin.get("name"):
        texts = name if isinstance(name, dict) else {"": name}
        numbered = ({key: f"{text} {number}" for key, text in texts.items()} for number in count(2))
        free = next(each for each in numbered if taken.isdisjoint(each.values()))
        twin["name"] = free.get("", free)
    return twin


def _append(draft: EditorDraft, entries: Place, value: object) -> None:
    # Once the list has grown, its `entry` is the one after this.
    last = entries.entry
    put(draft.data, last, value)
    _open(draft, last)


def _open(draft: EditorDraft, place: Place) -> None:
    require(place.parent is None or is_listed(place))
    draft.open = draft.paths.stable(place.path)


def _raise(draft: EditorDraft, place: Place) -> None:
    """An entry changes places with the one before it."""
    entries, index = parent_to_change(place), place.key
    require(entries.kind == "list" and place.value is not None and index != 0)
    assert isinstance(index, int)
    values = container_of(draft.data, entries)
    values[index - 1], values[index] = values[index], values[index - 1]
    if draft.paths.current(draft.open) == place.path:
        _open(draft, entries.child(index - 1))
