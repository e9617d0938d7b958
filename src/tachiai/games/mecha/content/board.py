"""A map: space with its asteroids, or the ground with its terrain and buildings (match-1, base-13)."""

from itertools import product, starmap
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.games.mecha import hexes
from tachiai.games.mecha.content.values import Positive, Terrain, WrittenHex
from tachiai.games.mecha.hexes import Hex
from tachiai.text import Name

MapKind = Literal["space", "ground", "forest", "town", "city", "sea"]
LETTERS: dict[str, Terrain] = {".": "open", "+": "road", "f": "forest", "t": "town", "c": "city", "s": "sea"}
HEIGHTS = "123456789"
"""The digits of a picture, each of which is a building of so many levels."""


class Board(Struct, frozen=True):
    columns: Positive = hexes.COLUMNS
    rows: Positive = hexes.ROWS
    boxed: bool = False
    asteroids: tuple[WrittenHex, ...] = ()
    kind: MapKind = "space"
    seed: Annotated[int, Meta(ge=0, le=2**53)] = 0
    """What the picture is generated from, together with the kind, if none is given."""
    picture: Annotated[tuple[Annotated[str, Meta(max_length=400)], ...], Meta(max_length=99)] = ()
    """A row of the map in each string, and a hex in each letter."""
    name: Name = ""
    format: Literal["mecha-map/1"] = "mecha-map/1"

    @property
    def on_ground(self) -> bool:
        return self.kind != "space"

    def has(self, place: str) -> bool:
        """Whether this is a whole hex of the map (match-1, match-2)."""
        if len(place) != 4 or not (place.isascii() and place.isdecimal()):
            return False
        column, row = hexes.coordinates(place)
        partial = self.boxed and (column == self.columns or (row == 1 and column % 2 == 0))
        return 1 <= column <= self.columns and 1 <= row <= self.rows and not partial

    def every_hex(self) -> list[Hex]:
        """The map's whole hexes, column by column."""
        grid = product(range(1, self.columns + 1), range(1, self.rows + 1))
        return list(filter(self.has, starmap(hexes.hex_at, grid)))

    def terrain(self) -> dict[Hex, Terrain]:
        """The terrain of each hex that has no building. Empty in space."""
        return {place: LETTERS[letter] for place, letter in self._letters().items() if letter in LETTERS}

    def buildings(self) -> dict[Hex, int]:
        """The height of each building, by its hex."""
        return {place: int(letter) for place, letter in self._letters().items() if letter in HEIGHTS}

    def _letters(self) -> dict[Hex, str]:
        return {
            hexes.hex_at(column, row): letter
            for row, line in enumerate(self.picture, 1)
            for column, letter in enumerate(line, 1)
        }
