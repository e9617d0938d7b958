"""Hexes as SVG: their paths, and the frames around them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import cos, sin, tau

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.scenario import Board
from tachiai.games.mecha.hex_layout import ACROSS, CORNERS, DOWN, Point, centre
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.rules.state import Drone

MARGIN, SMALLEST_FRAME, RING = 50, 370, 13


def spread(drones: Mapping[str, Drone]) -> dict[str, Point]:
    """Remote weapons that share a hex stand in a ring, so that none hides another."""
    sharing, points = defaultdict(list), {}
    for name in sorted(drones):
        sharing[drones[name].hex].append(name)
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
    return border(board.every_hex())


def frame(places: Iterable[Hex]) -> str:
    """A viewBox that holds these hexes."""
    xs, ys = zip(*map(centre, places), strict=True)
    width, height = (max(SMALLEST_FRAME, max(axis) - min(axis) + 2 * MARGIN) for axis in (xs, ys))
    return f"{(min(xs) + max(xs) - width) // 2} {(min(ys) + max(ys) - height) // 2} {width} {height}"


def whole(board: Board) -> str:
    """A viewBox that holds the map."""
    return f"0 {-DOWN // 4} {(board.columns + 1) * ACROSS} {(board.rows + 1) * DOWN}"
