"""A simpler game that stands in for a duel which is too large to solve."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.model import Book, Page
from tachiai.games.gamebook.solver.book_pair import BookPair, Stance, TooLargeError
from tachiai.games.gamebook.solver.omissions import Omission

Prepared = TypeVar("Prepared")
LeftOut = tuple[Omission, ...]


def simplified(pairing: BookPair, left_out: Collection[Omission]) -> BookPair:
    first, second = (_book_without(book, left_out) for book in pairing.books)
    return BookPair((first, second), pairing.edition)


def _book_without(book: Book, left_out: Collection[Omission]) -> Book:
    book = replace(book, pages={number: _page_without(page, left_out) for number, page in book.pages.items()})
    if Omission.POINTS in left_out:
        # What costs nothing would always be used, so boosts go too.
        return replace(book, moves=tuple(replace(move, costs={}) for move in book.moves), boosts={})
    return replace(book, boosts={}) if Omission.BOOSTS in left_out else book


def _page_without(page: Page, left_out: Collection[Omission]) -> Page:
    if Omission.HEALING in left_out:
        page = replace(page, heal=0)
    if Omission.CRITICALS in left_out:
        page = replace(page, critical=None)
    if Omission.EFFECTS in left_out:
        page = replace(page, effect=None, inflict=None, lasts=1)
    if Omission.POINTS in left_out:
        page = replace(page, gain={})
    if Omission.GEAR in left_out:
        effect, inflict = (each and replace(each, lose=()) for each in (page.effect, page.inflict))
        critical = page.critical and replace(page.critical, lose=())
        page = replace(page, lose=(), effect=effect, inflict=inflict, critical=critical)
    return page


def projected(stance: Stance, book: Book, left_out: Collection[Omission]) -> Stance:
    """The stance of the simpler game that stands for a real one of this book's fighter."""
    if Omission.CRITICALS in left_out:
        stance = replace(stance, criticals=())
    if Omission.EFFECTS in left_out:
        stance = replace(stance, effects=(), lingering=())
    if Omission.POINTS in left_out:
        stance = replace(stance, attributes=tuple(sorted(book.attributes.items())))
    return replace(stance, lost=()) if Omission.GEAR in left_out else stance


def nearest_that_fits(pairing: BookPair, prepare: Callable[[BookPair], Prepared]) -> tuple[Prepared, LeftOut]:
    """The whole game if `prepare` takes it, and otherwise one that lacks no rule which it could keep.

    Rules are left out in the order of `Omission` until it fits, and then put back one by one where it still does.
    """
    try:
        return prepare(pairing), ()
    except TooLargeError as error:
        refusal = error

    def attempt(left_out: LeftOut) -> Prepared | None:
        try:
            return prepare(simplified(pairing, left_out))
        except (TooLargeError, OrderError):  # Without a rule, play may reach a cell that a book need not have.
            return None

    for left_out in _ever_simpler(pairing):
        if (prepared := attempt(left_out)) is not None:
            for rule in reversed(left_out[:-1]):
                fewer = tuple(each for each in left_out if each is not rule)
                if (
                    simplified(pairing, fewer) != simplified(pairing, left_out)
                    and (better := attempt(fewer)) is not None
                ):
                    prepared, left_out = better, fewer
            return prepared, left_out
    raise refusal


def _ever_simpler(pairing: BookPair) -> Iterator[LeftOut]:
    left_out: LeftOut = ()
    for rule in Omission:
        if simplified(pairing, (*left_out, rule)) != simplified(pairing, left_out):
            left_out += (rule,)
            yield left_out
