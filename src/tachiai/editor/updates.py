"""Changing tidy data in place."""

from typing import Any

from tachiai.editor.cell_text import is_dashed
from tachiai.editor.normal_form import blank_for
from tachiai.editor.outline import Place


def container_of(data: dict[str, Any], place: Place) -> Any:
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


def put(data: dict[str, Any], place: Place, value: object) -> None:
    assert place.parent
    outer = container_of(data, place.parent)
    if isinstance(outer, list):
        _lengthen(outer, place)
    outer[place.key] = value


def remove(data: dict[str, Any], place: Place) -> None:
    """Later entries of a list move up."""
    assert place.parent
    if place.value is not None:
        del container_of(data, place.parent)[place.key]


def clear(data: dict[str, Any], place: Place) -> None:
    """What a blank cell means: a gap in a row or a list, and elsewhere the default."""
    assert place.parent
    if place.parent.kind in ("group", "name"):
        remove(data, place)
        return
    put(data, place, _gap(place))
    row = container_of(data, place.parent)
    if place.parent.kind == "row" and place.key == len(row) - 1:
        row.pop()
        while row[-1:] == [""]:
            row.pop()


def _gap(place: Place) -> Any:
    return 0 if is_dashed(place) else blank_for(place)


def _lengthen(entries: list[Any], place: Place) -> None:
    entries += [_gap(place) for _ in range(len(entries), int(place.key) + 1)]
