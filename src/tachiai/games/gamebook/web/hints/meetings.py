"""What one book's move comes to against each move of another. It depends on the books, so all their duels share it."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.content.books.model import Book, Range
from tachiai.games.gamebook.rules.clash import move_numbered
from tachiai.games.gamebook.rules.turning import Mover, final_pages, is_met, page_in
from tachiai.games.gamebook.web.hints.consequences import Consequence, Landing, consequences_of
from tachiai.games.gamebook.web.hints.replies import NO_REPLIES, Replies, replies_of

Holding = tuple[frozenset[str], frozenset[str]]
"""Of the gear that pages ask about, what the fighter has and what the opponent has (duel-43)."""
Scores = dict[tuple[int, int], Replies]
"""By the number and the score of a final page, the replies that lead to it."""


class Row(Struct, frozen=True):
    """One move against every reply for which both books have their cells and pages."""

    known: Replies
    own_scores: Scores
    their_scores: Scores
    consequences: dict[Consequence, Replies]


class Meetings:
    def __init__(self, own: Book, theirs: Book) -> None:
        self._own, self._theirs = own, theirs
        self.row = lru_cache(64)(self._row)
        self._consequences = lru_cache(512)(self._consequences_of)

    def _row(self, number: int, holding: Holding) -> Row:
        move = move_numbered(self._own, number)
        own, at_range = Mover("own", self._own, move, holding[0]), move.range
        row, known = Row(NO_REPLIES, defaultdict(int), defaultdict(int), defaultdict(int)), NO_REPLIES
        for reply in (reply for reply in self._theirs.moves if reply.range == at_range):
            opponent, bit = Mover("opponent", self._theirs, reply, holding[1]), replies_of([reply.page])
            try:
                numbers = final_pages(own, opponent, [])
                own_page, their_page = page_in(own, numbers[0]), page_in(opponent, numbers[1])
            except OrderError:
                # It has not been read out of a printed book, or play can never reach it.
                continue
            known |= bit
            if own_page.score is not None:
                row.own_scores[numbers[0], own_page.score] |= bit
            if their_page.score is not None:
                row.their_scores[numbers[1], their_page.score] |= bit
            are_met = is_met(own_page, own, opponent), is_met(their_page, opponent, own)
            for consequence in self._consequences(numbers, are_met, at_range, bool(move.recoil)):
                row.consequences[consequence] |= bit
        return replace(row, known=known)

    def _consequences_of(
        self, numbers: tuple[int, int], are_met: tuple[bool, bool], at_range: Range, has_recoil: bool
    ) -> tuple[Consequence, ...]:
        own = Landing(self._own, self._own.pages[numbers[0]], are_met[0])
        theirs = Landing(self._theirs, self._theirs.pages[numbers[1]], are_met[1])
        return tuple(consequences_of(own, theirs, at_range, has_recoil))
