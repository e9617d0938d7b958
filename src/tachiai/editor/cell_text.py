"""One value as the text of one cell, and back. Text that cannot be read is kept, for the checker to point at."""

import re

from msgspec import inspect as shapes

from tachiai.editor.outline import Place, bare
from tachiai.files.spreadsheets.cells import Value
from tachiai.files.spreadsheets.columns import items_in, plain, quoted, spellings
from tachiai.files.validation import shape_of
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.cards.marks import DASHES, in_marks
from tachiai.games.mecha.cards.vocabulary import id_meant, id_shown
from tachiai.games.mecha.content.unit import SpotKey
from tachiai.games.mecha.content.values import Id, WrittenHex, hex_meant
from tachiai.text import Language, Message, render
from tachiai.text.spelling import fold, whole_number

YES, NO = Message("cell::yes"), Message("cell::no")
TICKS, CROSSES = ("true", "○", "〇", "◯", "✓", "あり", "1"), ("false", "×", "x", "✕", "なし", "0")
WORDS = (bare(shape_of(Id)), bare(shape_of(SpotKey)))
IN_COLUMNS = {"hit_table", "location"}
LITERALLY = re.compile(r'"([^"]*)"')
"""Quotation marks keep an id from being read as a word of the cards, and `""` is empty where blank is the default."""


def is_flag(place: Place) -> bool:
    return isinstance(place.shape, shapes.BoolType)


def is_number(place: Place) -> bool:
    return isinstance(place.shape, shapes.IntType)


def is_hex(place: Place) -> bool:
    return bool(place.shape == shape_of(WrittenHex))


def is_word(place: Place) -> bool:
    """A scenario's ids are its master's own, and are not translated."""
    return place.shape in WORDS and place.top_place.model != "Battle"


def is_spot_key(place: Place) -> bool:
    return bool(place.shape == bare(shape_of(SpotKey)))


def is_dashed(place: Place) -> bool:
    """In a card's rows of numbers, 0 is printed as a dash."""
    in_a_row = place.parent is not None and place.parent.kind == "row" and is_number(place)
    return in_a_row and (place.owner.key in ("hit", "power") or "bounds" in place.path)


def is_positional(place: Place) -> bool:
    """A row in which an entry's position is its range or its roll, so that entries never move up."""
    return place.kind == "row" and (is_number(place.entry) or bool(IN_COLUMNS & set(place.path)))


def choices_of(place: Place) -> dict[Value, Message | str]:
    values = place.shape.values if isinstance(place.shape, shapes.LiteralType) else ()
    return {value: KEYWORDS.get(str(value), str(value)) for value in values if value is not None}


def read_entry(place: Place, text: str) -> object:
    """`text` is not blank. A whole row may be typed in one cell."""
    if place.kind == "row":
        return [read_entry(place.entry, item) for item in _items(place, text)]
    if is_number(place):
        number = 0 if is_dashed(place) and fold(text) in DASHES else whole_number(text)
        return in_marks(str(place.key), text) if number is None else number
    if is_flag(place):
        flags = dict.fromkeys([*TICKS, *spellings(YES)], True) | dict.fromkeys([*CROSSES, *spellings(NO)], False)
        return flags.get(plain(text), text)
    if choices := choices_of(place):
        return next((value for value, name in choices.items() if _is_spelling(text, value, name)), text.strip())
    if place.shape in WORDS and (found := LITERALLY.fullmatch(text.strip())):
        return found[1]
    if place.key == "inertia":
        return fold(text)
    if is_word(place):
        return id_meant(text.strip())
    if is_hex(place):
        return hex_meant(text.strip())
    is_code = getattr(place.shape, "pattern", None)
    return text.strip() if is_code else text


def _items(place: Place, text: str) -> list[str]:
    is_numeric = is_number(place.entry) or is_hex(place.entry)
    return items_in(",".join(text.split()) if is_numeric else text)


def _is_spelling(text: str, value: Value, name: Message | str) -> bool:
    if isinstance(value, int):
        return whole_number(text) == value
    return fold(text) == fold(value) or (isinstance(name, Message) and plain(text) in spellings(name))


def write_entry(place: Place, language: Language) -> Value:
    value = place.value
    if value is None:
        return ""
    if place.kind == "row":
        return ", ".join(quoted(str(write_entry(each, language))) for each in place.children)
    if isinstance(value, bool):
        return (YES if value else NO).render(language)
    if value == 0 and is_dashed(place):
        return "-"
    if isinstance(name := choices_of(place).get(value), Message):
        return render(name, language)
    if is_word(place) and isinstance(value, str):
        return id_shown(value, language) if id_meant(value) == value else f'"{value}"'
    return value if isinstance(value, int) else str(value)
