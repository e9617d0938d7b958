"""What a game tells the editor and the spreadsheet form about one kind of file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from msgspec import inspect as shapes

from tachiai.core.events import Data
from tachiai.editor.folds import Fold
from tachiai.editor.place import Place
from tachiai.files.spreadsheets.cells import Value
from tachiai.files.spreadsheets.labels import plain, spellings
from tachiai.files.validation import shape_of
from tachiai.text import Language, Message
from tachiai.text.spelling import canonical, fold, narrow, whole_number

YES, NO = Message("cell::yes"), Message("cell::no")
TICKS = ("true", "y", "○", "〇", "◯", "●", "✓", "✔", "☑", "✅", "あり", "有", "1")
CROSSES = ("false", "n", "×", "x", "✕", "☐", "なし", "無", "0")
SEPARATORS = ",;、，；\n"
ITEM = re.compile(rf'\s*+"((?:[^"]|"")*+)"\s*+(?=[{SEPARATORS}]|\Z)|([^{SEPARATORS}]++)')
# A digit straight after a Latin letter may be part of the name, as in `d6`.
JOINED_PAIR = re.compile(r"(?P<key>[^=:]*?[^\s\d=:×+-])(?:×|(?=[+-])|(?<![!-~]))(?P<amount>[+-]?\d+)")
NEEDS_QUOTES = re.compile(f'[{SEPARATORS}"]')
PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")


@dataclass(frozen=True)
class Schema:
    """A content model, with its labels and the way in which its values are typed. A game makes a subclass.

    `labels` and `other_spellings` go by a field's key, or by `Model.key` where the key means something else in that
    model, or by `group.key` where a row has several groups with such a key. The keys of a keyed table called `table`
    go by `table.key`, and values that are no groups by `table.value`.
    """

    model: type
    top_label: ClassVar[Message]
    """The heading of the fields at the top of the file."""
    labels: ClassVar[Mapping[str, Message]] = {}
    other_spellings: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Labels that are read, but never written. Those of the top's heading are under the model's name."""
    keywords: ClassVar[Mapping[str, Message]] = {}
    """The names of a `Literal`'s values, which may be typed in either language."""
    folds: ClassVar[Mapping[str, tuple[Fold, ...]]] = {}
    """The rare columns of each table of a flat file. In any other file, the rare fields of each model."""
    is_flat: ClassVar[bool] = False
    """Whether the file is a few facts and some tables, in which each value has a column with a label of its own.

    Otherwise labels and headings may lead several steps down, as `shield / armour` does.
    """

    @property
    def format(self) -> str:
        return str(self.top().child("format").shape.values[0])

    def top(self, data: object = None) -> Place:
        return Place(self, shape_of(self.model), data)

    def entry_for(self, field: Place) -> str:
        """The key under which a group's field is in `labels`: the most particular one that is there."""
        assert field.parent
        group, key = field.parent, str(field.key)
        # An entry of a keyed table has the user's word for its key, which says nothing of its labels.
        owners = (str(group.key), group.model) if group.owner is group else (group.model,)
        return next((name for owner in owners if (name := f"{owner}.{key}") in self.labels), key)

    def label(self, owner: str, key: str) -> Message | str:
        return self.labels.get(f"{owner}.{key}") or self.labels.get(key, key)

    def spellings(self, owner: str, key: str) -> tuple[str, ...]:
        return self.other_spellings.get(f"{owner}.{key}") or self.other_spellings.get(key, ())

    def arm_at(self, place: Place) -> Any:
        """Which of its shapes a place has. By default that is always the richest, and `tidy` spells short forms out."""
        return place.shape

    def choices(self, place: Place) -> dict[Value, Message | str]:
        values = place.shape.values if isinstance(place.shape, shapes.LiteralType) else ()
        return {value: self.keywords.get(str(value), str(value)) for value in values if value is not None}

    def read(self, place: Place, text: str) -> object:
        """The value in a cell that is not blank. Text that cannot be read is kept, for the checker to point at."""
        if place.kind == "row":
            return [self.read(place.entry, item) for item in items_in(text)]
        if place.kind == "pairs":
            pairs = pairs_in(text)
            table = {key: self.read(place.entry, amount) for key, amount in pairs}
            return table if len(table) == len(pairs) else text
        if place.is_number:
            return as_number(text)
        if place.is_flag:
            flags = dict.fromkeys([*TICKS, *spellings(YES)], True) | dict.fromkeys([*CROSSES, *spellings(NO)], False)
            return flags.get(plain(text), text)
        if choices := self.choices(place):
            return next((value for value, name in choices.items() if _is_spelling(text, value, name)), text.strip())
        return text

    def read_key(self, table: Place, text: str) -> str:
        """The key of a keyed table that is typed so. All the spellings of one number or word give the same key."""
        return text if table.heading.is_number and whole_number(text) is None else canonical(text)

    def write(self, place: Place, language: Language) -> Value:
        """The place's value as one cell."""
        value = place.value
        if value is None:
            return ""
        if place.kind == "row":
            return ", ".join(quoted(str(self.write(each, language))) for each in place.children)
        if isinstance(value, dict):
            return ", ".join(quoted(f"{key}={amount}") for key, amount in value.items() if place.kind == "pairs")
        if isinstance(value, bool):
            return (YES if value else NO).render(language)
        name = self.choices(place).get(value)
        return name.render(language) if isinstance(name, Message) else value if isinstance(value, int) else str(value)

    def is_coded(self, place: Place) -> bool:
        """Whether a text file's value here is to be read as a cell would be."""
        return place.is_number or place.is_flag or bool(self.choices(place))

    def is_positional(self, place: Place) -> bool:
        """Whether this is a row in which an entry's position has a meaning, so that entries never move up."""
        return place.kind == "row" and place.entry.is_number

    def is_table(self, place: Place) -> bool:
        """Whether a spreadsheet gives each of the place's entries one row."""
        return place.is_collection if self.is_flat else place.has_records and _fits_in_a_row(place.entry)

    def is_implied(self, place: Place) -> bool:
        """Whether another field's cell says this one's value too, so that it needs no cell of its own."""
        return False

    def gap(self, place: Place) -> Any:
        """What stands for an entry that is left blank."""
        return blank_for(place)

    def tidy(self, place: Place, record: Data) -> Data:
        """A group's values in the one form that the editor works on."""
        return record

    def matrix_columns(self, matrix: Place) -> list[str]:
        """The columns that a matrix has even while they are empty."""
        return []


