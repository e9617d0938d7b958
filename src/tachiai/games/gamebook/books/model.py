"""The shape of a book, once it has been read and checked."""

from typing import Literal

from msgspec import Struct, field

from tachiai.text import Name

FORMAT = "gamebook/1"
FIRST_EXTENDED_MOVE = 50

Range = Literal["close", "extended"]
RANGES: tuple[Range, ...] = ("close", "extended")
Terms = tuple[str, ...]
"""Words in lower case, or move numbers as text. A term matches a move's colour, category, a tag or its number."""


def range_of_move(number: int) -> Range:
    return "extended" if number >= FIRST_EXTENDED_MOVE else "close"


class Move(Struct, frozen=True, omit_defaults=True):
    page: int
    name: Name
    category: str
    colour: str
    modifier: int = 0
    tags: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    x: int | None = None
    costs: dict[str, int] = {}

    @property
    def range(self) -> Range:
        return range_of_move(self.page)

    def matches(self, terms: Terms) -> bool:
        return any(term in (self.colour, self.category, str(self.page)) or term in self.tags for term in terms)


class Bonus(Struct, frozen=True, omit_defaults=True):
    amount: int
    on: Terms = ()


class Redirect(Struct, frozen=True, omit_defaults=True):
    to: int
    from_pages: tuple[int, ...] = field(default=(), name="from")


class Page(Struct, frozen=True, omit_defaults=True):
    title: Name
    range: Range = "close"
    score: int | None = None
    only: Terms = ()
    no: Terms = ()
    lose: tuple[str, ...] = ()
    regain: tuple[str, ...] = ()
    heal: int = 0
    bonus: Bonus | None = None
    redirect: Redirect | None = None


class Book(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: str
    name: Name
    about: Name = ""
    body: int
    height: int
    attacks: int = 1
    attributes: dict[str, int] = {}
    words: dict[str, Name] = {}
    """How the book's own free words (gear, attributes, tags) are shown to players."""
    moves: tuple[Move, ...]
    pages: dict[int, Page]
    matrix: dict[int, dict[int, int]]
    """`matrix[the opponent's move][this book's move]` is the page of this book that results."""
