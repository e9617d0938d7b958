"""Generating a map of woods, a town, a city or a coast from a seed (base-13)."""

import math
import random
from collections.abc import Callable, Collection, Iterator

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.hexes import Hex

OUTSKIRTS = 3
"""The rows at the top and the bottom, where machines deploy, have no buildings."""


class TerrainGrid:
    def __init__(self, board: Board) -> None:
        self.columns, self.rows = board.columns, board.rows
        self.every_row = range(1, self.rows + 1)
        self.chance = random.Random(board.seed)
        self.letters = {(column, row): "." for row in self.every_row for column in range(1, self.columns + 1)}

    def paint(self, column: int, row: int, letter: str, over: str = ".") -> None:
        if self.letters.get((column, row), "?") in over:
            self.letters[column, row] = letter

    def patch(self, column: int, row: int, radius: int) -> Iterator[tuple[int, int]]:
        """The hexes around a centre, with a ragged rim."""
        for step in hexes.within(radius):
            if hexes.length(step) < radius or self.chance.random() < 0.55:
                yield hexes.coordinates(hexes.shifted(hexes.hex_at(column, row), step))

    def woods(self, hexes_each: int, widest: int) -> None:
        for _ in range(1 + len(self.letters) // hexes_each):
            centre = self.chance.randint(1, self.columns), self.chance.randint(1, self.rows)
            for column, row in self.patch(*centre, self.chance.randint(2, widest)):
                self.paint(column, row, "f")

    def winding(self, middle: float, swing: float) -> list[int]:
        """A column for each row, of a line that runs down the map."""
        start, pace = self.chance.uniform(0, math.tau), self.chance.uniform(0.15, 0.3)
        return [round(middle + swing * math.sin(start + pace * row)) for row in self.every_row]

    def road_down(self, columns: list[int]) -> None:
        for row, (column, following) in enumerate(zip(columns, [*columns[1:], columns[-1]], strict=True), 1):
            for each in range(min(column, following), max(column, following) + 1):
                self.paint(each, row, "+", over=".ftc")

    def road_across(self, row: int) -> None:
        for column in range(1, self.columns + 1):
            self.paint(column, row, "+", over=".ftc")

    def settle(self, column: int, row: int, radius: int) -> None:
        """Paint houses around a crossing, with a few taller buildings among them."""
        for place in self.patch(column, row, radius):
            self.paint(*place, self.building(place[1], 0.16, 2, "t"), over=".f")

    def building(self, row: int, share: float, tallest: int, otherwise: str) -> str:
        if OUTSKIRTS < row <= self.rows - OUTSKIRTS and self.chance.random() < share:
            return str(self.chance.randint(1, tallest))
        return otherwise


def _forest(grid: TerrainGrid) -> None:
    grid.woods(hexes_each=48, widest=4)
    grid.road_down(grid.winding(grid.columns / 2, grid.columns / 6))


def _town(grid: TerrainGrid) -> None:
    grid.woods(hexes_each=150, widest=3)
    street = grid.winding(grid.columns / 2, 1.2)
    grid.road_down(street)
    crossings = [max(1, grid.rows * share // 8 + grid.chance.randint(-1, 0)) for share in (3, 5)]
    for row in crossings:
        grid.road_across(row)
    for row in crossings:
        grid.settle(street[row - 1], row, grid.chance.randint(5, 6))


def _city(grid: TerrainGrid) -> None:
    across, down = grid.chance.randint(0, 4), grid.chance.randint(0, 4)
    parks: dict[tuple[int, int], bool] = {}
    centre = hexes.hex_at(grid.columns // 2, grid.rows // 2)
    for column, row in grid.letters:
        (block, along), (tier, deep) = divmod(column + across, 5), divmod(row + down, 5)
        if not along or not deep:
            grid.paint(column, row, "+")
        elif parks.setdefault((block, tier), grid.chance.random() < 0.12):
            grid.paint(column, row, "f")
        else:
            remoteness = hexes.distance(centre, hexes.hex_at(column, row)) // 5
            outer = "c" if remoteness < 3 else "t"
            grid.paint(column, row, grid.building(row, 0.42 - 0.08 * remoteness, max(1, 4 - remoteness), outer))


def _sea(grid: TerrainGrid) -> None:
    shore = grid.winding(grid.columns * 0.55, grid.columns / 8)
    for column, row in grid.letters:
        if column > shore[row - 1]:
            grid.paint(column, row, "s")
    for column, row in grid.patch(grid.columns - 2, grid.chance.randint(1, grid.rows), 2):
        grid.paint(column, row, "f", over="s")
    grid.road_down([column - 3 for column in shore])
    grid.woods(hexes_each=130, widest=3)
    harbour = grid.chance.randint(1 + grid.rows // 3, 1 + 2 * grid.rows // 3)
    grid.settle(shore[harbour - 1] - 2, harbour, 3)


PAINTERS: dict[str, Callable[[TerrainGrid], None]] = {"forest": _forest, "town": _town, "city": _city, "sea": _sea}


def landscape(board: Board, kept_clear: Collection[Hex] = ()) -> tuple[str, ...]:
    """The picture for a board's kind and seed. No building stands in a hex that is kept clear."""
    grid = TerrainGrid(board)
    if painter := PAINTERS.get(board.kind):
        painter(grid)
    for place in filter(board.has, kept_clear):
        grid.paint(*hexes.coordinates(place), ".", over="123456789")
    columns = range(1, board.columns + 1)
    return tuple("".join(grid.letters[column, row] for column in columns) for row in grid.every_row)
