"""Criticals that only bar moves. Like body points, they are counted apart from the position (duel-35).

All that matters of them is the set of moves that they bar together, so different criticals often play alike.
"""

from msgspec.structs import replace

from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.solver.book_pair import Stance, TooLargeError
from tachiai.text import Message

Handicap = frozenset[int]
"""The numbers of the moves that criticals bar."""
UNHURT: Handicap = frozenset()
MOST_HANDICAPS = 128


class Criticals:
    """Those of one book. One that takes gear or changes blows stays a part of the stance."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self.barring = {
            number: frozenset(move.page for move in book.moves if move.matches(page.critical.no))
            for number, page in book.pages.items()
            if page.critical and page.score is not None and not (page.critical.lose or page.critical.modifier)
        }

    def split(self, stance: Stance) -> tuple[Stance, Handicap]:
        """The stance without these criticals, and what they bar."""
        if not stance.criticals:
            return stance, UNHURT
        handicap = UNHURT.union(*(self.barring.get(page, UNHURT) for page in stance.criticals))
        return replace(stance, criticals=tuple(page for page in stance.criticals if page not in self.barring)), handicap

    def handicaps(self) -> dict[Handicap, tuple[int, ...]]:
        """Each that a fighter may live to have, with pages that give it. `UNHURT` is first."""
        book = self._book
        heals = any(page.heal for page in book.pages.values())
        least = {number: page.critical.at for number, page in book.pages.items() if page.critical}
        found: dict[Handicap, tuple[int, tuple[int, ...]]] = {UNHURT: (book.body, ())}
        waiting = [UNHURT]
        while waiting:
            body, pages = found[handicap := waiting.pop()]
            for page, barred in self.barring.items():
                left, worse = (book.body if heals else body) - least[page], handicap | barred
                if worse != handicap and left > found.get(worse, (0,))[0]:
                    found[worse] = left, (*pages, page)
                    waiting.append(worse)
            if len(found) > MOST_HANDICAPS:
                raise TooLargeError(
                    Message("{book} has too many combinations of criticals to analyse.", book=book.name)
                )
        return {handicap: found[handicap][1] for handicap in sorted(found, key=lambda each: (len(each), sorted(each)))}
