"""The part of a book that a comment is read against, from a draft whose pages and matrix may be unfinished."""

from collections.abc import Mapping
from typing import Any

from tachiai.files import conform
from tachiai.games.gamebook.content.books.model import FORMAT, Book
from tachiai.games.gamebook.content.books.words import with_plain_words

SHEET_KEYS = ("moves", "attributes", "gear", "words")
BLANK = {"format": FORMAT, "name": "", "body": 1, "height": 0, "pages": {}, "matrix": {}}


def sheet_in(data: Mapping[str, Any]) -> Book:
    """Raises ContentError if the sheet itself has a mistake."""
    sheet = {key: data[key] for key in SHEET_KEYS if key in data}
    return with_plain_words(conform(BLANK | sheet, Book))
