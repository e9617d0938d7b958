"""The two pages that a pair of moves leads to: by the matrices, by a page's condition, and by a redirect."""

from collections.abc import Callable, Collection

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import Event
from tachiai.games.gamebook.content.books.gear import terms_for
from tachiai.games.gamebook.content.books.model import Book, Move, Page, Redirect
from tachiai.games.gamebook.rules.events import Diverted, PageTurned, Redirected
from tachiai.text import Message


class Mover(Struct, frozen=True, gc=False):
    """A fighter who makes a move against one opponent."""

    seat: str
    book: Book
    move: Move
    holding: Collection[str]
    """Of the gear that any page asks about, what the fighter had before the exchange (duel-43)."""


PageReader = Callable[[Mover, int], Page]


def page_in(mover: Mover, number: int) -> Page:
    if number not in mover.book.pages:
        raise OrderError(Message("{book} has no page {page}.", book=mover.book.name, page=number), rule="duel-10")
    return mover.book.pages[number]


def final_pages(one: Mover, other: Mover, log: list[Event], read: PageReader = page_in) -> tuple[int, int]:
    """Redirects are judged on the pages that the fighters came to by themselves, so none chain (duel-10)."""
    sides = ((one, other), (other, one))
    turned = [_from_the_matrix(own, opponent, log) for own, opponent in sides]
    reached = [_by_its_condition(*side, number, read, log) for side, number in zip(sides, turned, strict=True)]
    pages = [read(one, reached[0]), read(other, reached[1])]
    final = list(reached)
    for side, (own, opponent) in enumerate(sides):
        theirs = pages[1 - side]
        if theirs.redirect and applies(theirs.redirect, reached[side], pages[side]) and is_met(theirs, opponent, own):
            final[side] = theirs.redirect.to
            log.append(Redirected(own.seat, opponent.seat, reached[side], final[side], reached[1 - side]))
    return final[0], final[1]


def _from_the_matrix(own: Mover, opponent: Mover, log: list[Event]) -> int:
    """Look up the page that two moves lead to, in the fighter's own book (duel-5)."""
    page = own.book.matrix.get(opponent.move.page, {}).get(own.move.page)
    if page is None:
        # Starting and amending check the cells that play can reach, as far as a search can go.
        # The refusal names no move, since one of the two is still sealed.
        raise OrderError(Message("{book} has no cell for this exchange.", book=own.book.name), rule="duel-5")
    log.append(PageTurned(own.seat, opponent.seat, own.move.page, opponent.move.page, page))
    return page


def _by_its_condition(own: Mover, opponent: Mover, number: int, read: PageReader, log: list[Event]) -> int:
    page = read(own, number)
    if page.otherwise is None or is_met(page, own, opponent):
        return number
    log.append(Diverted(own.seat, opponent.seat, number, page.otherwise))
    return page.otherwise


def applies(redirect: Redirect, number: int, page: Page) -> bool:
    """Whether a redirect sends a fighter on from this page (duel-10)."""
    return redirect.always or (number in redirect.from_pages if redirect.from_pages else page.score is not None)


def is_met(page: Page, own: Mover, opponent: Mover) -> bool:
    """Whether every part of the condition on a fighter's page holds. A page without one always does (duel-43)."""
    asked = page.condition
    return asked is None or (
        (not asked.on or own.move.matches(asked.on))
        and (not asked.against or opponent.move.matches(terms_for(opponent.book, own.book, asked.against)))
        and all(gear in own.holding for gear in asked.has)
        and all(gear not in own.holding for gear in asked.lacks)
        and all(gear in opponent.holding for gear in asked.opponent_has)
        and all(gear not in opponent.holding for gear in asked.opponent_lacks)
    )
