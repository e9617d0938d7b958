"""Values in a form that compresses well, and that plain Python can read a little at a time.

A grid has a whole number of steps for each pair of body points. It is stored as its differences along both sides,
which are small. Their signs are folded into the lowest bit, and their bytes are kept in planes, the lowest first.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import add

from tachiai.games.gamebook.solver.book_pair import Bodies

FINE = 2**36
"""Steps from 0 to 1: enough to lose nothing that the solver found."""
NEVER = 2
"""In place of the value of a state that cannot occur."""
GRIDS_KEPT = 1024


class Grids:
    def __init__(self, bodies: Bodies, steps: int, planes: Sequence[bytes]) -> None:
        self.bodies, self.steps, self.planes = bodies, steps, planes
        self._grid = lru_cache(GRIDS_KEPT)(self._unpacked)

    def value(self, node: int, bodies: Bodies) -> float | None:
        if not (0 < bodies[0] <= self.bodies[0] and 0 < bodies[1] <= self.bodies[1]):
            return None
        value = self._grid(node)[bodies[0] - 1][bodies[1] - 1] / self.steps
        return None if value == NEVER else value

    def _unpacked(self, node: int) -> list[list[int]]:
        height, width = self.bodies
        parts = [plane[node * height * width : (node + 1) * height * width] for plane in self.planes]
        folded = (int.from_bytes(digits, "little") for digits in zip(*parts, strict=True))
        differences = [(number >> 1) ^ -(number & 1) for number in folded]
        rows = (list(accumulate(differences[start : start + width])) for start in range(0, height * width, width))
        return list(accumulate(rows, lambda above, row: list(map(add, above, row))))
