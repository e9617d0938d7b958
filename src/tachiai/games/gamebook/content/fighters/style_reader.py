"""From a style that a user wrote to a checked book."""

from msgspec.structs import replace

from tachiai.core.errors import ContentError, Problem
from tachiai.files import Document, conform
from tachiai.files.limits import capped
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.reader import CheckedBook, folded_entries, load_book
from tachiai.games.gamebook.content.books.warnings import book_warnings
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.content.fighters.agreement import disagreements
from tachiai.games.gamebook.content.fighters.cells import changed_cells
from tachiai.games.gamebook.content.fighters.derivation import derive_book
from tachiai.games.gamebook.content.fighters.style import STYLE_FORMAT, Style
from tachiai.text.spelling import fold


def states_a_style(document: Document) -> bool:
    return fold(str(folded_entries(document.data).get("format"))) == STYLE_FORMAT


def book_from_style_in(document: Document) -> CheckedBook:
    """The book that a style's file gives. Raises ContentError, whose problems have their lines in that file."""
    made = document.loaded(book_from_style)
    return CheckedBook(made.book, tuple(document.located([*document.warnings, *made.warnings])))


def book_from_style(data: object) -> CheckedBook:
    style = conform(data, Style)
    derived = derive_book(style)
    try:
        book = load_book(book_as_data(derived))
    except ContentError as error:
        raise ContentError([_in_the_style(problem, derived, style) for problem in error.problems]) from None
    warnings = [_in_the_style(warning, book, style) for warning in book_warnings(book)]
    return CheckedBook(book, tuple(capped([*warnings, *disagreements(style, book)])))


def _in_the_style(problem: Problem, book: Book, style: Style) -> Problem:
    """A book's problem, placed in its style, which names a move by its number and calls a standard page a habit."""
    match problem.path:
        case ("moves", int(index), *keys):
            return replace(problem, path=("moves", book.moves[index].page, *keys))
        case ("pages", number, *keys) if number not in style.pages:
            return replace(problem, path=("habits", number, *keys))
        case ("matrix", int(row), int(column)) if (row, column) in (changed := changed_cells(style)):
            return replace(problem, path=("cells", changed[row, column]))
    return problem
