"""From a file, or from the same content as data, to a book that can be played."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.editor.spreadsheet_reader import SpreadsheetReader
from tachiai.editor.unread import refusing_unread
from tachiai.files import Document, conform
from tachiai.files.limits import capped
from tachiai.games.gamebook.content.books.checks import book_errors, dangling_cells
from tachiai.games.gamebook.content.books.labels import Relabelled
from tachiai.games.gamebook.content.books.model import FORMAT, Book, Matrix
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.content.books.warnings import book_warnings
from tachiai.games.gamebook.content.books.words import clashing_words, with_plain_words
from tachiai.text import Message
from tachiai.text.spelling import fold

read_book_spreadsheet = partial(SpreadsheetReader.read, BOOK_SCHEMA)


class CheckedBook(Struct, frozen=True):
    book: Book
    warnings: tuple[Problem, ...]


def book_in(document: Document) -> CheckedBook:
    book = document.loaded(refusing_unread(load_book))
    return CheckedBook(book, tuple(document.located([*document.warnings, *book_warnings(book)])))


def load_book(data: object, meets_itself: bool = True) -> Book:
    """The book that `data` describes. Raises ContentError with everything that is wrong with it."""
    relabelled = Relabelled(data)
    try:
        return _load_book(relabelled.data, meets_itself)
    except ContentError as error:
        raise ContentError(list(map(relabelled.as_typed, error.problems))) from None


def _load_book(data: object, meets_itself: bool) -> Book:
    entries = folded_entries(data)
    check_format(entries)
    try:
        typed = conform(data, Book)
    except ContentError as error:
        raise ContentError(capped([*error.problems, *cell_errors_in(entries)])) from None
    book = replace(with_plain_words(typed), format=FORMAT, matrix=without_blanks(typed.matrix))
    if errors := [*clashing_words(typed, book), *book_errors(book, meets_itself)]:
        raise ContentError(capped(errors))
    return book


def folded_entries(data: object) -> dict[str, object]:
    if not isinstance(data, Mapping):
        return {}
    return {fold(key): value for key, value in data.items() if isinstance(key, str)}


def check_format(entries: dict[str, object]) -> None:
    """Another kind of file gets one plain error, not one for each of its keys."""
    stated = entries.get("format", FORMAT)
    if not isinstance(stated, str) or fold(stated) != FORMAT:
        raise ContentError([Problem(Message('A book has format = "{format}".', format=FORMAT), ("format",))])


def cell_errors_in(entries: dict[str, object]) -> list[Problem]:
    """The matrix can still be checked against the page numbers when something else is malformed."""
    with suppress(ContentError):
        matrix = without_blanks(conform(entries.get("matrix"), Matrix))
        return list(dangling_cells(matrix, conform(entries.get("pages"), dict[int, Any])))
    return []


def without_blanks(matrix: Matrix) -> Matrix:
    """Printed books put 00 where there is no cell."""
    return {row: {column: page for column, page in cells.items() if page} for row, cells in matrix.items()}
