"""House tables are edited whole, and kept as only what differs from the standard ones."""

from functools import cache

from tachiai.core.events import Data
from tachiai.core.history import as_data
from tachiai.editor.normal_form import tidied
from tachiai.games.mecha.cards.schema import RULES
from tachiai.games.mecha.content.loader import overlaid, standard_tables


@cache
def standard_data() -> Data:
    """Callers share the result, and must not change it."""
    return tidied(RULES, as_data(standard_tables()))[0]


def whole_tables(overlay: Data) -> Data:
    return tidied(RULES, overlaid(standard_data(), overlay))[0]


def house_rules(tables: Data) -> Data:
    return {"format": standard_data()["format"]} | _difference(tables, standard_data())


def _difference(table: Data, base: Data) -> Data:
    changes: Data = {}
    for key, value in table.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            changes |= {key: inner} if (inner := _difference(value, base[key])) else {}
        elif value != base.get(key):
            changes[key] = value
    return changes
