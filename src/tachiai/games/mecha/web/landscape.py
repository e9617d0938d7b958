"""A ground map as paths to draw. Space has none."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.web import geometry


@dataclass(frozen=True)
class Landscape:
    areas: dict[str, str]
    """The outline of each terrain. Open ground has none, and buildings stand on a "lot"."""
    roads: str
    buildings: dict[Hex, int]


@lru_cache(32)
def landscape_of(board: Board) -> Landscape:
    buildings = {place: height for place, height in board.buildings().items() if board.has(place)}
    places: dict[str, list[Hex]] = defaultdict(list, {"lot": list(buildings)} if buildings else {})
    for place, terrain in board.terrain().items():
        if terrain != "open" and board.has(place):
            places[terrain].append(place)
    roads = _roads(set(places.get("road", ())))
    return Landscape({terrain: geometry.border(own) for terrain, own in places.items()}, roads, buildings)


def _roads(places: set[Hex]) -> str:
    """Neighbours are joined, the straight ways first, unless that would only close a small loop."""
    joined: dict[Hex, set[Hex]] = {place: {place} for place in sorted(places)}
    strokes = []
    for way, place in product((4, 3, 2), joined):
        other = hexes.shifted(place, hexes.STEPS[way])
        if other in places and not any(joined[near] & joined[other] for near in joined[place]):
            joined[place].add(other)
            joined[other].add(place)
            strokes.append((place, other))
    strokes += [(place, place) for place, near in joined.items() if len(near) == 1]
    return "".join(f"M{geometry.line(stroke)}" for stroke in strokes)
