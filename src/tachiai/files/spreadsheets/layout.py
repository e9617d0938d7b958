"""How one kind of file is laid out in a spreadsheet: in sections, each under a heading such as `[moves]`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct

from tachiai.files.spreadsheets.cells import Value
from tachiai.files.spreadsheets.columns import Column, plain, spellings
from tachiai.text import Language, Message

FORMAT_COLUMN = Column(Message("column::format"), ("format",), "text")


class Section(Struct, frozen=True):
    title: Message
    shape: Literal["facts", "list", "keyed", "grid"]
    """Facts are labels down the side with a value beside each. The others have labels on top and an entry in each
    row, which in a keyed table or a grid starts with its key. A grid's labels are keys too."""
    key: str | None
    """Where the entries go in the data. Facts go at the top."""
    columns: tuple[Column, ...]
    also: tuple[str, ...] = ()
    """Other titles that mean this section."""

    def titles(self) -> set[str]:
        """In the form in which they are compared."""
        return {*spellings(self.title), *map(plain, self.also)}

    def heading(self, language: Language) -> str:
        return f"[{self.title.render(language)}]"

    def every_column(self) -> list[Column]:
        return [each for column in self.columns for each in column.in_each_language()]

    def columns_to_show(self, is_used: Callable[[Column], bool], language: Language) -> list[Column]:
        """A name has columns by language only if it is given by language, and then the reader's comes first."""
        shown = []
        for own, *translations in (column.in_each_language() for column in self.columns):
            is_translated = any(map(is_used, translations))
            if is_used(own) or not is_translated:
                shown.append(own)
            if is_translated:
                shown += sorted(translations, key=lambda column: column.language != language)
        return shown

    def columns_by_label(self) -> dict[str, Column]:
        return {plain(label): column for column in self.every_column() for label in column.labels()}

    def lines(self, data: Mapping[str, Any], language: Language) -> list[list[Value]]:
        """From JSON data. A column is there to be typed in, even if it is empty."""
        entries: Any = [data] if self.key is None else data.get(self.key, {})
        records = list(entries.values() if isinstance(entries, dict) else entries)

        def is_used(column: Column) -> bool:
            return column.holds == "name" and any(column.write(record, language) for record in records)

        columns, heading = self.columns_to_show(is_used, language), self.heading(language)
        labels: list[Value] = [column.label(language) for column in columns]
        if self.shape == "facts":
            return [[heading], *([column.label(language), column.write(data, language)] for column in columns)]
        if self.shape == "list":
            return [[heading], labels, *([column.write(record, language) for column in columns] for record in records)]
        return [[heading], *self._keyed_lines(dict(entries), columns, language)]

    def _keyed_lines(self, entries: dict[str, Any], columns: list[Column], language: Language) -> list[list[Value]]:
        labels: list[Value] = [column.label(language) for column in columns]
        rows = _in_order(entries)
        if self.shape == "keyed":
            return [
                labels,
                *([_key(row), *(each.write(entries[row], language) for each in columns[1:])] for row in rows),
            ]
        keys = _in_order({key for cells in entries.values() for key in cells})
        cells = ([_key(row), *(entries[row].get(key, "") for key in keys)] for row in rows)
        return [[*labels, *map(_key, keys)], *cells]


Layout = tuple[Section, ...]
"""The first section is the facts, among them `format`."""


def _key(key: str) -> Value:
    return int(key) if key.isascii() and key.isdigit() and len(key) < 10 else key


def _in_order(keys: Iterable[str]) -> list[str]:
    """Numbers rise, and words keep their order."""
    return sorted(keys, key=lambda key: number if isinstance(number := _key(key), int) else 0)
