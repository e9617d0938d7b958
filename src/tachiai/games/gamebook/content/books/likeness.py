"""How alike two matrices are. Printed books share a numbering, and with it many of their cells."""

from collections.abc import Iterator

from tachiai.games.gamebook.content.books.model import Matrix


def paired_cells(one: Matrix, other: Matrix) -> Iterator[tuple[int, int, int]]:
    """For each cell that both have: its column, the page of the one, and the page of the other."""
    for row, cells in one.items():
        theirs = other.get(row, {})
        yield from ((column, page, theirs[column]) for column, page in cells.items() if page and theirs.get(column))


def likeness(one: Matrix, other: Matrix) -> float:
    """The share of their common cells that agree, or 0 if they have none."""
    agreements = [mine == theirs for _, mine, theirs in paired_cells(one, other)]
    return sum(agreements) / len(agreements) if agreements else 0.0
