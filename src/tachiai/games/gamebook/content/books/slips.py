"""Cells of a matrix that look mistyped, judged against the rest of the book and against other books."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from tachiai.games.gamebook.content.books.likeness import likeness, paired_cells
from tachiai.games.gamebook.content.books.model import Matrix, Range, range_of_move
from tachiai.text import Message

Kind = Literal["repeat", "shift", "page", "range", "digit", "stranger"]
SIMILAR = 0.6
"""The share of cells from which another book's page is evidence against this one's."""
SHIFT_EVIDENCE = 4
"""How many more cells must fit when moved by one."""
RARELY = 2
"""How often a book may have one page for a similar book's other page, and still be suspected."""
HABIT = 6
"""How often a move must lead to one page, for that to be evidence."""
KEYPAD = ("789", "456", "123", "00")
NUMBER_ROW = "1234567890"


class Slip(Struct, frozen=True):
    row: int
    column: int
    kind: Kind
    reason: Message


def are_neighbours(one: str, other: str) -> bool:
    """Whether two digits' keys touch, on a numeric keypad or in the number row."""
    columns = ("".join(line[index : index + 1] for line in KEYPAD) for index in range(3))
    return any(one + other in line or other + one in line for line in (*KEYPAD, *columns, NUMBER_ROW))


def is_a_slip_for(typed: int, meant: int) -> bool:
    """Whether the digits are swapped, one is left out, or one is on the next key."""
    mine, theirs = f"{typed:02}", f"{meant:02}"
    if mine == theirs[::-1] or (typed < 10 and str(typed) in theirs):
        return True
    differing = [pair for pair in zip(mine, theirs, strict=False) if pair[0] != pair[1]]
    return len(differing) == 1 and are_neighbours(*differing[0])


