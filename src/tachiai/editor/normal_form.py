"""Loose data in the one form that editors and writers work on. Its values may be wrong, but each is where one fits."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tachiai.core.errors import Problem
from tachiai.core.events import Data
from tachiai.editor.place import Place
from tachiai.editor.schema import Schema, blank_for
from tachiai.files.limits import MAX_DEPTH
from tachiai.files.validation import step_of
from tachiai.text import Message
from tachiai.text.spelling import fold, whole_number

NO_PLACE = Message("The editor has no place for this.")


def tidied(schema: Schema, data: object) -> tuple[Data, list[Problem]]:
    """Also gives what had to be left out."""
    strays: list[Problem] = []
    return _tidied(schema.top(), data, strays) or {}, strays


def fits(place: Place, value: object) -> bool:
    """Whether a value is tidy already, so that it may be put at this place."""
    return bool(_tidied(place, value, []) == value)


def _tidied(place: Place, value: object, strays: list[Problem]) -> Any:
    if value is None or place.kind == "opaque":
        return value
    if place.arms:
        place = replace(place, value=value)
    if place.kind == "row" and isinstance(value, str | int | float):
        value = [value]
    if len(place.path) < MAX_DEPTH:
        if isinstance(value, Mapping) and place.kind in ("group", "keyed", "pairs", "name"):
            return _table(place, value, strays)
        if isinstance(value, list | tuple) and place.kind in ("row", "list"):
            items = (_tidied(place.child(index), item, strays) for index, item in enumerate(value))
            return [blank_for(place.entry) if item is None else item for item in items]
        if not isinstance(value, Mapping | list | tuple) and place.kind in ("cell", "pairs", "name"):
            return _cell(place, value)
    strays.append(Problem(NO_PLACE, place.path))
    return None


def _table(place: Place, table: Mapping[Any, object], strays: list[Problem]) -> Data:
    kept: Data = {}
    has_own_keys = place.kind in ("keyed", "pairs")
    for typed, value in table.items():
        key = str(typed) if has_own_keys else fold(str(typed))
        if has_own_keys and place.heading.is_number:
            key = place.schema.read_key(place, key)
        if key in kept or not (has_own_keys or place.accepts(key)):
            strays.append(Problem(NO_PLACE, (*place.path, step_of(typed))))
        elif (item := _tidied(place.child(key), value, strays)) is not None:
            kept[key] = item
    return place.schema.tidy(place, kept) if place.kind == "group" else kept


def _cell(place: Place, value: object) -> object:
    if isinstance(value, bool):
        return value if place.is_flag else str(value).lower()
    number = None if isinstance(value, str) else whole_number(value)
    text = str(value if number is None else number)
    return place.schema.read(place, text) if place.schema.is_coded(place) and text.strip() else text
