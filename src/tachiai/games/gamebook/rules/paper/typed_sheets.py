"""A printed sheet as its form gives it, where lists and counts are lines of text such as `dagger=3, luck=2`."""

from collections.abc import Mapping
from typing import Any

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.schema import items_in, pairs_in
from tachiai.files.validation import Path
from tachiai.games.gamebook.content.books.model import Boost
from tachiai.text import Message
from tachiai.text.spelling import canonical, quotable, whole_number

COUNTS, LISTS = ("attributes", "costs"), ("gear", "needs")


def as_a_file_has_it(sheet: object, path: Path) -> object:
    """Anything of another shape is left for the checker to point at."""
    if not isinstance(sheet, Mapping):
        return sheet
    data = _with_lines_read(sheet, path)
    attributes = data.get("attributes")
    counted = {canonical(name) for name in attributes} if isinstance(attributes, Mapping) else set()
    for key in ("moves", "boosts"):
        if isinstance(rows := data.get(key), Mapping):
            data[key] = {
                name: _row(row, counted, (*path, key, name)) if isinstance(row, Mapping) else row
                for name, row in rows.items()
            }
    return data


def named_boosts(boosts: Mapping[str, Boost]) -> dict[str, Boost]:
    """The form only numbers its boosts, so each is called after what it costs."""
    named: dict[str, Boost] = {}
    for key, boost in boosts.items():
        name = next(iter(boost.costs)) if key.isdecimal() else key
        is_shared = key.isdecimal() and (name in boosts or sum(name in each.costs for each in boosts.values()) > 1)
        named[f"{name} {key}" if is_shared else name] = boost
    return named


def _row(row: Mapping[str, Any], counted: set[str], path: Path) -> dict[str, Any]:
    data = _with_lines_read(row, path)
    for name in data["costs"] if isinstance(row.get("costs"), str) else ():
        if canonical(name) not in counted:
            message = Message("“{name}” is not among the points and things that are counted.", name=quotable(name))
            raise ContentError([Problem(message, (*path, "costs"))])
    return data


def _with_lines_read(table: Mapping[str, Any], path: Path) -> dict[str, Any]:
    data = dict(table)
    for key, line in table.items():
        if isinstance(line, str) and key in LISTS:
            data[key] = items_in(line)
        elif isinstance(line, str) and key in COUNTS:
            data[key] = _counts(line, (*path, key))
    return data


def _counts(line: str, path: Path) -> dict[str, int | None]:
    pairs = pairs_in(line)
    counts = {name: whole_number(amount) for name, amount in pairs}
    if None in counts.values() or "" in counts or len(counts) < len(pairs):
        raise ContentError([Problem(Message("Write each thing once, with its number: dagger=3, luck=2"), path)])
    return counts
