"""A TOML or JSON book may have a spreadsheet's labels for keys, such as 体力値 for `body`."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.files.spreadsheets.columns import Column, plain
from tachiai.games.gamebook.content.books.layout import LAYOUT

Path = tuple[str | int, ...]
SECTIONS = {title: section for section in LAYOUT if section.key for title in section.titles()}
COLUMNS = {
    section.key: {
        label: column
        for label, column in section.columns_by_label().items()
        if len(column.path) == 1 and not column.language
    }
    for section in LAYOUT
}
"""By section and label: those whose value has a key of its own."""


class Relabelled:
    """The data with the format's own keys. A label stays as it is, to be refused, if its key is given too."""

    def __init__(self, data: object) -> None:
        self._typed: dict[Path, str] = {}
        self.data = self._book(data) if isinstance(data, Mapping) else data

    def as_typed(self, problem: Problem) -> Problem:
        path = problem.path
        return replace(problem, path=tuple(self._typed.get(path[: n + 1], key) for n, key in enumerate(path)))

    def _book(self, data: Mapping[object, object]) -> dict[object, object]:
        keys = {title: str(section.key) for title, section in SECTIONS.items()} | _keys(COLUMNS[None])
        book = self._renamed(data, (), keys)
        if isinstance(moves := book.get("moves"), list):
            book["moves"] = [self._entry(move, "moves", index) for index, move in enumerate(moves)]
        if isinstance(pages := book.get("pages"), Mapping):
            book["pages"] = {number: self._entry(page, "pages", number) for number, page in pages.items()}
        return book

    def _entry(self, entry: object, section: str, place: str | int) -> object:
        if not isinstance(entry, Mapping):
            return entry
        columns = COLUMNS[section]
        renamed = self._renamed(entry, (section, place), _keys(columns))
        if "range" in columns and isinstance(at_range := renamed.get("range"), str):
            renamed["range"] = columns["range"].read(at_range)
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


def _keys(columns: Mapping[str, Column]) -> dict[str, str]:
    return {label: column.path[0] for label, column in columns.items()}
