"""The map under the machines. Each terrain has a sign as well as a colour."""

from dataclasses import dataclass

from tachiai.games.mecha.content.board import Board
from tachiai.games.mecha.hex_layout import CORNERS
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.mail.picture.canvas import Canvas, Point, centre
from tachiai.games.mecha.rules.battlefield import Battlefield
from tachiai.text import Message

Sign = tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class TerrainStyle:
    name: Message
    ground: str
    ink: str = ""
    sign: Sign = ()


def _box(left: int, top: int, right: int, bottom: int) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


SPACE = "#16213a"
TREES: Sign = (((-6, -4), (-1, 8), (-11, 8)), ((6, -1), (11, 11), (1, 11)))
HOUSE: Sign = (((0, -3), (8, 4), (6, 4), (6, 11), (-6, 11), (-6, 4), (-8, 4)),)
WAVES: Sign = tuple(
    ((-10, y), (-5, y - 3), (0, y), (5, y - 3), (10, y), (5, y - 1), (0, y + 2), (-5, y - 1)) for y in (1, 8)
)
ROCK: Sign = (((-12, 0), (-7, -6), (4, -7), (12, -1), (13, 7), (6, 14), (-4, 13), (-11, 9)),)
STYLES = {
    "space": TerrainStyle(Message("key::space"), SPACE),
    "asteroid": TerrainStyle(Message("key::asteroid"), SPACE, "#968b7d", ROCK),
    "open": TerrainStyle(Message("key::open"), "#dfe3bd"),
    "road": TerrainStyle(Message("key::road"), "#cbb994", "#f3ead2", (_box(-8, 3, -2, 5), _box(2, 3, 8, 5))),
    "forest": TerrainStyle(Message("key::forest"), "#a5cb8d", "#3f7a3f", TREES),
    "town": TerrainStyle(Message("key::town"), "#ead2ad", "#b5764a", HOUSE),
    "city": TerrainStyle(Message("key::city"), "#cdd0d6", "#8a909c", (_box(-9, 2, -2, 11), _box(1, -3, 9, 11))),
    "sea": TerrainStyle(Message("key::sea"), "#a3cbe8", "#3f7fb5", WAVES),
    "rubble": TerrainStyle(
        Message("key::rubble"), "#c4b8ab", "#6f6257", (_box(-9, 5, -4, 9), _box(-2, 0, 3, 4), _box(4, 7, 9, 10))
    ),
    "building": TerrainStyle(Message("key::building (levels)"), "#cdd0d6", "#454b59", (_box(-10, -6, 10, 13),)),
}


def kinds_on(field: Battlefield) -> dict[Hex, str]:
    places, land = field.board.every_hex(), field.land
    if field.on_ground:
        return {place: "building" if land.floor(place) else land.terrain(place) for place in places}
    return {place: "asteroid" if place in field.asteroids else "space" for place in places}


def draw_hex(canvas: Canvas, at: Point, kind: str) -> None:
    style = STYLES[kind]
    canvas.shape(at, CORNERS, style.ground, "#3a4c75" if style.ground == SPACE else "#8d9078")
    for corners in style.sign:
        canvas.shape(at, corners, style.ink)


def draw_scenery(canvas: Canvas, board: Board, kinds: dict[Hex, str]) -> None:
    heights = board.buildings()
    for place, kind in kinds.items():
        x, y = centre(place)
        draw_hex(canvas, (x, y), kind)
        canvas.text((x, y - 11.5), place, 7.5, "#4a4d3f" if board.on_ground else "#8799c0")
        if kind == "building":
            canvas.text((x, y + 3), str(heights[place]), 13, "#ffffff")
