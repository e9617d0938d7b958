"""The other books on an owner's shelf, which guesses come from and slips are judged against."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from tachiai.core.errors import ContentError, Problem
from tachiai.files.limits import MAX_PROBLEMS
from tachiai.games.gamebook.content.books.model import FORMAT, Book, Range
from tachiai.games.gamebook.content.books.slips import Proofreader
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.server.calls import HttpCall
from tachiai.server.routes.shelf import list_shelf
from tachiai.server.upload_check import in_worker
from tachiai.store import shelves
from tachiai.store.shelves import File, Item
from tachiai.text.spelling import whole_number

MOST_BOOKS = 30
MOST_BYTES = 2_000_000


def other_files(call: HttpCall, item: Item) -> list[File]:
    """Of the books that were changed most recently."""
    books = [each for each in list_shelf(call) if each.kind == FORMAT and each.id != item.id]
    files, size = [], 0
    with call.site.database.reading() as connection:
        for each in books[:MOST_BOOKS]:
            file = shelves.file_of(connection, each.id, each.latest.number)
            if file and size + len(file.content) <= MOST_BYTES:
                files.append(file)
                size += len(file.content)
    return files


def books_in(files: Sequence[File]) -> list[Book]:
    """A draft with errors is no evidence."""
    return [book for file in files if (book := _sound_book(file))]


@lru_cache(maxsize=2 * MOST_BOOKS)
def _sound_book(file: File) -> Book | None:
    with suppress(ContentError):
        return playable_book(file.content, file.filename).book
    return None


def mistyped_cells(call: HttpCall, item: Item, data: object) -> list[Problem]:
    """Warnings for the editor and the book's page. The data may be a draft's."""
    return in_worker(call, _slips_in, data, other_files(call, item))


def _slips_in(data: object, files: Sequence[File]) -> list[Problem]:
    if not isinstance(data, dict):
        return []
    ranges: dict[int, Range] = {
        number: "extended" if page.get("range") == "extended" else "close"
        for key, page in data.get("pages", {}).items()
        if (number := whole_number(key))
    }
    matrix = {row: _readable(cells) for key, cells in data.get("matrix", {}).items() if (row := whole_number(key))}
    others = [book.matrix for book in (*books_in(files), *map(bundled_book, BUNDLED))]
    # The checker has already refused an even or a missing page.
    slips = [each for each in Proofreader(matrix, ranges, others).slips() if each.kind != "page"]
    return [
        Problem(each.reason, ("matrix", each.row, each.column), severity="warning") for each in slips[:MAX_PROBLEMS]
    ]


def _readable(cells: dict[str, object]) -> dict[int, int]:
    numbers = ((whole_number(column), whole_number(page)) for column, page in cells.items())
    return {column: page for column, page in numbers if column and page}
