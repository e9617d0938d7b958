"""From the solver's arrays to a solution that plain Python can read."""

import numpy as np
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.fingerprint import essence
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.play_statistics import sample_of
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.grids import FINE, Grids
from tachiai.games.gamebook.solver.solution import Solution


def solution_of(solved: ArraySolution, steps: int = FINE) -> Solution:
    tables = solved.tables
    pairing = replace(tables.pairing, books=tuple(map(essence, tables.pairing.books)))
    nodes = {tables.position(number): node for number, node in enumerate(solved.game.node_of.tolist())}
    grids = Grids(pairing.bodies, steps, _planes(solved.node_values(), steps))
    return Solution(pairing, solved.discount, solved.exploitability, sample_of(solved), nodes, grids)


def _planes(values: Floats, steps: int) -> list[bytes]:
    whole = np.rint(values * steps).astype(np.int64)
    differences = np.diff(np.diff(whole, axis=1, prepend=0), axis=2, prepend=0)
    folded = (differences << 1) ^ (differences >> 63)
    shifts = range(0, max(int(folded.max()).bit_length(), 1), 8)
    return [(folded >> shift).astype(np.uint8).tobytes() for shift in shifts]
