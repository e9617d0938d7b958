"""The keystrokes for entering printed books, and how many slips are marked: python -m bench.entry [FOLDER]"""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random

from msgspec.structs import replace

from bench.typist import Typist
from tachiai.editor.grid import Grid, sections_of
from tachiai.games.gamebook.content.books.likeness import likeness
from tachiai.games.gamebook.content.books.model import Book, Matrix
from tachiai.games.gamebook.content.books.schema import BOOK_SCHEMA
from tachiai.games.gamebook.content.books.slips import Proofreader, is_a_slip_for
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.file_kinds import playable_book
from tachiai.games.gamebook.web.book_maker import _outline
from tachiai.text import render

BOOKS = Path(__file__).parents[2] / "shared" / "books"
SLIPS = 300
Row = dict[int, int]


def cells_of(book: Book) -> int:
    return sum(map(len, book.matrix.values()))


def texts_in_the_editor(book: Book) -> dict[tuple[object, ...], str]:
    """In English alone."""
    moves = tuple(replace(move, name=render(move.name, "en")) for move in book.moves)
    pages = {number: replace(page, title=render(page.title, "en")) for number, page in book.pages.items()}
    texts = {}
    for section in sections_of(BOOK_SCHEMA.top(book_as_data(replace(book, moves=moves, pages=pages)))):
        grid = Grid(section, "en")
        for record in grid.records if section.key not in ("matrix", "words") else ():
            line = record.value["page"] if section.key == "moves" else record.key
            texts |= {
                (section.key, line, each.path): str(BOOK_SCHEMA.write(record.at(each.path), "en"))
                for each in grid.columns
            }
    return {place: text for place, text in texts.items() if text}


def keys_in_the_editor(book: Book) -> int:
    """From its empty book, and at best: two digits a cell, and one key to reach any other field that differs."""
    wanted, offered = texts_in_the_editor(book), texts_in_the_editor(_outline("en"))
    differing = (text for place, text in wanted.items() if text != offered.get(place))
    return 2 * cells_of(book) + sum(1 + len(text) for text in differing)


def keys_from(book: Book, start: Book, shelf: Sequence[Book]) -> str:
    """Fails unless those keys give the very book."""
    typist, keys = Typist(book, start, shelf), Counter()
    for step, pressed in typist:
        keys[step.part] += len(pressed)
    made = typist.screen.check.book
    if made.matrix != book.matrix or texts_in_the_editor(made) != texts_in_the_editor(book):
        raise SystemExit(f"{book.name} did not come out as it is printed")
    parts = f"{keys['facts'] + keys['move']} + {keys['row']} + {keys['page'] + keys['end']}"
    return f"{keys.total()} ({parts}), {typist.cells_typed} cells typed, {typist.false_marks} asked about"


def one_digit(matrix: Matrix, row: int, random: Random) -> Row:
    """Another odd page. An even number or a missing page is always caught, and is left out."""
    column = random.choice(list(matrix[row]))
    meant = matrix[row][column]
    pages = [page for page in range(1, 64, 2) if page != meant and is_a_slip_for(page, meant)]
    return matrix[row] | {column: random.choice(pages or [meant])}


def any_page(matrix: Matrix, row: int, random: Random) -> Row:
    return matrix[row] | {random.choice(list(matrix[row])): random.randrange(1, 64, 2)}


def skipped_cell(matrix: Matrix, row: int, random: Random) -> Row:
    columns = sorted(matrix[row])
    rest = columns[random.randrange(len(columns) - 1) :]
    return matrix[row] | {column: matrix[row][after] for column, after in pairwise(rest)}


def repeated_row(matrix: Matrix, row: int, _random: Random) -> Row:
    return matrix[row + 2 if row in (2, 50) else row - 2]


def marks(book: Book, shelf: Sequence[Book]) -> str:
    ranges = {number: page.range for number, page in book.pages.items()}
    others = [each.matrix for each in (*shelf, *map(bundled_book, BUNDLED))]
    false = Proofreader(book.matrix, ranges, others).slips()

    def caught(slip: Callable[[Matrix, int, Random], Row]) -> str:
        random, found = Random(1), []
        while len(found) < SLIPS:
            row = random.choice(list(book.matrix))
            if (cells := slip(book.matrix, row, random)) != book.matrix[row]:
                marked = Proofreader(book.matrix | {row: cells}, ranges, others).slips_in(row)
                wrong = {column for column, page in cells.items() if page != book.matrix[row][column]}
                found.append(any(each.column in wrong or each.kind in ("shift", "repeat") for each in marked))
        return f"{sum(found) / SLIPS:.0%}"

    return " | ".join([*map(caught, (one_digit, any_page, skipped_cell, repeated_row)), str(len(false))])


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else BOOKS
    books = [playable_book(file.read_bytes(), file.name).book for file in sorted(folder.glob("*.json"))]
    if len(books) < 2:
        raise SystemExit(f"This needs two or more books, as JSON files in {folder}.")
    shelves = [
        sorted((each for each in books if each is not book), key=lambda each: -likeness(book.matrix, each.matrix))
        for book in books
    ]
    print("| book | cells | like the nearest | editor | from the nearest (sheet + rows + pages) | from the knight |")
    for number, (book, shelf) in enumerate(zip(books, shelves, strict=True), 1):
        figures = [cells_of(book), f"{likeness(book.matrix, shelf[0].matrix):.0%}", keys_in_the_editor(book)]
        figures += [keys_from(book, shelf[0], shelf), keys_from(book, bundled_book("knight"), ())]
        print("|", " | ".join(map(str, [number, *figures])), "|")
    print("\n| book | shelf | one digit | any page | skipped cell | repeated row | false marks |")
    for number, (book, shelf) in enumerate(zip(books, shelves, strict=True), 1):
        print(f"| {number} | the others | {marks(book, shelf)} |\n| {number} | empty | {marks(book, ())} |")


if __name__ == "__main__":
    main()
