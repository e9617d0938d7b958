"""What each step starts from: what its owner confirmed, or else a guess from the closest book."""

from collections.abc import Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.likeness import likeness
from tachiai.games.gamebook.content.books.model import Book, Matrix, Move, Page, Range
from tachiai.games.gamebook.content.books.slips import Proofreader
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.content.standard_numbers import OPENING_PAGE, standard_name, standard_title
from tachiai.games.gamebook.entry.cell_guesses import CellGuesser
from tachiai.games.gamebook.entry.model import BookEntry, Facts, as_a_pattern
from tachiai.games.gamebook.entry.steps import Course
from tachiai.text import Name

Line = TypeVar("Line")
HEAD_START = 2
"""By how many confirmed lines another book must beat the one that the owner chose."""
MATRIX_WEIGHT = 5
"""How many confirmed pages a wholly equal matrix is worth."""


class Guess(NamedTuple, Generic[Line]):
    line: Line
    is_absent: bool = False
    source: Name = ""
    """The book that it comes from, if it is a guess from one."""


class Guesses:
    def __init__(self, entry: BookEntry, shelf: Sequence[Book]) -> None:
        self.entry, self.course = entry, Course(entry)
        others = (as_a_pattern(book) for book in shelf)
        self.books = [entry.start, *(book for book in others if book != entry.start)]
        self._standard = as_a_pattern(bundled_book(BUNDLED[0]))

    def facts(self) -> Guess[Facts]:
        if self.entry.facts:
            return Guess(self.entry.facts)
        start = self.entry.start
        return Guess(
            Facts("", start.body, start.height, start.attacks, start.attributes, start.gear), source=start.name
        )

    def move(self, number: int) -> Guess[Move]:
        if number in self.entry.moves:
            return Guess(self.entry.moves[number])
        is_absent = number in self.course.moves and number not in self.course.own_moves
        for book in self._closest_sheets:
            if move := next((move for move in book.moves if move.page == number), None):
                return Guess(move, is_absent, book.name)
        usual = next((move for move in self._standard.moves if move.page == number), Move(number, "", "", ""))
        return Guess(replace(usual, name=standard_name(number)), is_absent)

    @cached_property
    def _closest_sheets(self) -> list[Book]:
        def closeness(book: Book) -> int:
            agreed = sum(self.entry.moves.get(move.page) == move for move in book.moves)
            return agreed + HEAD_START * (book is self.entry.start)

        return sorted(self.books, key=closeness, reverse=True)

    def page(self, number: int) -> Guess[Page]:
        if number in self.entry.pages:
            return Guess(self.entry.pages[number])
        is_absent = number in self.entry.absent_pages
        own = _cells_naming(self.entry.rows, number)

        def closeness(book: Book) -> float:
            theirs = _cells_naming(book.matrix, number)
            same_use = len(own & theirs) / len(own | theirs) if own else 0
            agreed = sum(book.pages.get(key) == page for key, page in self.entry.pages.items())
            by_matrix = MATRIX_WEIGHT * (same_use + likeness(self.entry.rows, book.matrix))
            return agreed + by_matrix + HEAD_START * (book is self.entry.start)

        if book := max((book for book in self.books if number in book.pages), key=closeness, default=None):
            return Guess(book.pages[number], is_absent, book.name)
        at_range: Range = "extended" if number == OPENING_PAGE else "close"
        return Guess(Page(standard_title(number), at_range), is_absent)

    def cell(self, row: int, column: int) -> int | None:
        return self._cell_guesser.guess(row, column) or self._standard.matrix.get(row, {}).get(column)

    @cached_property
    def _cell_guesser(self) -> CellGuesser:
        return CellGuesser(self.entry.rows, [book.matrix for book in self.books])

    @cached_property
    def closest_book(self) -> Book:
        """By the rows that are confirmed."""
        shares = [each.likeness for each in self._cell_guesser.comparisons]
        return self.books[shares.index(max(shares))]

    def proofreader(self, rows: Matrix) -> Proofreader:
        pages = {**self._standard.pages, **self.entry.start.pages, **self.entry.pages}
        ranges = {number: page.range for number, page in pages.items() if number not in self.entry.absent_pages}
        return Proofreader(rows, ranges, [book.matrix for book in (*self.books, *map(bundled_book, BUNDLED))])

    @cached_property
    def words(self) -> dict[str, Name]:
        return {word: name for book in (self._standard, *reversed(self.books)) for word, name in book.words.items()}

    @cached_property
    def sheet(self) -> Book:
        """The book as far as it is known, for the names that a comment may use. It is never saved."""
        facts, moves = self.facts().line, tuple(self.move(number).line for number in self.course.own_moves)
        known = replace(self.entry.start, moves=moves, words=self.words, pages=self.entry.pages)
        return replace(known, attributes=facts.attributes, gear=facts.gear, boosts={})


def _cells_naming(matrix: Matrix, page: int) -> set[tuple[int, int]]:
    return {(row, column) for row, cells in matrix.items() for column, named in cells.items() if named == page}
