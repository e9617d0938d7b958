"""A TOML or JSON book may have a spreadsheet's labels for keys, such as 体力値 for `body`."""

from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.editor.grid import sections_of
from tachiai.editor.labels import columns_by_label, headings_of
from tachiai.files.spreadsheets.labels import plain
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA

RANGE = BOOK_SCHEMA.top().child("pages").entry.child("range")


@cache
def _keys_by_label(section: str | None) -> dict[str, str]:
    """For the book itself, or for an entry of a section: the labels whose value has a key of its own."""
    top = BOOK_SCHEMA.top()
    columns = columns_by_label(top.child(section).entry if section else top)
    keys = {label: str(column.path[0]) for label, column in columns.items() if len(column.path) == 1}
    tables = () if section else sections_of(top)[1:]
    return {heading: str(table.key) for table in tables for heading in headings_of(table)} | keys


class Relabelled:
    """The data with the format's own keys. A label stays as it is, to be refused, if its key is given too."""

    def __init__(self, data: object) -> None:
        self._typed: dict[Path, str] = {}
        self.data = self._book(data) if isinstance(data, Mapping) else data

    def as_typed(self, problem: Problem) -> Problem:
        path = problem.path
        return replace(problem, path=tuple(self._typed.get(path[: n + 1], key) for n, key in enumerate(path)))

    def _book(self, data: Mapping[object, object]) -> dict[object, object]:
        book = self._renamed(data, (), _keys_by_label(None))
        if isinstance(moves := book.get("moves"), list):
            book["moves"] = [self._entry(move, "moves", index) for index, move in enumerate(moves)]
        if isinstance(pages := book.get("pages"), Mapping):
            book["pages"] = {number: self._entry(page, "pages", number) for number, page in pages.items()}
        return book

    def _entry(self, entry: object, section: str, place: str | int) -> object:
        if not isinstance(entry, Mapping):
            return entry
        renamed = self._renamed(entry, (section, place), _keys_by_label(section))
        if section == "pages" and isinstance(at_range := renamed.get("range"), str):
            renamed["range"] = BOOK_SCHEMA.read(RANGE, at_range)
        return renamed

    def _renamed(self, table: Mapping[object, object], path: Path, keys: Mapping[str, str]) -> dict[object, object]:
        renamed: dict[object, object] = {}
        for typed, value in table.items():
            key = keys.get(plain(typed)) if isinstance(typed, str) else None
            if key is None or key in table or key in renamed:
                renamed[typed] = value
            else:
                renamed[key] = value
                self._typed[*path, key] = str(typed)
        return renamed
