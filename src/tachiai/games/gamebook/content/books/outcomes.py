"""The pages that two moves can lead to, whatever gear the fighters hold."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Condition, Page
from tachiai.games.gamebook.rules.turning import Mover, applies, is_met


def possible_pages(one: Mover, other: Mover, first: int, second: int) -> list[tuple[int, int]]:
    """Each pair of final pages, given the two cells. A page that a book lacks is reported by other checks."""
    found = []
    for arrivals in product(_arrivals(one, other, first), _arrivals(other, one, second)):
        (number, holds), (other_number, other_holds) = arrivals
        page, other_page = one.book.pages[number], other.book.pages[other_number]
        final = _redirected(number, page, by=other_page) if other_holds else number
        other_final = _redirected(other_number, other_page, by=page) if holds else other_number
        if final in one.book.pages and other_final in other.book.pages:
            found.append((final, other_final))
    return list(dict.fromkeys(found))


def _arrivals(own: Mover, opponent: Mover, number: int) -> Iterator[tuple[int, bool]]:
    """Each page that a fighter may come to before any redirect, and whether its condition then holds (duel-43)."""
    pages = own.book.pages
    for holds in _answers(pages[number], own, opponent) if number in pages else ():
        instead = None if holds else pages[number].otherwise
        if instead is None:
            yield number, holds
        elif instead in pages:
            yield from ((instead, answer) for answer in _answers(pages[instead], own, opponent))


def _answers(page: Page, own: Mover, opponent: Mover) -> tuple[bool, ...]:
    """The moves are known, but a question about gear may go either way."""
    if page.condition is None:
        return (True,)
    of_moves = Condition(page.condition.on, page.condition.against)
    if not is_met(replace(page, condition=of_moves), own, opponent):
        return (False,)
    return (True,) if page.condition == of_moves else (True, False)


def _redirected(number: int, page: Page, by: Page) -> int:
    """The page that replaces `page` when the other fighter is on `by` (duel-10)."""
    return by.redirect.to if by.redirect and applies(by.redirect, number, page) else number
