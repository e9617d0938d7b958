"""A column: its labels, the place of its value in the data, and how that value is spelt in one cell."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.files.spreadsheets.cells import Value
from tachiai.text import LANGUAGES, Language, Message
from tachiai.text.spelling import fold, narrow, whole_number

SEPARATORS = ",;、，；\n"
ITEM = re.compile(rf'\s*+"((?:[^"]|"")*+)"\s*+(?=[{SEPARATORS}]|\Z)|([^{SEPARATORS}]++)')
NEEDS_QUOTES = re.compile(f'[{SEPARATORS}"]')
NOT_PART_OF_A_LABEL = re.compile(r"[\s_.:()\[\]【】-]")
REMARKS = ("note", "notes", "remark", "remarks", "memo", "備考", "メモ", "注", "注記", "注釈", "補足")


class Column(Struct, frozen=True):
    title: Message
    path: tuple[str, ...]
    holds: Literal["number", "text", "name", "list", "points"] = "number"
    choices: Mapping[str, Message] = {}
    """Keywords, which may be typed in either language."""
    language: Language | None = None
    """A name has a column of its own, and one for each language."""
    also: tuple[str, ...] = ()
    """Other labels that mean this column, and are read but never written."""
    takes_remarks: bool = False
    """Any of `REMARKS` labels it too, and the texts of several such columns are joined."""

    def label(self, language: Language) -> str:
        return self._in_its_language(self.title.render(language))

    def labels(self) -> list[str]:
        """All by which it is known."""
        titles = [*map(self.title.render, LANGUAGES), *self.also, *(REMARKS if self.takes_remarks else ())]
        return [self._in_its_language(title) for title in titles]

    def _in_its_language(self, title: str) -> str:
        return title + (f" ({self.language})" if self.language else "")

    def in_each_language(self) -> list["Column"]:
        return [self, *(replace(self, language=each) for each in LANGUAGES)] if self.holds == "name" else [self]

    def read(self, text: str) -> object:
        """Raises KeyError for points that are given twice."""
        if self.holds == "list":
            return items_in(text)
        if self.holds == "points":
            return points_in(text)
        return next((key for key, name in self.choices.items() if plain(text) in spellings(name)), text)

    def write(self, record: Any, language: Language) -> Value:
        value = record
        for key in self.path:
            value = value.get(key) if isinstance(value, dict) else None
        if self.holds == "name":
            by_language = value if isinstance(value, dict) else {None: value}
            value = by_language.get(self.language)
        if isinstance(value, dict):
            value = [f"{key}={amount}" for key, amount in value.items()]
        if isinstance(value, list):
            return ", ".join(quoted(str(item)) for item in value)
        if value in self.choices:
            return self.choices[value].render(language)
        return "" if value is None else value


def plain(label: str) -> str:
    """The form in which labels are compared."""
    return NOT_PART_OF_A_LABEL.sub("", fold(label))


def spellings(name: Message) -> set[str]:
    return {plain(name.render(language)) for language in LANGUAGES}


def quoted(item: str) -> str:
    return '"' + item.replace('"', '""') + '"' if NEEDS_QUOTES.search(item) else item


def items_in(text: str) -> list[str]:
    items = (within.replace('""', '"') or bare.strip() for within, bare in ITEM.findall(text))
    return [item for item in items if item]


def points_in(text: str) -> dict[str, str]:
    """`magic=4, luck=2`. A colon or a space will do for the equals sign."""
    points: dict[str, str] = {}
    for item in map(narrow, items_in(text)):
        sign = next((sign for sign in "=: " if sign in item), None)
        key, _, amount = item.rpartition(sign) if sign else (item, "", "")
        if sign == " " and whole_number(amount) is None:
            key, amount = item, ""
        if key.strip() in points:
            raise KeyError(key)
        points[key.strip()] = amount
    return points
