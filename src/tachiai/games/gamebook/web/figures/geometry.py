"""Plane geometry. A point is a complex number, and angles are degrees clockwise from straight ahead."""

import cmath
import math

from msgspec import Struct


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def between(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


class Axes(Struct, frozen=True):
    """Where a piece is pinned: its origin, and what one step along each of its axes becomes."""

    origin: complex
    x_axis: complex = 1
    y_axis: complex = 1j

    def __call__(self, point: complex) -> complex:
        return self.origin + point.real * self.x_axis + point.imag * self.y_axis

    def mirrored(self, width: float = 1) -> "Axes":
        return Axes(self.origin, -width * self.x_axis, self.y_axis)


def pinned(origin: complex, angle: float = 0, scale: float = 1) -> Axes:
    x_axis = heading(angle) * scale
    return Axes(origin, x_axis, x_axis * 1j)


def middle_joint(root: complex, end: complex, bone: float, bend: int) -> complex:
    """The elbow or knee between two bones of one length. A `bend` of 1 puts it clockwise of the straight line."""
    half = (end - root) / 2
    rise = math.sqrt(max(0, bone**2 - abs(half) ** 2))
    return root + half + unit(half) * 1j * bend * rise
