"""Two books that meet in a duel, and the positions that their fighters can be in."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import SetupError
from tachiai.games.gamebook.content.books.model import Book, Range
from tachiai.games.gamebook.rules.cache import SetupTables, as_it_stands
from tachiai.games.gamebook.rules.clash import Clash, Holdings
from tachiai.games.gamebook.rules.menus import Menu, menu_for
from tachiai.games.gamebook.rules.setup import Edition, Entrant, Setup
from tachiai.games.gamebook.rules.state import Attributes, Duel, Facing, Fighter, Intent, Lasting, opening_duel
from tachiai.text import Message

SEATS = ("a", "b")
"""A side is an index into this: 0 for the first book, and 1 for the second."""


class TooLargeError(SetupError):
    """The pair has more positions than can be held."""


class Stance(Struct, frozen=True, gc=False, array_like=True, cache_hash=True):
    """All of one fighter that bears on later exchanges, but for body points."""

    page: int
    range: Range
    lost: tuple[str, ...] = ()
    attributes: Attributes = ()
    criticals: tuple[int, ...] = ()
    lingering: tuple[tuple[int, int], ...] = ()
    effects: tuple[Lasting, ...] = ()

    @classmethod
    def of(cls, fighter: Fighter) -> "Stance":
        [facing] = fighter.facings
        criticals, lingering = tuple(sorted(fighter.criticals)), tuple(sorted(facing.lingering))
        return cls(
            facing.page, facing.range, fighter.lost, fighter.attributes, criticals, lingering, in_order(fighter.effects)
        )

    def as_fighter(self, side: int, body: int) -> Fighter:
        facing = Facing(SEATS[1 - side], self.page, self.range, lingering=self.lingering)
        return Fighter(body, (facing,), self.lost, self.attributes, criticals=self.criticals, effects=self.effects)


def in_order(effects: tuple[Lasting, ...]) -> tuple[Lasting, ...]:
    """Who inflicted an effect, and when, has no bearing on play."""
    return tuple(sorted((replace(each, by=None) for each in effects), key=repr))


Position = tuple[Stance, Stance]
Bodies = tuple[int, int]


class BookPair(Struct, frozen=True, dict=True):
    books: tuple[Book, Book]
    edition: Edition = Edition.NEW

    @classmethod
    def of(cls, setup: Setup, duel: Duel | None = None) -> "BookPair":
        """The two books of a setup, in its order, with their fighters' growth."""
        if not setup.has_two_complete_books:
            raise SetupError(Message("Only a duel between two complete books can be analysed."), field="setup.fighters")
        first, second = as_it_stands(setup, duel).fighters
        return cls((first.book, second.book), setup.edition)

    def with_body(self, body: int) -> "BookPair":
        first, second = self.books
        return BookPair((replace(first, body=body), replace(second, body=body)), self.edition)

    def swapped(self) -> "BookPair":
        return BookPair((self.books[1], self.books[0]), self.edition)

    @property
    def bodies(self) -> Bodies:
        return self.books[0].body, self.books[1].body

    @cached_property
    def setup(self) -> Setup:
        """A setup for applying the rules to one exchange. Those never read its limit."""
        return Setup(self.edition, 1, tuple(map(Entrant, SEATS, self.books)))

    @cached_property
    def clash_of(self) -> Callable[[tuple[Intent, ...], Holdings], Clash]:
        return SetupTables(self.setup).clash_of

    @property
    def opening(self) -> Position:
        first, second = opening_duel(self.setup).fighters.values()
        return Stance.of(first), Stance.of(second)

    def menu(self, side: int, stance: Stance) -> Menu:
        own = stance.as_fighter(side, 1)
        return menu_for(self.setup, SEATS[side], own.facings, own.lost, own.attributes, own.criticals, own.effects, ())


def pairing_in(setup: Setup, duel: Duel | None = None) -> BookPair | None:
    """The duel's two books, or None if it is a fight of several or has a printed book."""
    return BookPair.of(setup, duel) if setup.has_two_complete_books else None
