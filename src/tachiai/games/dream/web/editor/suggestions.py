"""The words that a field offers as it is typed in: what a formula can read, and the names that are already in use."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect as shapes

from tachiai.editor.place import Place
from tachiai.games.dream.content.formulas import SPELLINGS
from tachiai.text import Language, render

HELD = ("counters", "items")


def is_a_formula(place: Place) -> bool:
    is_either = {type(arm) for arm in place.arms} == {shapes.IntType, shapes.StrType}
    return is_either or (place.key == "value" and place.parent is not None and place.parent.model == "Requirement")


def list_for(place: Place) -> str | None:
    """Which of `word_lists` a field offers."""
    assert place.parent
    if is_a_formula(place):
        return "formulas"
    if place.parent.model == "Effect" and place.key == "name":
        return "counters" if place.parent.value.get("do") == "counter" else "conditions"
    if place.key == "name":
        return {"Condition": "conditions", "Counter": "counters", "Item": "counters"}.get(place.parent.model)
    return {"has": "conditions", "pay": "costs"}.get(str(place.key))


def word_lists(content: object, language: Language) -> dict[str, list[str]]:
    """From content as data, which may be a draft."""
    found = list(_names_in(content))
    counters, conditions = (
        list(dict.fromkeys(render(name, language) for kind, name in found if kind == wanted and name))
        for wanted in ("counters", "conditions")
    )
    spelt = {word: spellings[: 2 if language == "ja" else 1][-1] for word, spellings in SPELLINGS.items()}
    return {
        "formulas": [*spelt.values(), "1D6", *(f"{{{name}}}" for name in counters)],
        "counters": counters,
        "costs": [*counters, spelt["hp"], spelt["clovers"]],
        "conditions": conditions,
    }


def _names_in(data: Any, under: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(data, list | tuple):
        for each in data:
            yield from _names_in(each, under)
    elif isinstance(data, dict):
        if under in HELD or data.get("do") == "counter":
            yield "counters", data.get("name")
        elif under in ("condition", "conditions"):
            yield "conditions", data.get("name")
        for key, value in data.items():
            yield from _names_in(value, key)
