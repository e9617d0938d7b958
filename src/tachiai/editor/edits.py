"""What an editor's controls do to tidy data."""

from collections.abc import Callable, Collection
from copy import deepcopy
from itertools import count
from typing import Any

from tachiai.core.errors import SetupError
from tachiai.editor.cell_text import is_positional, read_entry
from tachiai.editor.normal_form import NO_PLACE, blank_for
from tachiai.editor.outline import Path, Place
from tachiai.editor.updates import clear, container_of, put, remove
from tachiai.games.mecha.cards.id_changes import follow_renaming
from tachiai.text import LANGUAGES, Message

LONGEST_LIST = 200
NEW_IDS = {"Weapon": "weapon", "Method": "melee", "Thruster": "thruster", "Part": "part", "Spot": "spot"}
Data = dict[str, Any]


def place_at(model: type, data: Data, path: Path) -> Place:
    place = Place.top(model, data).at(path)
    if place.path != path or any(isinstance(key, int) and key >= LONGEST_LIST for key in path):
        raise SetupError(NO_PLACE)
    return place


def _require(is_possible: object) -> None:
    if not is_possible:
        raise SetupError(NO_PLACE)


def type_in(data: Data, place: Place, text: str) -> None:
    _require(place.parent and place.kind in ("cell", "name", "row") and place.key != "format")
    assert place.parent
    if text.strip():
        value = read_entry(place, text)
        if place.key == "id" and place.value:
            follow_renaming(data, place, str(value))
        put(data, place, value)
    elif _closes_up(place.parent):
        remove(data, place)
    else:
        clear(data, place)


def _closes_up(row: Place) -> bool:
    return row.kind == "row" and not is_positional(row)


def takes_out_an_entry(place: Place, does: str, text: str) -> bool:
    """Whether a change moves up the later entries of a list."""
    if place.parent is None or not isinstance(place.key, int) or (place.value is None and place.model != "Spot"):
        return False
    return does == "remove" or (does == "type" and not text.strip() and _closes_up(place.parent))


def add(data: Data, place: Place, text: str) -> None:
    """An entry of a list or a keyed table, or a group that was absent."""
    _require(place.kind in ("list", "keyed", "group"))
    if place.kind == "group":
        container_of(data, place)
    elif place.kind == "keyed":
        key = str(read_entry(place.heading, text)) if text.strip() else ""
        if not key or key in place.keys:
            raise SetupError(Message("Type a name that is not in this table yet."))
        put(data, place.child(key), blank_for(place.entry))
    else:
        word = NEW_IDS.get(place.entry.model)
        put(data, place.entry, {"id": unused(word, ids_in(place))} if word else blank_for(place.entry))


def take_out(data: Data, place: Place, _: str) -> None:
    """A spot takes its column of the hit table with it."""
    _require(place.parent and place.key != "format")
    if place.model == "Spot":
        for side in place.trail[-3].child("bounds").children:
            remove(data, side.child(place.key))
    remove(data, place)


def duplicate(data: Data, place: Place, _: str) -> None:
    _require(place.parent and place.parent.kind == "list" and place.kind == "group" and place.value is not None)
    assert place.parent
    twin = deepcopy(place.value)
    if "id" in twin:
        twin["id"] = unused(str(twin["id"]).rstrip("0123456789").removesuffix("_"), ids_in(place.parent))
    put(data, place.parent.entry, twin)


def toggle(data: Data, place: Place, text: str) -> None:
    _require(place.kind == "row")
    word, words = read_entry(place.entry, text), place.value or []
    put(data, place, [each for each in words if each != word] if word in words else [*words, word])


def name_twice(data: Data, place: Place, _: str) -> None:
    """Once in each language."""
    _require(place.kind == "name")
    if not isinstance(place.value, dict):
        put(data, place, dict.fromkeys(LANGUAGES, place.value or ""))


def ids_in(entries: Place) -> list[str]:
    return [str(each["id"]) for each in entries.value or () if each.get("id")]


def unused(word: str, taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"{word}_{number}") not in taken)


CHANGES: dict[str, Callable[[Data, Place, str], None]] = {
    "type": type_in,
    "add": add,
    "remove": take_out,
    "copy": duplicate,
    "toggle": toggle,
    "translate": name_twice,
}
