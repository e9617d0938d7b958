"""A TOML or JSON book may have a spreadsheet's labels for keys, such as 体力値 for `body`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.editor.labels import columns_by_label
from tachiai.editor.place import Place
from tachiai.files.spreadsheets.labels import plain, spellings
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA, GROUPS
from tachiai.text.spelling import canonical, fold

Table = dict[Any, Any]


class Relabelled:
    """The data with the format's own keys. A label stays as it is, to be refused, if its key is given too."""

    def __init__(self, data: object) -> None:
        self._typed: dict[tuple[str, ...], Path] = {}
        self.data = book = self._renamed(data, ())
        if not isinstance(book, dict):
            return
        if isinstance(moves := book.get("moves"), list):
            book["moves"] = [self._renamed(move, ("moves", index)) for index, move in enumerate(moves)]
        for section in ("pages", "boosts"):
            if isinstance(rows := book.get(section), Mapping):
                book[section] = {key: self._renamed(row, (section, key)) for key, row in rows.items()}

    def as_typed(self, problem: Problem) -> Problem:
        return replace(problem, path=self._as_typed(problem.path))

    def _as_typed(self, path: Path) -> Path:
        if not path:
            return ()
        return self._typed.get(tuple(map(canonical, path))) or (*self._as_typed(path[:-1]), path[-1])

    def _renamed(self, table: object, path: Path) -> object:
        """The book itself, one of its rows, or a group such as an effect."""
        if not isinstance(table, Mapping):
            return table
        record = BOOK_SCHEMA.top().at(path)
        labelled = {typed: keys for typed, value in table.items() if (keys := _keys_for(record, typed, value))}
        renamed = {key: _read(record, (key,), value) for key, value in table.items() if key not in labelled}
        for typed, keys in labelled.items():
            if _put(renamed, keys, _read(record, keys, table[typed])):
                self._typed[tuple(map(canonical, (*path, *keys)))] = (*self._as_typed(path), typed)
            else:
                renamed[typed] = table[typed]
        for key in GROUPS.keys() & renamed.keys() & {*record.keys}:
            renamed[key] = self._renamed(renamed[key], (*path, key))
        return renamed


def _keys_for(record: Place, typed: object, value: object) -> Path:
    """Where a label's value goes. Nothing for one of the format's own keys, or for what is no label."""
    if not isinstance(typed, str) or record.accepts(typed):
        return ()
    label = plain(typed)
    if record.owner is record and record.key in GROUPS:
        return next(((key,) for key, each in GROUPS[str(record.key)][1].items() if label in spellings(each)), ())
    for key, (group, _) in GROUPS.items():
        if record.accepts(key) and label in spellings(group) and isinstance(value, Mapping):
            return (key,)
    if record.accepts(fold(typed)):
        return (fold(typed),)
    column = columns_by_label(record).get(label)
    # A spreadsheet may call `redirect.to` just `to`, but in a text file that is a key in the wrong place.
    return column.path if column and not (len(column.path) > 1 and column.path[-1] == label) else ()


def _read(record: Place, keys: Path, value: object) -> object:
    """A range or a flag may be typed as in a cell: 遠距離, はい."""
    if not isinstance(value, str):
        return value
    place = record.at(keys)
    return BOOK_SCHEMA.read(place, value) if place.is_flag or BOOK_SCHEMA.choices(place) else value


def _put(table: Table, keys: Path, value: object) -> bool:
    """False if something is there already. The tables on the way are copied, since they are the caller's."""
    key, rest = keys[0], keys[1:]
    if not rest:
        is_free = key not in table
        table.setdefault(key, value)
        return is_free
    if not isinstance(inner := table.get(key, {}), Mapping):
        return False
    table[key] = dict(inner)
    return _put(table[key], rest, value)
