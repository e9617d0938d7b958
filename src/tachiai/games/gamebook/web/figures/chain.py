"""A chain that hangs between two points, link by link."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from tachiai.games.gamebook.web.figures.geometry import Axes, between, unit
from tachiai.games.gamebook.web.figures.shapes import Shape

LINK_LENGTH = 11
SAMPLES = 120
LOWEST = -5


def above_ground(point: complex) -> complex:
    return complex(point.real, min(point.imag, LOWEST))


def draw_chain(link: Sequence[Shape], start: complex, end: complex, slack: float) -> list[Shape]:
    """Each shape of a link becomes one path for the whole chain, which keeps the picture small."""
    joints = [start]
    for step in range(1, SAMPLES + 1):
        share = step / SAMPLES
        point = above_ground(between(start, end, share) + 4j * slack * share * (1 - share))
        if abs(point - joints[-1]) >= LINK_LENGTH:
            joints.append(point)
    places = [Axes((one + other) / 2, unit(other - one), unit(other - one) * 1j) for one, other in pairwise(joints)]
    if not places:
        return []
    return [
        replace(shape, segments=tuple(segment for place in places for segment in shape.placed(place).segments))
        for shape in link
    ]
