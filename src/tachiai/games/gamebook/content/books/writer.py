"""A book as plain data, or as a file. Each loads to an equal book."""

from msgspec.structs import replace

from tachiai.core.events import Data
from tachiai.core.history import as_object
from tachiai.editor.file_writer import as_file
from tachiai.files.toml_writer import pairs
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.text import Language


def book_as_file(book: Book, suffix: str, language: Language) -> bytes:
    """The language is that of a spreadsheet's labels."""
    if suffix == "toml":
        return book_as_toml(book).encode()
    return as_file(BOOK_SCHEMA, book_as_data(book), suffix, language)


def book_as_data(book: Book) -> Data:
    """JSON data, without default values. However it was typed, its pages, rows and cells go by number."""
    matrix = {row: dict(sorted(cells.items())) for row, cells in sorted(book.matrix.items())}
    return as_object(replace(book, pages=dict(sorted(book.pages.items())), matrix=matrix))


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
