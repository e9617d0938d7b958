"""Loose data in the one form that editors and writers work on. Its values may be wrong, but each is where one fits."""

from collections.abc import Mapping
from typing import Any

from tachiai.core.errors import Problem
from tachiai.editor.cell_text import choices_of, is_flag, is_hex, is_number, read_entry
from tachiai.editor.outline import Place
from tachiai.files.limits import MAX_DEPTH
from tachiai.files.validation import step_of
from tachiai.games.mecha.cards.marks import with_marks
from tachiai.games.mecha.content.bundled import bundled
from tachiai.text import Message
from tachiai.text.spelling import fold, whole_number

NO_PLACE = Message("The editor has no place for this.")


def tidied(model: type, data: object) -> tuple[dict[str, Any], list[Problem]]:
    """Also gives what had to be left out."""
    strays: list[Problem] = []
    return _tidied(Place.top(model), data, strays) or {}, strays


def _tidied(place: Place, value: object, strays: list[Problem]) -> Any:
    if value is None or place.kind == "opaque":
        return value
    if place.kind == "row" and isinstance(value, str | int | float):
        value = [value]
    if len(place.path) < MAX_DEPTH:
        if isinstance(value, Mapping) and place.kind in ("group", "keyed", "name"):
            return _table(place, value, strays)
        if isinstance(value, list | tuple) and place.kind in ("row", "list"):
            items = (_tidied(place.child(index), item, strays) for index, item in enumerate(value))
            return [blank_for(place.entry) if item is None else item for item in items]
        if not isinstance(value, Mapping | list | tuple) and place.kind in ("cell", "name"):
            return _cell(place, value)
    strays.append(Problem(NO_PLACE, place.path))
    return None


def _table(place: Place, table: Mapping[Any, object], strays: list[Problem]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for typed, value in table.items():
        key = str(typed) if place.kind == "keyed" else fold(str(typed))
        if key in kept or not place.accepts(key):
            strays.append(Problem(NO_PLACE, (*place.path, step_of(typed))))
        elif (item := _tidied(place.child(key), value, strays)) is not None:
            kept[key] = item
    if place.kind != "group":
        return kept
    # The reader gives a common id its name, which would be wrong once the id is changed.
    if place.path and kept.get("name") in (bundled("words").get(str(kept.get("id", place.key))), ""):
        kept.pop("name", None)
    return with_marks(kept)


def _cell(place: Place, value: object) -> object:
    if isinstance(value, bool):
        return value if is_flag(place) else str(value).lower()
    number = None if isinstance(value, str) else whole_number(value)
    text = str(value if number is None else number)
    is_coded = is_number(place) or is_flag(place) or is_hex(place) or choices_of(place)
    return read_entry(place, text) if is_coded and text.strip() else text


def blank_for(place: Place) -> Any:
    if place.kind in ("group", "keyed"):
        return {}
    return [] if place.kind in ("row", "list") else ""
