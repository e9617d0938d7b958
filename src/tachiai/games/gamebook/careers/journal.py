"""A career as it is stored, and all that follows from it."""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.core.events import Data
from tachiai.core.history import as_object
from tachiai.files import conform
from tachiai.games.gamebook.careers.history import Chapter, ChapterGrowth, Fought, stages
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.words import with_plain_words
from tachiai.games.gamebook.content.fighters import bundled_book
from tachiai.games.gamebook.rules.growth import Raise, affordable_raises, grown, price, with_body_of_colours
from tachiai.games.gamebook.rules.setup import Edition, Entrant, FighterName, Growth, Veteran
from tachiai.games.gamebook.rules.setup_validation import book_named
from tachiai.text import Message

Format = Literal["gamebook-career/1"]
FORMAT: Format = "gamebook-career/1"


class WrittenJournal(Struct, frozen=True):
    """A career as a user's file holds it, with a book that has yet to be checked."""

    format: Format
    name: FighterName
    book: Any
    edition: Edition = Edition.NEW
    history: tuple[Chapter, ...] = ()


class Journal(Struct, frozen=True, dict=True):
    format: Format
    name: str
    edition: Edition
    book: str | Book
    history: tuple[Chapter, ...]

    @property
    def bundled(self) -> str | None:
        return self.book if isinstance(self.book, str) else None

    @cached_property
    def first_book(self) -> Book:
        """The book before any growth. A stored one is spelt as a duel would now read it."""
        return bundled_book(self.book) if isinstance(self.book, str) else with_plain_words(self.book)

    @cached_property
    def stages(self) -> list[ChapterGrowth]:
        return list(stages(self.first_book, self.edition, self.history))

    @property
    def growth(self) -> Growth:
        return self.stages[-1].growth if self.stages else Growth()

    @property
    def _as_priced(self) -> Growth:
        return self.stages[-1].as_priced if self.stages else Growth()

    @property
    def grown_book(self) -> Book:
        return grown(self.first_book, self.growth)

    @property
    def price(self) -> int:
        return price(self.first_book, self.edition, self._as_priced)

    @property
    def raises(self) -> list[Raise]:
        return affordable_raises(self.first_book, self.edition, self._as_priced)

    def veteran(self, site_id: str | None) -> Veteran:
        return Veteran(self.name, self.edition, self.growth, sum(bool(each.duel) for each in self.history), site_id)

    def as_fighter(self, site_id: str | None = None) -> Data:
        return as_object({"book": self.book, "career": self.veteran(site_id)})

    def is_entered_as(self, entrant: Entrant) -> bool:
        career = entrant.career
        if career is None or with_plain_words(entrant.book) != self.first_book:
            return False
        now = self.veteran(career.id)
        # A stored match may have entered the fighter without the body of the latest colours.
        return career in (now, replace(now, growth=self._as_priced))

    def raised(self, bought: Raise) -> "Journal":
        is_new, has = self.edition is Edition.NEW, self.growth.experience
        if has < self.price:
            message = Message("A raise takes {price} experience, and there is {has}.", price=self.price, has=has)
            raise OrderError(message, field="raise", rule="duel-24" if is_new else "duel-26")
        if bought not in self.raises:
            message = Message("That cannot be raised now.")
            raise OrderError(message, field="raise", rule="duel-25" if is_new else "duel-27")
        return replace(self, history=(*self.history, Chapter(bought=bought)))

    def with_corrected_book(self, data: object) -> "Journal":
        """Growth is worked out from the book, so a correction that would change any of it is refused (duel-22)."""
        (book, bundled), old = book_named(data, "book"), self.first_book
        if self.bundled or bundled or not (book.name == old.name or book.matrix == old.matrix):
            message = Message("That is another fighter's book. A corrected one keeps its name or its matrix.")
            raise OrderError(message, field="book", rule="duel-22")
        corrected = replace(self, book=book)
        if corrected._course != self._course:
            message = Message(
                "With this book, the raises so far would have cost or given something else, so the fighter keeps the "
                "old one. Leave body and whatever was raised as they were, or start a new fighter."
            )
            raise OrderError(message, field="book", rule="duel-22")
        return corrected

    @property
    def _course(self) -> list[tuple[Growth, bool]]:
        return [(stage.growth, stage.counts) for stage in self.stages]

    def after(self, duel: Fought, entered: Growth) -> "Journal":
        """The journal with a duel's result. `entered` is the growth with which the duel began."""
        had_full_body = entered == with_body_of_colours(self.first_book, self.edition, entered)
        return self._with(replace(duel, raised_at_full_body=bool(duel.raises) and had_full_body))

    def taking_back(self, match: str) -> "Journal":
        duel = self.duel_in(match)
        return self._with(replace(duel, taken_back=True)) if duel else self

    def duel_in(self, match: str) -> Fought | None:
        return next((each.duel for each in self.history if each.duel and each.duel.match == match), None)

    def _with(self, duel: Fought) -> "Journal":
        """Add a result. A corrected one replaces its match's earlier one, so raises that it pays for stand."""
        if earlier := duel.match and self.duel_in(duel.match):
            history = tuple(Chapter(duel) if each.duel is earlier else each for each in self.history)
            return replace(self, history=history)
        return replace(self, history=(*self.history, Chapter(duel)))


def read_journal(data: object) -> Journal:
    """Read a career's file. Growth is worked out from its history, so it is always one that the rules allow."""
    written = conform(data, WrittenJournal)
    book, bundled = book_named(written.book, "book")
    name = conform(written.name.strip(), FighterName, ("name",))
    return Journal(FORMAT, name, written.edition, bundled or book, written.history)


def new_journal(name: object, book: object, edition: object) -> Journal:
    return read_journal({"format": FORMAT, "name": name, "book": book, "edition": edition})
