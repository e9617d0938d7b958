"""What data cards print, as plain fields: `③` is circled, `6×2` is two mounts, and `-` is nothing."""

import re
import unicodedata
from collections.abc import Mapping

from tachiai.games.mecha.content.synonyms import side_meant, usual_id
from tachiai.text.spelling import fold

MOUNTED = re.compile(r"(\d{1,9}) ?[x×*] ?(\d{1,9})")
BLANKS = ("-", "ー")
BY_SIDE = ("hit_table", "bounds", "binders")
KINDS_OF_PART = ("head", "body", "arm", "leg")
DEEPEST = 6
"""How deep a unit's data can nest. Anything deeper is left alone, and refused afterwards."""


def in_plain_fields(data: object) -> object:
    return _unmarked(in_usual_words(data))


def in_usual_words(data: object, under: str = "", depth: int = 0) -> object:
    """With the model's own words for sides and for kinds of part: `前面` is `front`, and `頭` is `head`."""
    if isinstance(data, str):
        is_a_part = under == "kind" and usual_id(data) in KINDS_OF_PART
        return usual_id(data) if is_a_part else side_meant(data) if under == "side" else data
    if depth > DEEPEST:
        return data
    if isinstance(data, list | tuple):
        return [in_usual_words(item, under, depth + 1) for item in data]
    if not isinstance(data, Mapping):
        return data
    worded: dict[object, object] = {}
    for key, value in data.items():
        side = side_meant(key) if under in BY_SIDE and isinstance(key, str) else key
        # A side that is given twice keeps its spelling, and is refused.
        worded[key if side in data or side in worded else side] = in_usual_words(value, fold(str(key)), depth + 1)
    return worded


def _unmarked(data: object, depth: int = 0) -> object:
    if depth > DEEPEST:
        return data
    if isinstance(data, list | tuple):
        return [0 if _is_blank(item) else _unmarked(item, depth + 1) for item in data]
    if not isinstance(data, Mapping):
        return data
    plain = {key: _unmarked(value, depth + 1) for key, value in data.items()}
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
