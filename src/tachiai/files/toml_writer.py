"""JSON data as TOML, laid out as a person would type it.

tomlkit can be given this layout, but takes seconds over a table of some thousand entries, and time grows as the square.
"""

import json
import re
from typing import Any

BARE_KEY = re.compile(r"[a-z0-9_-]+")
WIDEST = 120


def as_toml(data: dict[str, Any]) -> str:
    return "\n".join(_table(data, "")).lstrip("\n") + "\n"


def _table(table: dict[str, Any], prefix: str) -> list[str]:
    """What fits on a line stays on one, and any longer table gets a heading.

    Headed tables must come last. So that rows keep their order, a table of names has no headings, and in a table of
    tables every row after a headed one is headed too.
    """
    lines: list[str] = []
    headed: list[str] = []
    of_names = prefix and all(map(_is_name, _given(table).values()))
    of_tables = prefix and all(isinstance(value, dict) for value in _given(table).values())
    for key, value in _given(table).items():
        name, line = prefix + _key(key), f"{_key(key)} = {inline(value)}"
        if isinstance(value, dict) and not of_names and (len(line) > WIDEST or (of_tables and headed)):
            headed += ["", f"[{name}]", *_table(value, f"{name}.")]
        elif len(line) > WIDEST and isinstance(value, list) and all(isinstance(item, dict) for item in value):
            if all(len(inline(item)) < WIDEST for item in value):
                lines += [f"{_key(key)} = [", *(f"  {inline(item)}," for item in value), "]"]
            else:
                headed += [each for item in value for each in ("", f"[[{name}]]", *_table(item, f"{name}."))]
        else:
            lines.append(line)
    return lines + headed


def _is_name(value: object) -> bool:
    return all(isinstance(text, str) for text in (value.values() if isinstance(value, dict) else [value]))


def _key(key: str) -> str:
    return key if BARE_KEY.fullmatch(key) else inline(key)


def pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_key(key)} = {inline(value)}" for key, value in _given(table).items()]


def _given(table: dict[str, Any]) -> dict[str, Any]:
    """TOML has no null."""
    return {key: value for key, value in table.items() if value is not None}


def inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(pairs(value)) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    # JSON spells numbers and strings as TOML does, but for one character that it leaves bare.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
