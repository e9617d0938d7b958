"""The crescent that a swung weapon leaves behind it."""

from collections.abc import Iterator

from tachiai.games.gamebook.web.figures.geometry import between, heading
from tachiai.games.gamebook.web.figures.poses import Swing
from tachiai.games.gamebook.web.figures.shapes import Finish, Segment, Shape

CURVES = 5


def draw_trail(swing: Swing, centre: complex, hand: complex, tip: complex, colour: str) -> list[Shape]:
    """A broad wash and a bright edge, both widest at the weapon and thinning to nothing where the blow began."""

    def edge(depth: float, extent: float) -> list[complex]:
        points = []
        for step in range(2 * CURVES + 1):
            age = step / (2 * CURVES)
            turn = heading(-swing.sweep * age * extent)
            around = complex(turn.real, turn.imag * swing.roundness) * (1 + (swing.tail - 1) * age * extent)
            start = between(tip, hand, depth * (1 - age))
            points.append(centre + (start - centre) * around)
        return points

    def crescent(paint: str, outer: float, inner: float, extent: float) -> Shape:
        there, back = edge(outer, extent), edge(inner, extent)[::-1]
        segments = (Segment("M", (there[0],)), *_through(there), *_through(back))
        return Shape(paint, Finish.FLAT, segments)

    return [crescent(f"{colour}40", 0, 0.8, 0.92), crescent(colour, 0, 0.2, 1), crescent(colour, 0.4, 0.46, 0.55)]


def _through(points: list[complex]) -> Iterator[Segment]:
    for start, middle, end in zip(points[::2], points[1::2], points[2::2], strict=False):
        yield Segment("Q", (2 * middle - (start + end) / 2, end))
