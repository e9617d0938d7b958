"""Who fights, with which books, under which options."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct

from tachiai.core.errors import ContentError, Problem, SetupError
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.core.files import conform, fold
from tachiai.games.gamebook.books.checks import check_pair
from tachiai.games.gamebook.books.model import Book
from tachiai.games.gamebook.books.reading import load_book
from tachiai.games.gamebook.fighters import BUNDLED, bundled_book
from tachiai.text import LANGUAGES, Message, render

DEFAULT_LIMIT = 200
LONGEST_LIMIT = 100_000
LONGEST_SEAT_NAME = 40


class Edition(StrEnum):
    NEW = "new"
    OLD = "old"


class Entrant(Struct, frozen=True):
    seat: str
    book: Book
    bundled: str | None = None
    """The name of a book that ships with the game, which anyone may therefore read."""
    team: str | None = None


class Setup(Struct, frozen=True):
    edition: Edition
    limit: int
    fighters: tuple[Entrant, Entrant]

    def name_of(self, seat: str) -> object:
        """Fighters of one name are told apart by their seats."""
        names = {entrant.seat: entrant.book.name for entrant in self.fighters}
        first, second = names.values()
        alike = any(render(first, language) == render(second, language) for language in LANGUAGES)
        return Message("{name} {seat}", name=names[seat], seat=seat.upper()) if alike else names[seat]


class WantedFighter(Struct, frozen=True):
    book: Any
    team: Any = None


class Wanted(Struct, frozen=True):
    """A setup as users write it."""

    edition: str | None = None
    limit: Annotated[int, Meta(ge=1, le=LONGEST_LIMIT)] | None = None
    fighters: dict[str, Any] = {}


def checked_setup(data: Mapping[str, Any], base: Setup | None) -> Setup:
    """With a base, `data` holds only what changes."""
    wanted = conform(data, Wanted, ("setup",))
    entrants = {entrant.seat: entrant for entrant in base.fighters} if base else {}
    for seat, fighter in data.get("fighters", wanted.fighters).items():
        if base and seat not in entrants:
            message = Message("There is no seat {seat}. The seats are {seats}.", seat=seat, seats=list(entrants))
            raise SetupError(message, field=f"setup.fighters.{seat}")
        entrants[seat] = _entrant(seat, fighter)
    if len(entrants) != 2:
        message = Message("A duel needs two fighters, but this setup has {count}.", count=len(entrants))
        raise SetupError(message, field="setup.fighters")
    first, second = entrants.values()
    if first.team is not None and first.team == second.team:
        raise SetupError(Message("Both fighters are on the same team."), field="setup.fighters")
    if not (first.bundled and second.bundled) and (problems := _errors(check_pair(first.book, second.book))):
        raise ContentError(problems, field="setup.fighters")
    edition = _edition(wanted.edition) if wanted.edition is not None else base.edition if base else Edition.NEW
    return Setup(edition, wanted.limit or (base.limit if base else DEFAULT_LIMIT), (first, second))


def _errors(problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def _edition(name: str) -> Edition:
    try:
        return Edition(fold(name))
    except ValueError:
        message = Message("There is no edition called {name}. Choose new or old.", name=name)
        raise SetupError(message, field="setup.edition") from None


def _entrant(seat: str, data: object) -> Entrant:
    if seat in (MASTER, ADMINISTRATOR) or not seat.strip() or not seat.isprintable() or len(seat) > LONGEST_SEAT_NAME:
        message = Message(
            "A seat's name has 1 to {longest} letters, and is not master or administrator.", longest=LONGEST_SEAT_NAME
        )
        raise SetupError(message, field="setup.fighters")
    wanted = conform(data, WantedFighter, ("setup", "fighters", seat))
    team = None if wanted.team is None else str(wanted.team)
    field = f"setup.fighters.{seat}.book"
    if not isinstance(wanted.book, str):
        try:
            return Entrant(seat, load_book(wanted.book), team=team)
        except ContentError as error:
            raise ContentError(error.problems, field=field) from None
    name = fold(wanted.book)
    if name not in BUNDLED:
        message = Message("There is no book called {name}. These exist: {names}.", name=wanted.book, names=BUNDLED)
        raise SetupError(message, field=field)
    return Entrant(seat, bundled_book(name), name, team)
