"""Getting a solution: one that comes with the referee, one from the cache, or a new one."""

from contextlib import suppress
from functools import cache as once
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.solver import archive, cache
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.keys import SolutionKey, key_of
from tachiai.games.gamebook.solver.problem import DISCOUNT, Progress, check_discount
from tachiai.games.gamebook.solver.solution import Solution
from tachiai.games.gamebook.solver.strategy import Strategy
from tachiai.text import Message

SHIPPED = Path(__file__).parent / "shipped"
KEPT_OPEN = 8


class NoSolverError(TachiaiError):
    code = "no_solver"

    def __init__(self) -> None:
        super().__init__(Message("Solving a duel needs numba. Install it with: pip install numba"))


def can_solve() -> bool:
    return find_spec("numba") is not None


def known_solution(pairing: BookPair, discount: float = DISCOUNT) -> Solution | None:
    """A shipped or cached solution, if there is one. This is quick, and needs neither numpy nor numba."""
    strategy = strategy_under(key_of(pairing, discount))
    return strategy.solution if strategy else None


def strategy_under(key: SolutionKey) -> Strategy | None:
    """The shipped one comes before the cached, so that a seeded bot plays bundled books alike on every machine."""
    return _strategy(shipped_files().get(key.name) or cache.file_named(key.name), key)


def solve(
    pairing: BookPair, discount: float = DISCOUNT, *, threads: int | None = None, progress: Progress | None = None
) -> Solution:
    """From the cache, or else worked out and kept there if it can be written. Raises NoSolverError or TooLargeError."""
    check_discount(discount)
    key = key_of(pairing, discount)
    if cached := _strategy(cache.file_named(key.name), key):
        return cached.solution
    try:
        from tachiai.games.gamebook.solver.exact.export import solution_of
        from tachiai.games.gamebook.solver.exact.solve import solve_tables
        from tachiai.games.gamebook.solver.tables import tabulate
    except ImportError as error:
        raise NoSolverError from error
    tables = tabulate(pairing.swapped() if key.is_swapped else pairing)
    solution = solution_of(solve_tables(tables, discount, threads=threads, progress=progress))
    with suppress(OSError):
        cache.keep(key.name, archive.as_bytes(solution))
    return solution.swapped() if key.is_swapped else solution


@once
def shipped_files() -> dict[str, Path]:
    """The bundled solutions by key. A file's name is its books, a dot, and then its key."""
    return {file.stem.rpartition(".")[2]: file for file in SHIPPED.glob("*.zip")}


def _strategy(file: Path, key: SolutionKey) -> Strategy | None:
    """None if the file is missing or damaged. A damaged one is deleted, or its pair would pass for solved."""
    try:
        strategy = _opened(file, file.stat().st_mtime_ns, key.is_swapped)
        if strategy is None and file.parent != SHIPPED:
            file.unlink()
    except OSError:
        return None
    return strategy


@lru_cache(KEPT_OPEN)
def _opened(file: Path, _written_at: int, is_swapped: bool) -> Strategy | None:
    """What a strategy has worked out is kept here, for all the bots of a process."""
    solution = archive.from_bytes(file.read_bytes())
    return Strategy(solution.swapped() if is_swapped else solution) if solution else None
