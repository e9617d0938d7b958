"""The files of this game that `tachiai check` and the shelf take: books, styles, and books being entered."""

from functools import partial

from tachiai.editor.file_writer import SUFFIXES
from tachiai.files.kinds import DocumentKind, Understood, read_file
from tachiai.games.gamebook.content.books.model import FORMAT
from tachiai.games.gamebook.content.books.reader import CheckedBook, book_in, read_book_spreadsheet
from tachiai.games.gamebook.content.books.writer import book_as_data, book_as_file
from tachiai.games.gamebook.content.fighters.style import STYLE_FORMAT
from tachiai.games.gamebook.content.fighters.style_reader import book_from_style_in, states_a_style
from tachiai.games.gamebook.entry.file_kind import ENTRY
from tachiai.games.gamebook.narration.books import rarer_rules_of_book
from tachiai.text import Message


def playable_book(content: bytes, filename: str) -> CheckedBook:
    """From a book in any form, or from a style."""
    document = read_file(content, filename, read_book_spreadsheet)
    return book_from_style_in(document) if states_a_style(document) else book_in(document)


def _understood(checked: CheckedBook) -> Understood:
    book = checked.book
    summary = Message(
        "The book {name} can be played. Moves: {moves}, pages: {pages}, cells: {cells}.",
        name=book.name,
        moves=len(book.moves),
        pages=len(book.pages),
        cells=sum(map(len, book.matrix.values())),
    )
    forms = {suffix: partial(book_as_file, book, suffix) for suffix in SUFFIXES}
    return Understood(summary, book_as_data(book), checked.warnings, book.name, list(rarer_rules_of_book(book)), forms)


BOOK = DocumentKind(
    FORMAT, Message("kind::Book"), lambda document: _understood(book_in(document)), read_book_spreadsheet
)
STYLE = DocumentKind(
    STYLE_FORMAT, Message("kind::Fighting style"), lambda document: _understood(book_from_style_in(document))
)
KINDS = (BOOK, STYLE, ENTRY)
