"""What data cards print, as plain fields: `③` is circled, `6×2` is two mounts, and `-` is nothing."""

import re
import unicodedata
from collections.abc import Mapping

from tachiai.text.spelling import fold

MOUNTED = re.compile(r"(\d{1,9}) ?[x×*] ?(\d{1,9})")
BLANKS = ("-", "ー")
DEEPEST = 6
"""How deep a unit's data can nest. Anything deeper is left alone, and refused afterwards."""


def in_plain_fields(data: object, depth: int = 0) -> object:
    if depth > DEEPEST:
        return data
    if isinstance(data, list | tuple):
        return [0 if _is_blank(item) else in_plain_fields(item, depth + 1) for item in data]
    if not isinstance(data, Mapping):
        return data
    plain = {key: in_plain_fields(value, depth + 1) for key, value in data.items()}
    for key, value in data.items():
        if isinstance(key, str) and isinstance(value, str):
            plain |= _spelt_out(key, value.strip())
    return plain


def _is_blank(item: object) -> bool:
    return isinstance(item, str) and fold(item) in BLANKS


def _spelt_out(key: str, value: str) -> dict[str, object]:
    if fold(key) in ("shots", "explodes") and len(value) == 1 and "CIRCLED" in unicodedata.name(value, ""):
        return {key: fold(value), "circled": True}
    if fold(key) == "ammunition" and (found := MOUNTED.fullmatch(fold(value))):
        return {key: found[1], "mounts": found[2]}
    return {}
