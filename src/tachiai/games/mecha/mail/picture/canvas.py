"""Drawing in the map's own units, in which a hex is 40 wide and 34 high."""

import io
import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from tachiai.games.mecha import hex_layout
from tachiai.games.mecha.hexes import Hex
from tachiai.games.mecha.mail.picture.fonts import Fonts

Point = tuple[float, float]
LEFT_MARGIN, TITLE_HEIGHT = 5, 47
PIXELS_A_UNIT, LONGEST_SIDE = 1.5, 2400
# Pillow draws jagged edges, so the picture is drawn larger and then reduced.
OVERSAMPLING = 2


def centre(place: Hex) -> Point:
    x, y = hex_layout.centre(place)
    return x + LEFT_MARGIN, y + TITLE_HEIGHT


def turned(shape: Iterable[Point], facing: int) -> list[Point]:
    """A shape that points up, turned to a facing."""
    angle = math.radians(60 * (facing - 1))
    return [(x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)) for x, y in shape]


class Canvas:
    def __init__(self, width: int, height: int, colour: str, fonts: Fonts) -> None:
        self.scale = OVERSAMPLING * min(PIXELS_A_UNIT, LONGEST_SIDE / max(width, height))
        self.image = Image.new("RGB", (round(width * self.scale), round(height * self.scale)), colour)
        self.pen = ImageDraw.Draw(self.image)
        self.fonts = fonts

    def _pixels(self, points: Iterable[Point], at: Point = (0, 0)) -> list[Point]:
        return [((at[0] + x) * self.scale, (at[1] + y) * self.scale) for x, y in points]

    def _thickness(self, width: float) -> int:
        return max(1, round(width * self.scale))

    def shape(
        self, at: Point, corners: Iterable[Point], fill: str | None, edge: str | None = None, width: float = 0.6
    ) -> None:
        points = self._pixels(corners, at)
        if fill:
            self.pen.polygon(points, fill)
        if edge:
            self.pen.line([*points, points[0]], edge, self._thickness(width))

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        self.pen.line(self._pixels([start, end]), colour, self._thickness(width))

    def dashes(self, start: Point, end: Point, colour: str, width: float) -> None:
        steps = min(401, 2 * round(math.dist(start, end) / 10) + 1)
        along = [
            (start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps)
            for step in range(steps + 1)
        ]
        for first, second in zip(along[::2], along[1::2], strict=True):
            self.line(first, second, colour, width)

    def text(self, at: Point, text: str, size: float, colour: str, anchor: str = "mm", halo: str | None = None) -> None:
        font, outline = self.fonts.font(self._thickness(size)), self._thickness(1.2) if halo else 0
        self.pen.text(self._pixels([at])[0], text, colour, font, anchor, stroke_width=outline, stroke_fill=halo)

    def as_png(self) -> bytes:
        stream = io.BytesIO()
        self.image.reduce(OVERSAMPLING).save(stream, "PNG")
        return stream.getvalue()
