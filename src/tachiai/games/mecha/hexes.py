"""The grid (base-1), in integers only. A hex is its number, CCRR; one that has no such number is "column,row"."""

from collections.abc import Container, Iterator
from functools import lru_cache

Hex = str
Vector = tuple[int, int]
"""A displacement, as steps toward direction 3 and steps toward direction 4."""

COLUMNS, ROWS = 24, 32
STILL: Vector = (0, 0)
STEPS: dict[int, Vector] = {1: (0, -1), 2: (1, -1), 3: (1, 0), 4: (0, 1), 5: (-1, 1), 6: (-1, 0)}
KEPT = 2**14


@lru_cache(KEPT)
def coordinates(place: Hex) -> tuple[int, int]:
    """A hex's column and row."""
    if len(place) == 4 and place.isdecimal():
        return int(place[:2]), int(place[2:])
    column, comma, row = place.partition(",")
    if not comma:
        raise ValueError(f"{place!r} is not a hex: write its column and row as four digits, such as '0505'")
    return int(column), int(row)


@lru_cache(KEPT)
def hex_at(column: int, row: int) -> Hex:
    return f"{column:02}{row:02}" if 0 <= column <= 99 and 0 <= row <= 99 else f"{column},{row}"


def offset(start: Hex, end: Hex) -> Vector:
    (column, row), (end_column, end_row) = coordinates(start), coordinates(end)
    return end_column - column, end_row - end_column // 2 - row + column // 2


def shifted(start: Hex, by: Vector) -> Hex:
    column, row = coordinates(start)
    return hex_at(column + by[0], row + by[1] - column // 2 + (column + by[0]) // 2)


def plus(first: Vector, second: Vector) -> Vector:
    return first[0] + second[0], first[1] + second[1]


def minus(first: Vector, second: Vector) -> Vector:
    return first[0] - second[0], first[1] - second[1]


def length(vector: Vector) -> int:
    return (abs(vector[0]) + abs(vector[1]) + abs(vector[0] + vector[1])) // 2


def distance(a: Hex, b: Hex) -> int:
    return length(offset(a, b))


def neighbours(place: Hex, columns: int = COLUMNS, rows: int = ROWS) -> list[Hex]:
    """The hexes of the map that touch this one, clockwise from the one above."""
    around = (coordinates(shifted(place, step)) for step in STEPS.values())
    return [hex_at(column, row) for column, row in around if 1 <= column <= columns and 1 <= row <= rows]


def turned(direction: int, clockwise: int) -> int:
    return (direction + clockwise - 1) % 6 + 1


def within(radius: int) -> Iterator[Vector]:
    for across in range(-radius, radius + 1):
        for down in range(max(-radius, -radius - across), min(radius, radius - across) + 1):
            yield across, down


@lru_cache(KEPT)
def legs(vector: Vector) -> tuple[int, int, int]:
    """A vector as a direction, the steps toward it, and the steps toward the next direction clockwise."""
    for direction, step in STEPS.items():
        following = STEPS[turned(direction, 1)]
        first = vector[0] * following[1] - vector[1] * following[0]
        second = step[0] * vector[1] - step[1] * vector[0]
        if first > 0 and second >= 0:
            return direction, first, second
    return 1, 0, 0


def as_directions(vector: Vector) -> str:
    """How players write an inertia: "112" is two hexes toward 1 and one toward 2."""
    direction, first, second = legs(vector)
    return str(direction) * first + str(turned(direction, 1)) * second


def from_directions(directions: str) -> Vector:
    steps = [STEPS[int(digit)] for digit in directions]
    return sum(step[0] for step in steps), sum(step[1] for step in steps)


def _along(direction: int, first: int, second: int) -> Vector:
    step, following = STEPS[direction], STEPS[turned(direction, 1)]
    return step[0] * first + following[0] * second, step[1] * first + following[1] * second


@lru_cache(KEPT)
def straight(vector: Vector) -> tuple[Vector, ...]:
    """Each hex of a straight journey, as seen from its start. Between two hexes it passes to its right."""
    direction, first, second = legs(vector)
    total = first + second
    sideways = ((done, (2 * done * second + total) // (2 * total)) for done in range(1, total + 1))
    return tuple(_along(direction, done - aside, aside) for done, aside in sideways)


def path(start: Hex, by: Vector) -> tuple[Hex, ...]:
    """Each hex that a straight journey enters."""
    return tuple(shifted(start, step) for step in straight(by))


@lru_cache(KEPT)
def _gates(vector: Vector) -> tuple[tuple[Vector, ...], ...]:
    """What a line passes between its ends: each hex that it crosses, and each pair whose shared edge it follows."""
    direction, first, second = legs(vector)
    # Three times the largest cross product of the line with a corner of a hex, measured from that hex's centre.
    corner = first + second + max(first, second)
    crossed, edges = [], []
    for ahead in range(first + 1):
        for aside in range(second + 1):
            off_line = 3 * (ahead * second - aside * first)
            if abs(off_line) < corner and 0 < ahead + aside < first + second:
                crossed.append((_along(direction, ahead, aside),))
            elif first == second and ahead == aside + 1:
                edges.append((_along(direction, ahead, aside), _along(direction, aside, ahead)))
    return (*crossed, *edges)


@lru_cache(KEPT)
def _gates_between(a: Hex, b: Hex) -> tuple[tuple[Hex, ...], ...]:
    return tuple(tuple(shifted(a, each) for each in gate) for gate in _gates(offset(a, b)))


def between(a: Hex, b: Hex) -> list[Hex]:
    """The hexes on the line from one centre to the other, without its ends."""
    return [place for gate in _gates_between(a, b) for place in gate]


def in_sight(a: Hex, b: Hex, blocked: Container[Hex]) -> bool:
    return not blocked or not any(gate[0] in blocked and gate[-1] in blocked for gate in _gates_between(a, b))


def blocking(a: Hex, b: Hex, blocked: Container[Hex]) -> tuple[Hex, ...]:
    """The first hex that breaks the line, or the first two whose shared edge does."""
    return next((gate for gate in _gates_between(a, b) if gate[0] in blocked and gate[-1] in blocked), ())


def hour_of(vector: Vector, facing: int) -> int:
    """The bearing on a clock whose 12 is dead ahead. An odd hour is exactly on the border of two wedges."""
    if vector == STILL:
        return 12
    direction, first, second = legs(vector)
    past = 0 if first > second else 1 if first == second else 2
    return (2 * (direction - facing) + past) % 12 or 12


def turns_between(facing: int, other: int) -> int:
    return min((facing - other) % 6, (other - facing) % 6)


def toward(start: Hex, end: Hex) -> int:
    """The facing that has `end` most nearly dead ahead."""
    direction, first, second = legs(offset(start, end))
    return direction if first >= second else turned(direction, 1)
