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
from tachiai.games.gamebook.solver.exact.export import solution_of
from tachiai.games.gamebook.solver.exact.newton import Newton
from tachiai.games.gamebook.solver.exact.schedule import Batch, Schedule
from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.exact.threads import Spread, work_through
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import SHIPPED
from tachiai.games.gamebook.solver.solution import Solution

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
    """Of looking one exchange ahead to these values, however they were come by.

    Policy iteration finds both best responses. For rounded values, the solver's own bound would be far too high.
    """
    newton, residuals = Newton(solved.game.graph, solved.discount), [0.0]
    responses = solved.game.values(solved.discount), solved.game.values(solved.discount)

    def respond(batch: Batch, spread: Spread) -> None:
        swept = solved.equilibria_in(batch.states)
        for side, against in enumerate((swept.seconds, swept.firsts)):
            responses[side][batch.states] = solved.state_values[batch.states]
            residuals.append(newton.respond(batch, responses[side], side, against, spread))

    work_through(Schedule(solved.game), respond, threads)
    return max(float((responses[0] - responses[1]).max()), 0.0) + 2 * max(residuals) / (1 - solved.discount)


def rounded_solution(pairing: BookPair) -> Solution:
    """Its exploitability is that of playing from the rounded values."""
    solved = solve_schedule(schedule_for(pairing.swapped() if key_of(pairing).is_swapped else pairing))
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
