"""What two final pages do besides their scores."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tachiai.games.gamebook.content.books.model import Book, Effect, Page, Range
from tachiai.games.gamebook.rules.lasting import inflicted
from tachiai.games.gamebook.rules.legality import range_between

Deed = Literal["takes", "inflicts", "drops", "regains", "heals", "opens", "closes"]


class Consequence(Struct, frozen=True, gc=False, cache_hash=True):
    deed: Deed
    word: str = ""
    """The gear, or the effect's name."""


class Landing(Struct, frozen=True):
    """A fighter on a final page."""

    book: Book
    page: Page
    is_met: bool
    """Whether the page's condition holds (duel-43)."""


def consequences_of(own: Landing, theirs: Landing, at_range: Range, has_recoil: bool) -> Iterator[Consequence]:
    """For the fighter of `own`, whose move was made at this range."""
    page = own.page
    yield from (Consequence("takes", gear) for gear in _gear_lost(theirs, own))
    yield from (Consequence("drops", gear) for gear in _gear_lost(own, theirs))
    at_risk = page.critical.lose if page.critical else ()
    yield from (Consequence("regains", gear) for gear in page.regain if gear not in at_risk)
    if page.inflict and page.inflict.stays and _comes(page.inflict, own, theirs):
        yield Consequence("inflicts", page.inflict.name or "")
    # A wound or recoil could fell the fighter, who then does not heal (duel-12).
    if page.heal and page.score is None and not (page.recoil or has_recoil):
        yield Consequence("heals")
    if range_between(page, theirs.page) != at_range:
        yield Consequence("opens" if at_range == "close" else "closes")


def _comes(effect: Effect, source: Landing, other: Landing) -> bool:
    return source.is_met and (other.page.score is not None or not effect.if_hit)


def _gear_lost(own: Landing, other: Landing) -> list[str]:
    lost = list(own.page.lose)
    if (effect := own.page.effect) and _comes(effect, own, other):
        lost += effect.lose
    if (effect := other.page.inflict) and _comes(effect, other, own):
        lost += inflicted(effect, other.book, own.book).lose
    return [gear for gear in lost if gear not in own.page.regain]
