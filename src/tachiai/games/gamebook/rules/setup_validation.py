"""A setup as users write it, and the refusal of one that cannot be played."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from tachiai.core.errors import ContentError, FileError, Problem, SetupError, no_such_seat, not_a_choice
from tachiai.core.events import ADMINISTRATOR, MASTER
from tachiai.files import conform
from tachiai.files.limits import capped
from tachiai.games.gamebook.content.books.checks import check_against_paper, check_pair
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.books.reader import load_book
from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.narration.words import EDITION_NAMES
from tachiai.games.gamebook.rules.cache import as_it_stands
from tachiai.games.gamebook.rules.growth import check_growth
from tachiai.games.gamebook.rules.paper.sheets import printed_book
from tachiai.games.gamebook.rules.setup import Edition, Entrant, Setup, Veteran
from tachiai.text import Message
from tachiai.text.spelling import fold

DEFAULT_LIMIT = 200
LONGEST_LIMIT = 100_000
LONGEST_SEAT_NAME = 40
MOST_FIGHTERS = 8


class WrittenFighter(Struct, frozen=True):
    book: Any = None
    printed: Any = None
    holder: str | None = None
    team: Annotated[str, Meta(max_length=LONGEST_SEAT_NAME)] | int | None = None
    career: Veteran | None = None


class WrittenSetup(Struct, frozen=True):
    edition: str | None = None
    limit: Annotated[int, Meta(ge=1, le=LONGEST_LIMIT)] | None = None
    fighters: dict[str, Any] = {}


def checked_setup(data: Mapping[str, Any], base: Setup | None) -> Setup:
    """The setup that a user's data gives, or SetupError. With a base, `data` holds only what changes."""
    wanted = conform(data, WrittenSetup, ("setup",))
    fighters = data.get("fighters", wanted.fighters)
    entrants = dict(base.entrants) if base else {}
    if not base and not 2 <= len(fighters) <= MOST_FIGHTERS:
        raise _miscounted(len(fighters))
    for seat, fighter in fighters.items():
        if base and seat not in entrants:
            raise _no_such_seat(seat, entrants, f"setup.fighters.{seat}")
        entrants[seat] = _entrant(seat, fighter, entrants.get(seat))
    limit = wanted.limit or (base.limit if base else DEFAULT_LIMIT)
    setup = Setup(_edition(wanted, entrants, base), limit, tuple(entrants.values()))
    _check_fighters(setup)
    return setup


def _miscounted(count: int) -> SetupError:
    if count < 2:
        message = Message("A duel needs two fighters, but this setup has {count}.", count=count)
    else:
        message = Message("At most {most} can fight, but this setup has {count}.", most=MOST_FIGHTERS, count=count)
    return SetupError(message, field="setup.fighters")


def _no_such_seat(seat: str, entrants: Mapping[str, Entrant], field: str) -> SetupError:
    message = no_such_seat(seat, entrants)
    return SetupError(message, field=field)


def _check_fighters(setup: Setup) -> None:
    if not any(setup.opponents.values()):
        raise SetupError(Message("All the fighters are on the same team."), field="setup.fighters", rule="duel-30")
    for entrant in setup.fighters:
        field, career = f"setup.fighters.{entrant.seat}", entrant.career
        if entrant.holder is not None and entrant.holder not in setup.entrants:
            raise _no_such_seat(entrant.holder, setup.entrants, f"{field}.holder")
        if career and career.edition is not setup.edition:
            edition = EDITION_NAMES[career.edition]
            message = Message("{name} can fight only under one edition: {edition}.", name=career.name, edition=edition)
            raise SetupError(message, field="setup.edition", rule="duel-22")
        if career:
            check_growth(entrant.book, career.edition, career.growth, f"{field}.career.growth")
    # A raised attribute can pay for a move that the book alone never reaches.
    grown = as_it_stands(setup, None) if any(each.career for each in setup.fighters) else setup
    if problems := [problem for problem in _problems_in_meeting(grown) if problem.severity == "error"]:
        raise FileError(capped(problems), field="setup.fighters")


def _problems_in_meeting(setup: Setup) -> Iterator[Problem]:
    for one, other in combinations(setup.fighters, 2):
        if not one.opposes(other) or (one.bundled and other.bundled):
            continue
        others = [each.book for each in setup.fighters if each.seat not in (one.seat, other.seat)]
        if not one.holder and not other.holder:
            yield from check_pair(one.book, other.book, among_several=bool(others), others=others)
        elif not one.holder:
            yield from check_against_paper(one.book, other.book, others)
        elif not other.holder:
            yield from check_against_paper(other.book, one.book, others)


def _edition(wanted: WrittenSetup, entrants: Mapping[str, Entrant], base: Setup | None) -> Edition:
    if wanted.edition is None:
        of_careers = (entrant.career.edition for entrant in entrants.values() if entrant.career)
        return next(of_careers, base.edition if base else Edition.NEW)
    try:
        return Edition(fold(wanted.edition))
    except ValueError:
        message = Message("There is no edition called {name}. Choose new or old.", name=wanted.edition)
        raise SetupError(not_a_choice(message), field="setup.edition") from None


def _entrant(seat: str, data: Any, previous: Entrant | None) -> Entrant:
    if seat in (MASTER, ADMINISTRATOR) or not seat.strip() or not seat.isprintable() or len(seat) > LONGEST_SEAT_NAME:
        message = Message(
            "A seat's name has 1 to {longest} letters, and is not master or administrator.", longest=LONGEST_SEAT_NAME
        )
        raise SetupError(message, field="setup.fighters")
    path = ("setup", "fighters", seat)
    wanted, field = conform(data, WrittenFighter, path), ".".join(path)
    team = None if wanted.team is None else str(wanted.team)
    if (wanted.book is None) == (wanted.printed is None):
        raise SetupError(Message("Either book or printed is required, and not both."), field=f"{field}.book")
    if wanted.printed is not None:
        book = printed_book(wanted.printed, (*path, "printed"))
        holder = wanted.holder or (previous and previous.holder) or seat
        entrant = Entrant(seat, book, None, team, wanted.career, holder)
    elif wanted.holder is not None:
        raise SetupError(Message("Only a printed book has a holder."), field=f"{field}.holder", rule="duel-34")
    else:
        entrant = Entrant(seat, *book_named(wanted.book, f"{field}.book"), team, wanted.career)
    if previous and "team" not in data:
        entrant = replace(entrant, team=previous.team)
    if previous and "career" not in data and _is_corrected(entrant, previous):
        entrant = replace(entrant, career=previous.career)
    return entrant


def _is_corrected(entrant: Entrant, previous: Entrant) -> bool:
    """Whether this is the same fighter's book, put right, and not another fighter."""
    book, old = entrant.book, previous.book
    return entrant.bundled is None and (book.name == old.name or book.matrix == old.matrix)


def book_named(book: object, field: str) -> tuple[Book, str | None]:
    """The book that a name or data stands for, and its name if it is bundled."""
    if not isinstance(book, str):
        try:
            return load_book(book, meets_itself=False), None
        except ContentError as error:
            raise ContentError(error.problems, field=field) from None
    name = fold(book)
    if name not in BUNDLED:
        message = not_a_choice(
            Message("There is no book called {name}. These exist: {names}.", name=book, names=BUNDLED)
        )
        raise SetupError(message, field=field)
    return bundled_book(name), name
