"""A book as plain data, or as a TOML file. Either loads to an equal book."""

import json
import re
from typing import Any

import msgspec

from tachiai.games.gamebook.books.model import Book

BARE_KEY = re.compile(r"[a-z0-9_-]+")


def book_as_data(book: Book) -> dict[str, Any]:
    """JSON data: lists, and tables whose keys are text. What has its default value is left out."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(book))
    return data


def book_as_toml(book: Book) -> str:
    """Laid out as an owner would type it, with a heading for each move, page and row."""
    data = book_as_data(book)
    moves, pages, matrix, words = data.pop("moves"), data.pop("pages"), data.pop("matrix"), data.pop("words", None)
    sections = [
        pairs(data),
        *([["[words]", *pairs(words)]] if words else []),
        *(["[[moves]]", *pairs(move)] for move in moves),
        *([f"[pages.{number}]", *pairs(page)] for number, page in pages.items()),
        *([f"[matrix.{row}]", *pairs(cells)] for row, cells in matrix.items()),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def pairs(table: dict[str, Any]) -> list[str]:
    return [f"{key if BARE_KEY.fullmatch(key) else inline(key)} = {inline(value)}" for key, value in table.items()]


def inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(pairs(value)) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    # JSON spells numbers and strings as TOML does.
    return json.dumps(value, ensure_ascii=False)
