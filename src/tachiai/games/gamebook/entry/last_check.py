"""The book that an entry's confirmed steps make, and what is wrong or doubtful in it."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from tachiai.core.errors import ContentError, Problem
from tachiai.games.gamebook.content.books.gear import gear_of
from tachiai.games.gamebook.content.books.model import FORMAT, Book
from tachiai.games.gamebook.content.books.reader import load_book, without_blanks
from tachiai.games.gamebook.content.books.warnings import book_warnings
from tachiai.games.gamebook.content.books.writer import book_as_data
from tachiai.games.gamebook.entry.guesses import Guesses
from tachiai.games.gamebook.entry.steps import FACTS, Step, step_named
from tachiai.text import Message

PARTS = {"matrix": "row", "pages": "page"}


class Finding(Struct, frozen=True):
    message: Message
    step: Step | None
    key: str = ""
    """The field to start at."""


class LastCheck(Struct, frozen=True):
    book: Book
    errors: list[Finding]
    slips: list[Finding]
    warnings: list[Finding]


def last_check(guesses: Guesses) -> LastCheck | None:
    """None until every step is confirmed."""
    if guesses.course.open_steps:
        return None
    book = _assembled(guesses)
    found = guesses.proofreader(book.matrix).slips()
    slips = [Finding(each.reason, Step("row", each.row), str(each.column)) for each in found if each.kind != "page"]
    try:
        book = load_book(book_as_data(book))
    except ContentError as error:
        return LastCheck(book, [_finding(book, each) for each in error.problems], slips, [])
    return LastCheck(book, [], slips, [_finding(book, each) for each in book_warnings(book)])


def _assembled(guesses: Guesses) -> Book:
    entry, course = guesses.entry, guesses.course
    assert entry.facts
    moves = tuple(entry.moves[number] for number in course.own_moves)
    matrix = {row: {column: cells[column] for column in course.columns(row)} for row, cells in entry.rows.items()}
    book = Book(format=FORMAT, **asdict(entry.facts), moves=moves, pages=entry.pages, matrix=without_blanks(matrix))
    used = gear_of(book).union(book.attributes, *(move.kinds for move in moves))
    return replace(book, words={word: name for word, name in guesses.words.items() if word in used})


def _finding(book: Book, problem: Problem) -> Finding:
    match problem.path:
        case ("moves", int(index), *keys):
            return Finding(problem.message, Step("move", book.moves[index].page), "/".join(map(str, keys)))
        case ("matrix" | "pages" as section, number, *keys):
            return Finding(problem.message, step_named(f"{PARTS[section]}-{number}"), "/".join(map(str, keys)))
        case ("moves" | "matrix" | "pages", *_):
            return Finding(problem.message, None)
    return Finding(problem.message, FACTS)
