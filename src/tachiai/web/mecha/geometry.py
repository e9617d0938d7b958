"""Where hexes are in the map's drawing. Its units are chosen so that every corner is a whole number."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from math import cos, sin, tau
from typing import NamedTuple

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.scenario import Board
from tachiai.games.mecha.hexes import Hex

ACROSS, DOWN = 30, 34
CORNERS = ((-10, -17), (10, -17), (20, 0), (10, 17), (-10, 17), (-20, 0))
"""Clockwise. The edge toward direction 1 runs from the first to the second."""
MARGIN, SMALLEST_FRAME, RING = 50, 370, 13


class Point(NamedTuple):
    x: int
    y: int

    @property
    def pair(self) -> str:
        return f"{self.x},{self.y}"


def centre(place: Hex) -> Point:
    column, row = hexes.coordinates(place)
    return Point(column * ACROSS, row * DOWN - (0 if column % 2 else DOWN // 2))


def spread(places: Mapping[str, Hex]) -> dict[str, Point]:
    """Things that share a hex stand in a ring, so that none hides another."""
    sharing, points = defaultdict(list), {}
    for name, place in sorted(places.items()):
        sharing[place].append(name)
    for place, names in sharing.items():
        (x, y), radius = centre(place), RING if len(names) > 1 else 0
        for index, name in enumerate(names):
            angle = tau * index / len(names)
            points[name] = Point(x + round(radius * sin(angle)), y - round(radius * cos(angle)))
    return points


def line(places: Iterable[Hex]) -> str:
    return " ".join(centre(place).pair for place in places)


def shape(places: Iterable[Hex]) -> str:
    """One path for all of these hexes."""
    return "".join(f"M{x - 10},{y - 17}h20l10,17l-10,17h-20l-10,-17z" for x, y in map(centre, places))


def border(places: Iterable[Hex]) -> str:
    """A path around the outside of a group of hexes."""
    inside, edges = set(places), {}
    for place in sorted(inside):
        x, y = centre(place)
        corners = [Point(x + across, y + down) for across, down in CORNERS]
        for index, step in enumerate(hexes.STEPS.values()):
            if hexes.shifted(place, step) not in inside:
                edges[corners[index]] = corners[(index + 1) % 6]
    loops = []
    while edges:
        loop = [next(iter(edges))]
        while loop[-1] in edges:
            loop.append(edges.pop(loop[-1]))
        loops.append("M" + " ".join(corner.pair for corner in loop) + "z")
    return "".join(loops)


@lru_cache(32)
def outline(board: Board) -> str:
    grid = product(range(1, board.columns + 1), range(1, board.rows + 1))
    return border(filter(board.has, (hexes.hex_at(column, row) for column, row in grid)))


def frame(places: Iterable[Hex]) -> str:
    """A viewBox that holds these hexes."""
    xs, ys = zip(*map(centre, places), strict=True)
    width, height = (max(SMALLEST_FRAME, max(axis) - min(axis) + 2 * MARGIN) for axis in (xs, ys))
    return f"{(min(xs) + max(xs) - width) // 2} {(min(ys) + max(ys) - height) // 2} {width} {height}"


def whole(board: Board) -> str:
    """A viewBox that holds the map."""
    return f"0 {-DOWN // 4} {(board.columns + 1) * ACROSS} {(board.rows + 1) * DOWN}"
