"""A style's matrix: the standard one, but for the cells that the style changes."""

from tachiai.games.gamebook.content.books.model import Matrix, range_of_move
from tachiai.games.gamebook.content.fighters.actions import ACTIONS
from tachiai.games.gamebook.content.fighters.outcomes import page_after
from tachiai.games.gamebook.content.fighters.style import Cells, Style

Meeting = tuple[int, int]
"""The opponent's move and the fighter's own, which are a cell's row and column."""


def matrix_of(style: Style) -> Matrix:
    matrix: Matrix = {theirs: {} for theirs in sorted(ACTIONS)}
    changed = changed_cells(style)
    for theirs, own in _meetings(style):
        index = changed.get((theirs, own))
        matrix[theirs][own] = page_after(own, theirs) if index is None else style.cells[index].page
    return matrix


def changed_cells(style: Style) -> dict[Meeting, int]:
    """For each cell that is changed, the place in the style's `cells` of the entry that holds."""
    return {meeting: index for index, cells in enumerate(style.cells) for meeting in named_by(cells, style)}


def named_by(cells: Cells, style: Style) -> list[Meeting]:
    return [
        (theirs, own)
        for theirs, own in _meetings(style)
        if own in (cells.moves or ACTIONS)
        and theirs in (cells.against or ACTIONS)
        and (not cells.instead_of or page_after(own, theirs) in cells.instead_of)
    ]


def _meetings(style: Style) -> list[Meeting]:
    own_moves = sorted(ACTIONS.keys() - style.without)
    return [(theirs, own) for theirs in ACTIONS for own in own_moves if range_of_move(own) == range_of_move(theirs)]
