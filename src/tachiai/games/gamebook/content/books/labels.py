"""A TOML or JSON book may have a spreadsheet's labels for keys, such as 体力値 for `body`."""

from collections.abc import Mapping

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.editor.labels import columns_by_label
from tachiai.files.spreadsheets.labels import plain
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA


class Relabelled:
    """The data with the format's own keys. A label stays as it is, to be refused, if its key is given too."""

    def __init__(self, data: object) -> None:
        self._typed: dict[Path, str] = {}
        self.data = book = self._renamed(data, ())
        if isinstance(book, dict) and isinstance(moves := book.get("moves"), list):
            book["moves"] = [self._renamed(move, ("moves", index)) for index, move in enumerate(moves)]
        if isinstance(book, dict) and isinstance(pages := book.get("pages"), Mapping):
            book["pages"] = {number: self._renamed(page, ("pages", number)) for number, page in pages.items()}

    def as_typed(self, problem: Problem) -> Problem:
        path = problem.path
        return replace(problem, path=tuple(self._typed.get(path[: n + 1], key) for n, key in enumerate(path)))

    def _renamed(self, table: object, path: Path) -> object:
        """The book itself, a move or a page. Only a label whose value has a key of its own will do."""
        if not isinstance(table, Mapping):
            return table
        record = BOOK_SCHEMA.top().at(path)
        columns = columns_by_label(record)
        renamed: dict[object, object] = {}
        for typed, value in table.items():
            column = columns.get(plain(typed)) if isinstance(typed, str) else None
            if column and len(column.path) == 1 and (key := column.path[0]) not in table and key not in renamed:
                renamed[key] = value
                self._typed[*path, key] = typed
            else:
                renamed[typed] = value
        if record.model == "Page" and isinstance(at_range := renamed.get("range"), str):
            renamed["range"] = BOOK_SCHEMA.read(record.child("range"), at_range)
        return renamed
