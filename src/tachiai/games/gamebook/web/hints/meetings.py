"""What one book's move comes to against each move of another. It depends on the books, so all their duels share it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.model import Book, Move, Page
from tachiai.games.gamebook.rules.lasting import inflicted
from tachiai.games.gamebook.rules.legality import range_between
from tachiai.games.gamebook.rules.turning import Mover, final_pages, is_met, page_in
from tachiai.games.gamebook.web.hints.replies import Replies, replies_of

Holding = tuple[frozenset[str], frozenset[str]]
"""Of the gear that pages ask about, what the fighter has and what the opponent has (duel-43)."""
Deed = Literal["takes", "inflicts", "drops", "regains", "heals", "opens", "closes"]


class Consequence(Struct, frozen=True):
    """What the pages do besides their scores. `word` is the gear, or the effect's name."""

    deed: Deed
    word: str = ""


class Meeting(Struct, frozen=True, gc=False):
    """The final pages of two moves."""

    reply: int
    own_page: int
    own_score: int | None
    their_page: int
    their_score: int | None


class Row(Struct, frozen=True):
    """One move against every reply for which both books have their cells and pages."""

    meetings: tuple[Meeting, ...]
    known: Replies
    consequences: dict[Consequence, Replies]


class Meetings:
    def __init__(self, own: Book, theirs: Book) -> None:
        self._own, self._theirs = own, theirs
        self.row = lru_cache(64)(self._row)

    def _row(self, number: int, holding: Holding) -> Row:
        move = next(move for move in self._own.moves if move.page == number)
        own = Mover("own", self._own, move, holding[0])
        meetings, consequences = [], defaultdict(set)
        for reply in _replies_to(move, self._theirs):
            opponent = Mover("opponent", self._theirs, reply, holding[1])
            try:
                own_number, their_number = final_pages(own, opponent, [])
                own_page, their_page = page_in(own, own_number), page_in(opponent, their_number)
            except OrderError:
                # It has not been read out of a printed book, or play can never reach it.
                continue
            meetings.append(Meeting(reply.page, own_number, own_page.score, their_number, their_page.score))
            for consequence in _consequences(own, own_page, opponent, their_page):
                consequences[consequence].add(reply.page)
        known = replies_of(each.reply for each in meetings)
        return Row(tuple(meetings), known, {each: replies_of(replies) for each, replies in consequences.items()})


def _replies_to(move: Move, book: Book) -> list[Move]:
    return [reply for reply in book.moves if reply.range == move.range]


def _consequences(own: Mover, own_page: Page, opponent: Mover, their_page: Page) -> Iterator[Consequence]:
    yield from (Consequence("takes", gear) for gear in _gear_lost(opponent, their_page, own, own_page))
    yield from (Consequence("drops", gear) for gear in _gear_lost(own, own_page, opponent, their_page))
    at_risk = own_page.critical.lose if own_page.critical else ()
    yield from (Consequence("regains", gear) for gear in own_page.regain if gear not in at_risk)
    if _inflicts(own, own_page, opponent, their_page) and (effect := own_page.inflict) and effect.stays:
        yield Consequence("inflicts", effect.name or "")
    # A wound or recoil could fell the fighter, who then does not heal (duel-12).
    if own_page.heal and own_page.score is None and not (own_page.recoil or own.move.recoil):
        yield Consequence("heals")
    if (at_range := range_between(own_page, their_page)) != own.move.range:
        yield Consequence("opens" if at_range == "extended" else "closes")


def _inflicts(mover: Mover, page: Page, victim: Mover, victims_page: Page) -> bool:
    effect = page.inflict
    return effect is not None and is_met(page, mover, victim) and (victims_page.score is not None or not effect.if_hit)


def _gear_lost(mover: Mover, page: Page, other: Mover, others_page: Page) -> list[str]:
    lost = list(page.lose)
    if (effect := page.effect) and is_met(page, mover, other) and (others_page.score is not None or not effect.if_hit):
        lost += effect.lose
    if others_page.inflict and _inflicts(other, others_page, mover, page):
        lost += inflicted(others_page.inflict, other.book, mover.book).lose
    return [gear for gear in lost if gear not in page.regain]
