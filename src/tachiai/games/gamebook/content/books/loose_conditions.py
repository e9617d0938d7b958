"""A fighter's condition where one pair of pages does not decide it: under lasting effects, or among several."""

from collections.abc import Collection, Sequence

from tachiai.games.gamebook.content.books.conditions import Condition, Conditions
from tachiai.games.gamebook.content.books.faults import Fault, NoSureMove, sure_moves
from tachiai.games.gamebook.content.books.model import Book, Move, Page, Range
from tachiai.games.gamebook.rules.legality import comment_bar, physical_bar


class LooseConditions(Conditions):
    """Any gear and points may be there or gone, and a comment binds only if no others can get it dropped (duel-11)."""

    def __init__(self, book: Book, among_several: bool, lost: Collection[str] = ()) -> None:
        super().__init__(book)
        self.pools, self.needed, self.fresh = [], set(), Condition((), ())
        self.among_several = among_several
        self.sure = sure_moves(book, lost)
        self.lasting = [page for page in book.pages.values() if page.lasts > 1]
        self.crippling = tuple(term for page in book.pages.values() if page.critical for term in page.critical.no)
        self.never_dropped = among_several and self._suits_all_comments_at_once()

    def legal(self, condition: Condition, page: int, at_range: Range) -> frozenset[int]:
        if not any(move.range == at_range for move in self.sure):
            return frozenset()
        book, comment = self.book, self.book.pages[page]
        binds = self.never_dropped if self.among_several else self._always_left(at_range, [comment])
        possible = (move for move in book.moves if not physical_bar(move, at_range, (), book.attributes))
        return frozenset(move.page for move in possible if not (binds and comment_bar(move, [comment])))

    def dead_end(self, condition: Condition, page: int, at_range: Range) -> Fault:
        return NoSureMove(at_range)

    def _always_left(self, at_range: Range, comments: Sequence[Page]) -> list[Move]:
        unharmed = (move for move in self.sure if move.range == at_range and not move.matches(self.crippling))
        return [move for move in unharmed if not comment_bar(move, [*comments, *self.lasting])]

    def _suits_all_comments_at_once(self) -> bool:
        """Close pairs' comments bind the move, and extended pairs' comments bind its x (duel-32)."""
        pages = list(self.book.pages.values())
        far = {move.page for move in self._always_left("extended", [p for p in pages if p.range == "extended"])}
        never_closes = all(move.range == "extended" for move in self.book.moves)
        return bool(far) and (never_closes or any(move.x in {None, *far} for move in self._always_left("close", pages)))
