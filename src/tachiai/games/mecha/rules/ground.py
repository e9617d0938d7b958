"""The ground as it stands: its terrain, and the buildings that have not fallen (base-13). Space has neither."""

from collections.abc import Collection

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.content.values import Terrain
from tachiai.games.mecha.hexes import Hex


class Land:
    def __init__(self, board: Board, fallen: Collection[Hex] = ()) -> None:
        self.heights = {place: height for place, height in board.buildings().items() if place not in fallen}
        self._terrain = board.terrain()
        self._terrain.update(dict.fromkeys(fallen, "rubble"))

    def floor(self, place: Hex) -> int:
        """The altitude at which a machine stands in a hex: 0, or the roof of its building."""
        return self.heights.get(place, 0)

    def terrain(self, place: Hex) -> Terrain:
        """A hex's terrain. A roof is open, and so is everything off the map."""
        return self._terrain.get(place, "open")

    def in_sight(self, start: Hex, start_altitude: int, end: Hex, end_altitude: int) -> bool:
        return hexes.in_sight(start, end, self.too_high(start, start_altitude, end, end_altitude))

    def too_high(self, start: Hex, start_altitude: int, end: Hex, end_altitude: int) -> set[Hex]:
        """The buildings between two places that can block sight: those whose roofs the line passes below."""
        blocked = set()
        for place in filter(self.heights.__contains__, hexes.between(start, end)):
            done, left = hexes.distance(start, place), hexes.distance(place, end)
            if self.heights[place] * (done + left) > start_altitude * left + end_altitude * done:
                blocked.add(place)
        return blocked
