"""How one kind of file is laid out in a spreadsheet: in sections, each under a heading such as `[moves]`."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct

from tachiai.core.files.tables.cells import Value
from tachiai.core.files.tables.columns import Column, plain
from tachiai.text import LANGUAGES, Language, Message

FORMAT_COLUMN = Column(Message("column::format"), ("format",), "text")


class Section(Struct, frozen=True):
    title: Message
    shape: Literal["facts", "list", "keyed", "grid"]
    """Facts are labels down the side with a value beside each. The others have labels on top and an entry in each
    row, which in a keyed table or a grid starts with its key. A grid's labels are keys too."""
    key: str | None
    """Where the entries go in the data. Facts go at the top."""
    columns: tuple[Column, ...]

    def heading(self, language: Language) -> str:
        return f"[{self.title.render(language)}]"

    def every_column(self) -> list[Column]:
        return [each for column in self.columns for each in column.in_each_language()]

    def columns_by_label(self) -> dict[str, Column]:
        return {plain(column.label(language)): column for column in self.every_column() for language in LANGUAGES}

    def lines(self, data: Mapping[str, Any], language: Language) -> list[list[Value]]:
        """From JSON data. Every column is there to be typed in, even if it is empty."""
        columns, heading = self.every_column(), self.heading(language)
        labels: list[Value] = [column.label(language) for column in columns]
        if self.key is None:
            return [[heading], *([column.label(language), column.write(data, language)] for column in columns)]
        entries = data.get(self.key, {})
        if self.shape == "list":
            return [[heading], labels, *([column.write(entry, language) for column in columns] for entry in entries)]
        if self.shape == "keyed":
            rows = ([_key(key), *(each.write(entries[key], language) for each in columns[1:])] for key in entries)
            return [[heading], labels, *rows]
        keys = _in_order({key for cells in entries.values() for key in cells})
        rows = ([_key(row), *(entries[row].get(key, "") for key in keys)] for row in _in_order(entries))
        return [[heading], [*labels, *map(_key, keys)], *rows]


Layout = tuple[Section, ...]
"""The first section is the facts, among them `format`."""


def _key(key: str) -> Value:
    return int(key) if key.isascii() and key.isdigit() and len(key) < 10 else key


def _in_order(keys: Iterable[str]) -> list[str]:
    return sorted(keys, key=lambda key: (len(key), key))