class Proofreader:
    """`ranges` has the range of each of the book's pages. The matrix may be unfinished."""

    def __init__(self, matrix: Matrix, ranges: Mapping[int, Range], others: Sequence[Matrix]) -> None:
        self._matrix = {row: {key: page for key, page in cells.items() if page} for row, cells in matrix.items()}
        self._ranges, self._others = ranges, others
        self._similar = [other for other in others if likeness(matrix, other) >= SIMILAR]
        nearest = max(self._similar, key=lambda other: likeness(matrix, other), default={})
        self._changes = Counter((theirs, page) for _, page, theirs in paired_cells(matrix, nearest))
        self._alike_in = _alike_by_column(matrix, self._similar)
        self._own_columns = _columns_of([self._matrix])
        self._their_columns = _columns_of(others)

    def slips(self) -> list[Slip]:
        return [slip for row in sorted(self._matrix) for slip in self.slips_in(row)]

    def slips_in(self, row: int) -> list[Slip]:
        """A fault of the whole row is told once, since it explains the row's odd cells."""
        if not self._matrix[row]:
            return []
        whole = self._repeat(row) or self._shift(row)
        return [whole] if whole else [slip for column in sorted(self._matrix[row]) for slip in self._cell(row, column)]

    def _pages_elsewhere(self, row: int, column: int) -> set[int]:
        return {page for other in self._others if (page := other.get(row, {}).get(column))}

    def _repeat(self, row: int) -> Slip | None:
        cells = self._matrix[row]
        for neighbour in (row - 2, row + 2):
            is_usual = any(row in other and other[row] == other.get(neighbour) for other in self._others)
            if len(cells) >= SHIFT_EVIDENCE and cells == self._matrix.get(neighbour) and not is_usual:
                reason = Message("This row is the same as row {row}. Was the page turned?", row=neighbour)
                return Slip(row, min(cells), "repeat", reason)
        return None

    def _shift(self, row: int) -> Slip | None:
        """After a cell is skipped or typed twice, each page fits the column beside its own."""
        columns = sorted(self._matrix[row])
        pages = [self._matrix[row][column] for column in columns]
        best, first = 0.0, columns[0]
        for step in (-1, 1):
            gain = 0.0
            for index in reversed(range(max(0, -step), len(columns) - max(0, step))):
                gain += self._fit(row, columns[index + step], pages[index], pages[index + step])
                gain -= self._fit(row, columns[index], pages[index], pages[index])
                if gain > best:
                    best, first = gain, columns[index]
        if best < SHIFT_EVIDENCE:
            return None
        reason = Message("From about here, each page fits the cell beside it. Was one skipped, or typed twice?")
        return Slip(row, first, "shift", reason)

    def _fit(self, row: int, column: int, page: int, present: int) -> float:
        """From 0 to 1. The page that is `present` in the cell is no evidence for itself."""
        if page in self._pages_elsewhere(row, column):
            return 1
        own = self._own_columns[column]
        return min(1, 4 * (own[page] - (page == present)) / own.total())

    def _cell(self, row: int, column: int) -> Iterator[Slip]:
        page = self._matrix[row][column]
        if page % 2 == 0:
            yield Slip(row, column, "page", Message("A page's number is odd, but {number} is even.", number=page))
        elif page not in self._ranges:
            yield Slip(row, column, "page", Message("The book has no page {page}.", page=page))
        elif page not in self._pages_elsewhere(row, column):
            if reason := self._near_miss(row, column, page):
                yield Slip(row, column, "digit", reason)
            elif self._is_stranger(row, column, page):
                is_far = range_of_move(row) == "close" and self._ranges[page] == "extended"
                yield Slip(row, column, *(("range", _too_far(page)) if is_far else ("stranger", _strange(page))))

    def _near_miss(self, row: int, column: int, page: int) -> Message | None:
        """A change that the book makes again and again is its own way, however like a slip it is."""
        own = self._own_columns[column]
        theirs = [found for other in self._alike_in[column] if (found := other.get(row, {}).get(column))]
        if len(set(theirs)) == 1 and is_a_slip_for(page, theirs[0]) and self._changes[theirs[0], page] <= RARELY:
            return Message(
                "Similar books have {meant} here, which is easily typed as {page}.", meant=theirs[0], page=page
            )
        usual, count = own.most_common(1)[0]
        is_alone = own[page] == 1 and not self._is_in_row(row, page)
        if is_alone and count >= HABIT and is_a_slip_for(page, usual):
            return Message("This move often leads to {meant}, which is easily typed as {page}.", meant=usual, page=page)
        return None

    def _is_in_row(self, row: int, page: int) -> bool:
        """In another of its cells, or in any of another book's."""
        theirs = any(page in other.get(row, {}).values() for other in self._others)
        return theirs or list(self._matrix[row].values()).count(page) > 1

    def _is_stranger(self, row: int, column: int, page: int) -> bool:
        """Without a similar book, a short column is too little to tell by."""
        if self._own_columns[column].total() < 2 * HABIT and not self._similar:
            return False
        is_in_column = self._own_columns[column][page] > 1 or page in self._their_columns[column]
        return not is_in_column and not self._is_in_row(row, page)


def _too_far(page: int) -> Message:
    return Message("Page {page} is at extended range, but these two moves should stay close.", page=page)


def _strange(page: int) -> Message:
    return Message("Neither of these two moves leads to page {page} anywhere else.", page=page)


def _alike_by_column(matrix: Matrix, others: Sequence[Matrix]) -> dict[int, list[Matrix]]:
    """Books share whole moves, so one may be evidence in one column and none in the next."""
    alike = defaultdict(list)
    for other in others:
        agreements = defaultdict(list)
        for column, page, theirs in paired_cells(matrix, other):
            agreements[column].append(page == theirs)
        for column, agreed in agreements.items():
            # The cell in question is no evidence against the book.
            if sum(agreed) >= SIMILAR * (len(agreed) - 1):
                alike[column].append(other)
    return alike


def _columns_of(matrices: Sequence[Matrix]) -> dict[int, Counter[int]]:
    columns: dict[int, Counter[int]] = defaultdict(Counter)
    for matrix in matrices:
        for cells in matrix.values():
            for column, page in cells.items():
                columns[column][page] += 1
    return columns