def blank_for(place: Place) -> Any:
    if place.kind in ("group", "keyed"):
        return {}
    return [] if place.kind in ("row", "list") else ""


def as_number(text: str) -> Value:
    """Any other spelling of a number, such as 07, stays as it was typed. The checker reads it."""
    return int(text) if PLAIN_NUMBER.fullmatch(text) else text


def _is_spelling(text: str, value: Value, name: Message | str) -> bool:
    if isinstance(value, int):
        return whole_number(text) == value
    return fold(text) == fold(value) or (isinstance(name, Message) and plain(text) in spellings(name))


def _fits_in_a_row(group: Place) -> bool:
    return all(not each.has_records and (each.kind != "group" or _fits_in_a_row(each)) for each in group.children)


def quoted(item: str) -> str:
    return '"' + item.replace('"', '""') + '"' if NEEDS_QUOTES.search(item) else item


def items_in(text: str) -> list[str]:
    items = (within.replace('""', '"') or bare.strip() for within, bare in ITEM.findall(text))
    return [item for item in items if item]


def pairs_in(text: str) -> list[tuple[str, str]]:
    """`magic=4, luck=2`. A colon or a space will do for the equals sign. `luck+1` and `幸運2` need none."""
    pairs = []
    for item in map(narrow, items_in(text)):
        if joined := JOINED_PAIR.fullmatch(item):
            pairs.append((joined["key"].strip(), joined["amount"]))
            continue
        sign = next((sign for sign in "=: " if sign in item), None)
        key, _, amount = item.rpartition(sign) if sign else (item, "", "")
        if sign == " " and whole_number(amount) is None:
            key, amount = item, ""
        pairs.append((key.strip(), amount))
    return pairs
