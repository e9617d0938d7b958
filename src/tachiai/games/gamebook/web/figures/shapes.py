"""Shapes, and the notation that the data files give them in.

A piece is a text with one shape a line, back to front: a colour, an optional finish, and a path.

    steel M0 0 L9 0 Q9 9 0 9 Z
    gold.flat O0 0 4 6

Paths are SVG's absolute M, L, Q, C and Z, and `O x y rx ry` for an ellipse.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

Placement = Callable[[complex], complex]

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


class Finish(StrEnum):
    BOLD = "bold"  # filled, with a bold outline
    FINE = "fine"  # filled, with a fine outline
    FLAT = "flat"  # filled, with no outline
    LINE = "line"  # a fine line
    BAND = "band"  # a bold line


class Segment(Struct, frozen=True):
    command: str
    points: tuple[complex, ...] = ()


class Shape(Struct, frozen=True):
    colour: str
    finish: Finish
    segments: tuple[Segment, ...]

    def placed(self, place: Placement) -> "Shape":
        segments = (Segment(segment.command, tuple(map(place, segment.points))) for segment in self.segments)
        return replace(self, segments=tuple(segments))

    def darkened(self) -> "Shape":
        red, green, blue, *opacity = bytes.fromhex(self.colour[1:])
        darker = bytes([int(red * 0.86), int(green * 0.83), int(blue * 0.85), *opacity])
        return replace(self, colour=f"#{darker.hex()}")

    def outline(self) -> Iterator[complex]:
        """Points along the path, close enough together to measure it by."""
        pen = 0j
        for segment in self.segments:
            if len(segment.points) > 1:
                yield from (_on_curve([pen, *segment.points], share) for share in (0.25, 0.5, 0.75))
            if segment.points:
                pen = segment.points[-1]
                yield pen


def read_piece(text: str, palette: Mapping[str, str]) -> tuple[Shape, ...]:
    shapes = []
    for line in text.strip().splitlines():
        paint, path = line.split(maxsplit=1)
        colour, _, finish = paint.partition(".")
        shapes.append(Shape(palette[colour], Finish(finish or "bold"), tuple(_read_path(path))))
    return tuple(shapes)


def _read_path(path: str) -> Iterator[Segment]:
    for command, arguments in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(arguments)]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "Z":
            yield Segment("Z")
        elif command == "O":
            yield from _ellipse(*points)
        else:
            taken = _POINTS_TAKEN[command]
            for start in range(0, len(points), taken):
                yield Segment(command, tuple(points[start : start + taken]))


def _ellipse(centre: complex, radii: complex) -> Iterator[Segment]:
    # Two curves in place of the usual four: half the bytes, and a little less perfect, as a brush would be.
    across, down = radii.real, radii.imag * 4j / 3
    left, right = centre - across, centre + across
    yield Segment("M", (left,))
    yield Segment("C", (left - down, right - down, right))
    yield Segment("C", (right + down, left + down, left))


def _on_curve(controls: list[complex], share: float) -> complex:
    while len(controls) > 1:
        controls = [start + (end - start) * share for start, end in pairwise(controls)]
    return controls[0]
