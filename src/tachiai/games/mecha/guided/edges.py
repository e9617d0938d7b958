"""Where machines deploy, and where asteroids may go (field-4, field-6)."""

from itertools import groupby

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.hexes import Hex

UP, DOWN = 1, 4


def _columns(board: Board) -> list[list[Hex]]:
    return [list(column) for _, column in groupby(board.every_hex(), key=lambda place: hexes.coordinates(place)[0])]


def edge(board: Board, is_home: bool) -> list[Hex]:
    """The hexes where a player deploys: the last whole one of each column for home, and the first for the visitor."""
    return [column[-1 if is_home else 0] for column in _columns(board)]


def inward(is_home: bool) -> int:
    return UP if is_home else DOWN


def open_space(board: Board) -> list[Hex]:
    """The free hexes between the two edges, from the middle of the map outward."""
    middle = hexes.hex_at((board.columns + 1) // 2, (board.rows + 1) // 2)
    free = (place for column in _columns(board) for place in column[1:-1] if place not in board.asteroids)
    return sorted(free, key=lambda place: hexes.distance(middle, place))
