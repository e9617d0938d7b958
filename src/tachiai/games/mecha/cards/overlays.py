"""House tables are edited whole, and kept as only what differs from the standard ones."""

from functools import cache
from typing import Any

from tachiai.core.history import as_data
from tachiai.editor.normal_form import tidied
from tachiai.games.mecha.cards.schema import RULES
from tachiai.games.mecha.content.loader import overlaid, standard_tables


@cache
def standard_data() -> dict[str, Any]:
    """Callers share the result, and must not change it."""
    return tidied(RULES, as_data(standard_tables()))[0]


def whole_tables(overlay: dict[str, Any]) -> dict[str, Any]:
    return tidied(RULES, overlaid(standard_data(), overlay))[0]


def house_rules(tables: dict[str, Any]) -> dict[str, Any]:
    return {"format": standard_data()["format"]} | _difference(tables, standard_data())


def _difference(table: dict[str, Any], base: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key, value in table.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            changes |= {key: inner} if (inner := _difference(value, base[key])) else {}
        elif value != base.get(key):
            changes[key] = value
    return changes
