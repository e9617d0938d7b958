"""A scenario's map as the editor draws it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tachiai.editor.place import Place
from tachiai.games.mecha.cards.keywords import KEYWORDS
from tachiai.games.mecha.cards.map_tools import side_of, start_of
from tachiai.games.mecha.content.board import HEIGHTS, LETTERS, Board
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.web import geometry
from tachiai.games.mecha.web.counters import Counter


@dataclass(frozen=True)
class Chart:
    top: Place
    board: Board

    geometry = geometry
    heights = HEIGHTS
    brushes = tuple((letter, terrain, KEYWORDS[terrain]) for letter, terrain in LETTERS.items())

    @property
    def terrain(self) -> dict[str, list[Hex]]:
        by_terrain: dict[str, list[Hex]] = defaultdict(list)
        for place, terrain in self.board.terrain().items():
            by_terrain[terrain] += self.on_the_map([place])
        return by_terrain

    @property
    def goals(self) -> list[list[Hex]]:
        return [self.on_the_map(goal.get("hexes", [])) for goal in self.top.value.get("goals", ())]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(map(side_of, self.top.value.get("machines", ()))))

    @property
    def counters(self) -> list[Counter]:
        """One for each machine. Its hex is empty if it is not on the map."""
        sides = self.sides
        return [
            Counter(
                id=each.get("id", ""),
                name=each.get("name") or each.get("id", ""),
                unit=each.get("unit", ""),
                side=sides.index(side_of(each)),
                hex=start_of(each) if self.board.has(start_of(each)) else "",
                facing=each["facing"] if isinstance(each.get("facing"), int) else 1,
            )
            for each in self.top.value.get("machines", ())
        ]

    def on_the_map(self, places: Iterable[Hex]) -> list[Hex]:
        return list(filter(self.board.has, places))
