"""Guessing the cells of a matrix from other books, and from how the rows confirmed so far differ from theirs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tachiai.games.gamebook.content.books.likeness import paired_cells
from tachiai.games.gamebook.content.books.model import Matrix

Chances = Mapping[int, float]

# Each is worth so many confirmed cells.
TRUST_IN_A_PAGE = 4
TRUST_IN_A_COLUMN = 1
TRUST_IN_THE_START = 12
SHARPNESS = 4
"""A book that agrees twice as often has 2 ** SHARPNESS times the say."""


def _updated(prior: Chances, seen: Counter[int], trust: float) -> dict[int, float]:
    total = seen.total() + trust
    return {page: (seen[page] + trust * prior.get(page, 0)) / total for page in (*prior, *seen)}


class Comparison:
    """What the confirmed cells have, where one other book has each page."""

    def __init__(self, confirmed: Matrix, other: Matrix, head_start: int) -> None:
        self.other = other
        self._anywhere: dict[int, Counter[int]] = defaultdict(Counter)
        self._by_column: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)
        self._changes: dict[int, Counter[int]] = defaultdict(Counter)
        self._kept: Counter[int] = Counter()
        self._compared: Counter[int] = Counter()
        for column, page, theirs in paired_cells(confirmed, other):
            self._anywhere[theirs][page] += 1
            self._by_column[column, theirs][page] += 1
            self._compared[column] += 1
        for (column, theirs), pages in self._by_column.items():
            elsewhere = (self._anywhere[theirs] - pages).most_common(1)
            self._kept[column] += pages[theirs]
            # What the book does with that page in other columns too says nothing about this one.
            self._changes[column].update(
                {page: pages[page] for page in pages if page not in (theirs, *dict(elsewhere))}
            )
        self.likeness = (self._kept.total() + head_start + 1) / (self._compared.total() + TRUST_IN_THE_START + 2)

    def say_in(self, column: int) -> float:
        """Books share whole moves, so one may be the closest in one column and far off in the next."""
        kept = self._kept[column] + TRUST_IN_A_PAGE * self.likeness
        return (kept / (self._compared[column] + TRUST_IN_A_PAGE)) ** SHARPNESS

    def chances(self, theirs: int, column: int) -> Chances:
        """From the widest habit to the narrowest: this page anywhere, this column, and this page in this column."""
        anywhere = _updated({theirs: 1}, self._anywhere[theirs], TRUST_IN_A_PAGE)
        in_column = _updated(anywhere, self._changes[column], self._kept[column] + TRUST_IN_A_COLUMN)
        return _updated(in_column, self._by_column[column, theirs], TRUST_IN_A_COLUMN)


class CellGuesser:
    """The first of `others` is the book that the owner chose to start from, and it leads until the rows say more."""

    def __init__(self, confirmed: Matrix, others: Sequence[Matrix]) -> None:
        self.comparisons = [
            Comparison(confirmed, other, TRUST_IN_THE_START if index == 0 else TRUST_IN_THE_START // 2)
            for index, other in enumerate(others)
        ]

    def guess(self, row: int, column: int) -> int | None:
        """None if no book has the cell."""
        votes: dict[int, float] = defaultdict(float)
        for each in self.comparisons:
            if theirs := each.other.get(row, {}).get(column):
                for page, chance in each.chances(theirs, column).items():
                    votes[page] += each.say_in(column) * chance
        return max(votes, key=votes.__getitem__, default=None)
