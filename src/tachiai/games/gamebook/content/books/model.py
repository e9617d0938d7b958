"""The shape of a book, once it has been read and checked."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tachiai.text import Name

FORMAT = "gamebook/1"
FIRST_EXTENDED_MOVE = 50
MOST_TIMES = 99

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
Gains = Annotated[dict[Word, Amount], Meta(max_length=100)]
Numbers = Annotated[tuple[Number, ...], Meta(max_length=200)]
Matrix = Annotated[dict[Number, dict[Number, Cell]], Meta(max_length=200)]
PictureId = Annotated[str, Meta(pattern="^[0-9a-f]{40}$")]
Terms = Words
"""Words in lower case, or move numbers as text. A term matches a move's colour, category, a tag or its number."""


def range_of_move(number: int) -> Range:
    return "extended" if number >= FIRST_EXTENDED_MOVE else "close"


class SecondColumn(Struct, frozen=True, omit_defaults=True):
    """How a move is made once any of this `gear` is lost (duel-38)."""

    modifier: Amount
    gear: Words = ("weapon",)
    needs: Words = ()
    """What the move then needs in place of `gear`."""
    double: bool = False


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
    without: SecondColumn | None = None
    double: bool = False
    recoil: Count = 0

    @property
    def range(self) -> Range:
        return range_of_move(self.page)

    @property
    def kinds(self) -> Words:
        return self.colour, self.category, *self.tags

    def matches(self, terms: Terms) -> bool:
        return not {self.colour, self.category, str(self.page), *self.tags}.isdisjoint(terms)

    def needs_in(self, column: SecondColumn | None) -> Words:
        """The gear for the move when it is made from this column, or else from the first (duel-38)."""
        if column is None:
            return self.needs
        return (*(gear for gear in self.needs if gear not in column.gear), *column.needs)


class Bonus(Struct, frozen=True, omit_defaults=True):
    amount: Amount
    on: Terms = ()


class Redirect(Struct, frozen=True, omit_defaults=True):
    to: Number
    from_pages: Numbers = field(default=(), name="from")
    always: bool = False
    """From any page, with a score or without."""


class Condition(Struct, frozen=True, omit_defaults=True):
    """What a page asks of the two moves, and of the gear as it was before the exchange (duel-43)."""

    on: Terms = ()
    against: Terms = ()
    has: Words = ()
    lacks: Words = ()
    opponent_has: Words = ()
    opponent_lacks: Words = ()


class Effect(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What stays on a fighter from the next exchange on, for as many as it `lasts` or else `for_good` (duel-37)."""

    name: Word | None = None
    if_hit: bool = False
    """Whether it comes only when the page's fighter hits the opponent."""
    modifier: Amount = 0
    double: bool = False
    on: Terms = ()
    """The moves that `modifier` and `double` are for. Gear stands for the moves that need it."""
    score: Amount = 0
    pages: Numbers = ()
    """The fighter's own pages to whose scores `score` is added."""
    only: Terms = ()
    no: Terms = ()
    damage: Count = 0
    lose: Words = ()
    """Gear, which goes at once."""
    lasts: Number | None = None
    for_good: bool = False
    times: Annotated[int, Meta(ge=1, le=MOST_TIMES)] = 1
    """How often it can pile up."""

    @property
    def stays(self) -> bool:
        return self.for_good or self.lasts is not None

    def covers(self, move: Move, column: SecondColumn | None = None) -> bool:
        return not self.on or move.matches(self.on) or not set(move.needs_in(column)).isdisjoint(self.on)


class Boost(Struct, frozen=True, omit_defaults=True):
    """A way to spend points, such as luck or tactics, together with a move (duel-45)."""

    costs: Points
    modifier: Amount = 0
    guard: Count = 0
    """Taken off each blow that the fighter suffers."""
    frees: bool = False
    """Whether the move may be one that a comment or an effect bars."""
    on: Terms = ()

    def goes_with(self, move: Move) -> bool:
        return not self.on or move.matches(self.on)


class Critical(Struct, frozen=True, omit_defaults=True):
    """What a blow of at least `at` does to its victim for the rest of the duel (duel-35)."""

    at: Positive
    no: Terms = ()
    lose: Words = ()
    modifier: Amount = 0
    on: Terms = ()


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
    effect: Effect | None = None
    inflict: Effect | None = None
    """An effect on the opponent."""
    gain: Gains = {}
    double: bool = False
    recoil: Count = 0
    condition: Condition | None = field(default=None, name="if")
    """It governs `redirect`, and the five keys above (duel-43)."""
    otherwise: Number | None = None
    """The page of this book that takes this one's place when the condition fails."""


class Book(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: str
    name: Name
    about: Name = ""
    body: Positive
    height: Count
    attacks: Positive = 1
    attributes: Points = {}
    gear: Words = ()
    """What the fighter carries besides all that the moves need, such as a helm."""
    boosts: Annotated[dict[Word, Boost], Meta(max_length=8)] = {}
    words: dict[Word, Name] = {}
    """How the book's own free words (gear, attributes, tags) are shown to players."""
    moves: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=100)]
    pages: Annotated[dict[Number, Page], Meta(max_length=200)]
    matrix: Matrix
    """`matrix[the opponent's move][this book's move]` is the page of this book that results."""
