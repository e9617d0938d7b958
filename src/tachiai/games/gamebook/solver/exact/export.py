"""From the solver's arrays to a solution that plain Python can read."""

from itertools import product

import numpy as np
from msgspec.structs import replace

from tachiai.games.gamebook.content.books.fingerprint import essence
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.play_statistics import sample_of
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.grids import FINE, NEVER, Grids
from tachiai.games.gamebook.solver.simpler import LeftOut
from tachiai.games.gamebook.solver.solution import Solution


def solution_of(
    solved: ArraySolution, steps: int = FINE, real: BookPair | None = None, left_out: LeftOut = ()
) -> Solution:
    """If a simpler game was solved, `real` has the books that it stands for."""
    tables, (one, other) = solved.tables, solved.game.healths
    pairing = real or tables.pairing
    nodes = {tables.position(number): node for number, node in enumerate(solved.game.node_of.tolist())}
    grids = {}
    for first, second in product(one.occurring, other.occurring):
        values = np.nan_to_num(solved.node_values(first, second), nan=NEVER)
        bodies = values.shape[1], values.shape[2]
        grids[one.handicaps[first], other.handicaps[second]] = Grids(bodies, steps, _planes(values, steps))
    facts = replace(pairing, books=tuple(map(essence, pairing.books))), solved.discount, solved.exploitability
    return Solution(*facts, sample_of(solved), nodes, grids, left_out=left_out)


def _planes(values: Floats, steps: int) -> list[bytes]:
    whole = np.rint(values * steps).astype(np.int64)
    differences = np.diff(np.diff(whole, axis=1, prepend=0), axis=2, prepend=0)
    folded = (differences << 1) ^ (differences >> 63)
    shifts = range(0, max(int(folded.max()).bit_length(), 1), 8)
    return [(folded >> shift).astype(np.uint8).tobytes() for shift in shifts]
