"""Who fights, with which books, under which options."""

from enum import StrEnum
from functools import cached_property
from itertools import product
from typing import Annotated

from msgspec import Meta, Struct

from tachiai.games.gamebook.content.books.fingerprint import fingerprint
from tachiai.games.gamebook.content.books.gear import gear_called
from tachiai.games.gamebook.content.books.model import Book, Count, Move, Number, Points
from tachiai.text import LANGUAGES, Message, Name, render

FighterName = Annotated[str, Meta(min_length=1, max_length=40)]


class Edition(StrEnum):
    NEW = "new"
    OLD = "old"


class Growth(Struct, frozen=True, omit_defaults=True):
    """What a fighter has gained over the book's values, and the experience that is still unspent (duel-22)."""

    experience: Count = 0
    body: Count = 0
    modifiers: dict[Number, Count] = {}
    attributes: Points = {}


class Veteran(Struct, frozen=True, omit_defaults=True):
    """A career as it stands when its fighter enters a duel."""

    name: FighterName
    edition: Edition
    growth: Growth = Growth()
    duels: Count = 0
    id: Annotated[str, Meta(max_length=100)] | None = None
    """The ID under which a site keeps the career."""


class Entrant(Struct, frozen=True, omit_defaults=True):
    seat: str
    book: Book
    bundled: str | None = None
    """The name of a book that ships with the game, which anyone may therefore read."""
    team: str | None = None
    career: Veteran | None = None
    holder: str | None = None
    """The seat that reads out a printed book, of which `book` is only the part that is known (duel-34)."""

    @property
    def name(self) -> Name:
        return self.career.name if self.career else self.book.name

    def opposes(self, other: "Entrant") -> bool:
        return self.seat != other.seat and (self.team is None or self.team != other.team)


class Setup(Struct, frozen=True, dict=True):
    edition: Edition
    limit: int
    fighters: tuple[Entrant, ...]

    @cached_property
    def entrants(self) -> dict[str, Entrant]:
        return {entrant.seat: entrant for entrant in self.fighters}

    @cached_property
    def moves(self) -> dict[str, dict[int, Move]]:
        """Each seat's moves, by number."""
        return {entrant.seat: {move.page: move for move in entrant.book.moves} for entrant in self.fighters}

    @cached_property
    def opponents(self) -> dict[str, tuple[str, ...]]:
        everyone = self.fighters
        return {one.seat: tuple(other.seat for other in everyone if one.opposes(other)) for one in everyone}

    @cached_property
    def fingerprints(self) -> dict[str, str]:
        """By seat, the fingerprint of each book that is complete."""
        return {entrant.seat: fingerprint(entrant.book) for entrant in self.fighters if not entrant.holder}

    @cached_property
    def gear_asked_about(self) -> tuple[tuple[str, str, str], ...]:
        """For conditions (duel-43): a seat, a word that a page asks of it, and its own book's word for that gear."""
        asked: set[tuple[str, str]] = set()
        for entrant in self.fighters:
            for condition in filter(None, (page.condition for page in entrant.book.pages.values())):
                asked.update(product([entrant.seat], condition.has + condition.lacks))
                asked.update(product(self.opponents[entrant.seat], condition.opponent_has + condition.opponent_lacks))
        named = ((seat, word, gear_called(self.entrants[seat].book, word)) for seat, word in sorted(asked))
        return tuple((seat, word, gear) for seat, word, gear in named if gear)

    @property
    def is_one_on_one(self) -> bool:
        return len(self.fighters) == 2

    @property
    def has_two_complete_books(self) -> bool:
        """Only such a duel can be solved, or played by the compiled kernel."""
        return self.is_one_on_one and not any(entrant.holder for entrant in self.fighters)

    @cached_property
    def teams(self) -> dict[str, tuple[str, ...]]:
        """Each seat's whole team."""
        return {seat: tuple(s for s in self.entrants if s not in others) for seat, others in self.opponents.items()}

    def name_of(self, seat: str) -> object:
        return told_apart({entrant.seat: entrant.name for entrant in self.fighters}, seat)


def told_apart(names: dict[str, Name], seat: str) -> Name | Message:
    """A fighter's name, followed by their seat if another fighter has the same name."""
    own, others = names[seat], [name for other, name in names.items() if other != seat]
    alike = any(render(own, language) == render(name, language) for name in others for language in LANGUAGES)
    return Message("{name} {seat}", name=own, seat=seat.upper()) if alike else own
