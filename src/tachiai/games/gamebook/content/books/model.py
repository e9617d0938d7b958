"""The shape of a book, once it has been read and checked."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tachiai.text import Name

FORMAT = "gamebook/1"
FIRST_EXTENDED_MOVE = 50

Range = Literal["close", "extended"]
RANGES: tuple[Range, ...] = ("close", "extended")

# The limits are far above any printed book's.
Number = Annotated[int, Meta(ge=1, le=999)]
Cell = Annotated[int, Meta(ge=0, le=999)]
Amount = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Word = Annotated[str, Meta(min_length=1, max_length=100)]
Words = Annotated[tuple[Word, ...], Meta(max_length=100)]
Points = Annotated[dict[Word, Count], Meta(max_length=100)]
Matrix = Annotated[dict[Number, dict[Number, Cell]], Meta(max_length=200)]
PictureId = Annotated[str, Meta(pattern="^[0-9a-f]{40}$")]
Terms = Words
"""Words in lower case, or move numbers as text. A term matches a move's colour, category, a tag or its number."""


def range_of_move(number: int) -> Range:
    return "extended" if number >= FIRST_EXTENDED_MOVE else "close"


class Move(Struct, frozen=True, omit_defaults=True):
    page: Number
    name: Name
    category: Word
    colour: Word
    modifier: Amount = 0
    tags: Words = ()
    needs: Words = ()
    x: Number | None = None
    costs: Points = {}
    note: Name = ""

    @property
    def range(self) -> Range:
        return range_of_move(self.page)

    def matches(self, terms: Terms) -> bool:
        return not {self.colour, self.category, str(self.page), *self.tags}.isdisjoint(terms)


class Bonus(Struct, frozen=True, omit_defaults=True):
    amount: Amount
    on: Terms = ()


class Redirect(Struct, frozen=True, omit_defaults=True):
    to: Number
    from_pages: Annotated[tuple[Number, ...], Meta(max_length=200)] = field(default=(), name="from")


class Critical(Struct, frozen=True, omit_defaults=True):
    """What a blow of at least `at` does to its victim for the rest of the duel (duel-35)."""

    at: Positive
    no: Terms = ()
    lose: Words = ()


class Page(Struct, frozen=True, omit_defaults=True):
    title: Name
    range: Range = "close"
    score: Amount | None = None
    only: Terms = ()
    no: Terms = ()
    lose: Words = ()
    regain: Words = ()
    heal: Count = 0
    bonus: Bonus | None = None
    redirect: Redirect | None = None
    critical: Critical | None = None
    lasts: Number = 1
    """For how many exchanges `only` and `no` hold (duel-35)."""
    note: Name = ""
    """A printed rule that the players apply themselves (duel-36)."""
    picture: PictureId | None = None
    """An uploaded picture, shown in place of the drawn figure."""


class Book(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: str
    name: Name
    about: Name = ""
    body: Positive
    height: Count
    attacks: Positive = 1
    attributes: Points = {}
    words: dict[Word, Name] = {}
    """How the book's own free words (gear, attributes, tags) are shown to players."""
    moves: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=100)]
    pages: Annotated[dict[Number, Page], Meta(max_length=200)]
    matrix: Matrix
    """`matrix[the opponent's move][this book's move]` is the page of this book that results."""
