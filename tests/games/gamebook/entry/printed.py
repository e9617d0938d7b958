"""Books of our own that stand in for printed ones."""

from random import Random

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Critical
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import bundled_book


def with_cells(book, change):
    matrix = {
        row: {column: change(row, column, page) for column, page in cells.items()} for row, cells in book.matrix.items()
    }
    return replace(book, matrix=matrix)


def owned():
    """The knight, with no bash."""
    knight = bundled_book("knight")
    matrix = {row: {key: page for key, page in cells.items() if key != 36} for row, cells in knight.matrix.items()}
    return replace(knight, name="Owned", moves=tuple(each for each in knight.moves if each.page != 36), matrix=matrix)


def printed():
    """Like the owned book, but with a bash and no kick, other numbers and comments, and some cells of its own."""
    random, ogre = Random(1), bundled_book("ogre").matrix
    book = with_cells(
        bundled_book("knight"),
        lambda row, column, page: ogre[row].get(column, page) if random.random() < 0.3 else {45: 17}.get(page, page),
    )
    changes = {24: {"modifier": 4}, 2: {"modifier": -1, "colour": "green"}, 36: {"name": "Clout", "recoil": 1}}
    moves = tuple(replace(move, **changes.get(move.page, {})) for move in book.moves if move.page != 34)
    matrix = {row: {key: page for key, page in cells.items() if key != 34} for row, cells in book.matrix.items()}
    pages = book.pages | {
        7: replace(book.pages[7], score=6, only=("green",), critical=Critical(10, ("orange",))),
        13: replace(book.pages[13], title="Lamed", no=("red", "orange")),
        25: replace(book.pages[25], no=()),
        41: replace(book.pages[41], only=("jump",)),
    }
    return load_book(book_as_data(replace(book, name="Printed", body=15, moves=moves, matrix=matrix, pages=pages)))
