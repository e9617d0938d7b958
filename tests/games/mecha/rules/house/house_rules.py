"""Rules files with modifiers and tables, for tests."""

import tomllib

from tests.paths import ROOT

EXAMPLE_FILE = ROOT / "examples" / "house-rules.toml"
EXAMPLE = tomllib.loads(EXAMPLE_FILE.read_text(encoding="utf-8"))
GUST = {"id": "gust", "dice": "1D6", "rows": [{"upto": 2, "value": -3}, {"upto": 6, "text": "Calm", "value": 1}]}
SEER = {"name": "Seer", "points": 4, "abilities": [{"name": {"en": "Second sight", "ja": "予知"}, "value": 3}]}


def modifier(tests, **keys):
    """Worth +2, unless it has another amount."""
    amount = {} if keys.keys() & {"value", "by", "roll"} else {"value": 2}
    return {"name": {"en": "House", "ja": "ハウス"}, "tests": tests} | amount | keys


def with_modifier(tests, **keys):
    return {"modifiers": [modifier(tests, **keys)], "roll_tables": [GUST]}


def with_table_after(*occasions):
    rows = [{"upto": 3, "text": {"en": "Sparks", "ja": "火花"}}, {"upto": 6, "text": "Smoke", "value": 2}]
    return {"roll_tables": [{"id": "omen", "name": "Omen", "dice": "1D6", "after": occasions, "rows": rows}]}
