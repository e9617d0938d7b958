"""Where hexes are in a drawing of the map. The units are chosen so that every corner is a whole number."""

from typing import NamedTuple

from tachiai.games.mecha import hexes
from tachiai.games.mecha.hexes import Hex

ACROSS, DOWN = 30, 34
CORNERS = ((-10, -17), (10, -17), (20, 0), (10, 17), (-10, 17), (-20, 0))
"""A hex's corners from its centre, clockwise. The edge toward direction 1 runs from the first to the second."""


class Point(NamedTuple):
    x: int
    y: int

    @property
    def pair(self) -> str:
        return f"{self.x},{self.y}"


def centre(place: Hex) -> Point:
    column, row = hexes.coordinates(place)
    return Point(column * ACROSS, row * DOWN - (0 if column % 2 else DOWN // 2))
