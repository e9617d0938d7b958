"""Makes the solutions that come with the referee, where they are missing.

python -m tools.ship_solutions
"""

import zipfile
from itertools import combinations_with_replacement

import numpy as np

from tachiai.games.gamebook.content.fighters import BUNDLED, bundled_book
from tachiai.games.gamebook.rules.setup import Edition
from tachiai.games.gamebook.solver import archive
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.exact.exploitability import ExploitabilityCheck
from tachiai.games.gamebook.solver.exact.export import solution_of
from tachiai.games.gamebook.solver.exact.newton import Newton
from tachiai.games.gamebook.solver.exact.schedule import Batch, Schedule
from tachiai.games.gamebook.solver.exact.solve import solve_tables
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.exact.threads import Spread, work_through
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import SHIPPED
from tachiai.games.gamebook.solver.solution import Solution
from tachiai.games.gamebook.solver.tables import tabulate

STEPS = 2048


def bundled_pairings() -> dict[str, BookPair]:
    """By a name such as knight-ogre-old. The old edition has its own only where it makes a difference."""
    pairings = {}
    for first, second in combinations_with_replacement(BUNDLED, 2):
        new, old = (BookPair((bundled_book(first), bundled_book(second)), edition) for edition in Edition)
        pairings[f"{first}-{second}"] = new
        if key_of(old) != key_of(new):
            pairings[f"{first}-{second}-old"] = old
    return pairings


def exploitability_of(solved: ArraySolution, threads: int | None = None) -> float:
    """Of looking one exchange ahead to these values, however they were come by."""
    audit = ExploitabilityCheck(solved.game, Newton(solved.game.graph, solved.discount))

    def check(batch: Batch, spread: Spread) -> None:
        swept = solved.equilibria_in(batch.states)
        audit.check(batch, (swept.firsts, swept.seconds), solved.state_values[batch.states], spread)

    work_through(Schedule(solved.game), check, threads)
    return audit.exploitability()


def rounded_solution(pairing: BookPair) -> Solution:
    """Its exploitability is that of playing from the rounded values."""
    solved = solve_tables(tabulate(pairing.swapped() if key_of(pairing).is_swapped else pairing))
    values = solved.state_values[: solved.game.graph.states]
    values[:] = np.rint(values * STEPS) / STEPS
    return solution_of(solved._replace(exploitability=exploitability_of(solved)), STEPS)


def remake() -> None:
    SHIPPED.mkdir(exist_ok=True)
    wanted = {SHIPPED / f"{name}.{key_of(pairing).name}.zip": pairing for name, pairing in bundled_pairings().items()}
    for file, pairing in wanted.items():
        if not file.exists():
            solution = rounded_solution(pairing)
            size = file.write_bytes(archive.as_bytes(solution, zipfile.ZIP_LZMA))
            print(f"{file.name}: {size:,} bytes, exploitability {solution.exploitability:.4f}", flush=True)
    for stale in set(SHIPPED.glob("*.zip")).difference(wanted):
        stale.unlink()


if __name__ == "__main__":
    remake()
