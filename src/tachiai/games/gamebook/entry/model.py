"""A book that is being entered. It holds only what its owner has confirmed, and is a kind of file of its own."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.files import Document, conform, read_document
from tachiai.games.gamebook.content.books.gear import USUAL_GEAR
from tachiai.games.gamebook.content.books.model import (
    Book,
    Count,
    Matrix,
    Move,
    Number,
    Numbers,
    Page,
    Points,
    Positive,
    Words,
)
from tachiai.text import Message, Name, as_name

ENTRY_FORMAT = "gamebook-entry/1"


class Facts(Struct, frozen=True, omit_defaults=True):
    name: Name
    body: Positive
    height: Count
    attacks: Positive = 1
    attributes: Points = {}
    gear: Words = ()


class BookEntry(Struct, frozen=True, omit_defaults=True):
    format: str
    start: Book
    """A copy of the book that guesses start from, so that the original may change or go."""
    facts: Facts | None = None
    moves: Annotated[dict[Number, Move], Meta(max_length=100)] = {}
    absent_moves: Numbers = ()
    rows: Matrix = {}
    """0 is a cell that is printed as 00."""
    pages: Annotated[dict[Number, Page], Meta(max_length=200)] = {}
    absent_pages: Numbers = ()

    @property
    def name(self) -> Name:
        return self.facts.name if self.facts else as_name(Message("My book"))


def as_a_pattern(book: Book) -> Book:
    """Without what belongs to that one fighter: pictures, the description, and the names of weapon and shield."""
    pages = {number: replace(page, picture=None) for number, page in book.pages.items()}
    words = {word: name for word, name in book.words.items() if word not in USUAL_GEAR}
    return replace(book, about="", pages=pages, words=words)


def new_entry(start: Book) -> BookEntry:
    return BookEntry(ENTRY_FORMAT, as_a_pattern(start))


def entry_as_file(entry: BookEntry) -> bytes:
    """Raises ContentError past a limit, so that no file is stored that would not open again."""
    content = msgspec.json.encode(entry)
    entry_of_file(content, "entry.json")
    return content


def entry_of_file(content: bytes, filename: str) -> BookEntry:
    """Each step reads it, so the strict decoder goes first. The usual reader is slow, but explains."""
    try:
        return msgspec.json.decode(content, type=BookEntry)
    except (msgspec.DecodeError, UnicodeError):
        return entry_in(read_document(content, filename))


def entry_in(document: Document) -> BookEntry:
    return document.loaded(lambda data: conform(data, BookEntry))
