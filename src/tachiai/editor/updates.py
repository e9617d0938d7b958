"""Changing tidy data in place."""

from typing import Any

from tachiai.core.events import Data
from tachiai.editor.place import Place
from tachiai.editor.schema import blank_for


def container_of(data: Data, place: Place) -> Any:
    """The table or list at this place, which is made if it is not there."""
    if place.parent is None:
        return data
    outer, blank = container_of(data, place.parent), {} if place.kind == "name" else blank_for(place)
    if isinstance(outer, list):
        _lengthen(outer, place)
    elif place.key not in outer:
        outer[place.key] = blank
    if not isinstance(outer[place.key], type(blank)):
        outer[place.key] = blank
    return outer[place.key]


def put(data: Data, place: Place, value: object) -> None:
    assert place.parent
    outer = container_of(data, place.parent)
    if isinstance(outer, list):
        _lengthen(outer, place)
    outer[place.key] = value


def leave_gap(data: Data, place: Place) -> None:
    """A row does not end in gaps."""
    assert place.parent
    put(data, place, place.schema.gap(place))
    row = container_of(data, place.parent)
    if place.parent.kind == "row" and place.key == len(row) - 1:
        row.pop()
        while row[-1:] == [""]:
            row.pop()


def _lengthen(entries: list[Any], place: Place) -> None:
    entries += [place.schema.gap(place) for _ in range(len(entries), int(place.key) + 1)]
