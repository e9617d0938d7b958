"""A book as plain data, or as a file. Each loads to an equal book."""

from typing import Any

import msgspec
from msgspec.structs import replace

from tachiai.editor.file_writer import spreadsheet_forms
from tachiai.files.toml_writer import pairs
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.text import Language

SUFFIXES = ("xlsx", "csv", "toml", "json")


def book_as_file(book: Book, suffix: str, language: Language) -> bytes:
    """TOML, unless the suffix is another of `SUFFIXES`. The language is that of a spreadsheet's labels."""
    if spreadsheet := spreadsheet_forms(BOOK_SCHEMA, book_as_data(book)).get(suffix):
        return spreadsheet(language)
    if suffix == "json":
        return msgspec.json.format(msgspec.json.encode(in_order(book))) + b"\n"
    return book_as_toml(book).encode()


def book_as_data(book: Book) -> dict[str, Any]:
    """JSON data: lists, and tables whose keys are text. What has its default value is left out."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(in_order(book)))
    return data


def in_order(book: Book) -> Book:
    """However it was typed, a book is written with its pages, rows and cells by number."""
    matrix = {row: dict(sorted(cells.items())) for row, cells in sorted(book.matrix.items())}
    return replace(book, pages=dict(sorted(book.pages.items())), matrix=matrix)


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
