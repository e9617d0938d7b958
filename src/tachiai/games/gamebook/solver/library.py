"""Getting a solution: one that comes with the referee, one from the cache, or a new one."""

from contextlib import suppress
from functools import cache as once
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.solver import archive, cache
from tachiai.games.gamebook.solver.book_pair import Pairing
from tachiai.games.gamebook.solver.keys import Key, key_of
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


def known_solution(pairing: Pairing, discount: float = DISCOUNT) -> Solution | None:
    """At once, and without numpy or numba."""
    strategy = strategy_under(key_of(pairing, discount))
    return strategy.solution if strategy else None


def strategy_under(key: Key) -> Strategy | None:
    """What is shipped comes first, so that a seeded bot plays bundled books alike on every machine."""
    return _strategy(shipped_files().get(key.name) or cache.file_named(key.name), key)


def cached_solution(pairing: Pairing, discount: float = DISCOUNT) -> Solution | None:
    key = key_of(pairing, discount)
    strategy = _strategy(cache.file_named(key.name), key)
    return strategy.solution if strategy else None


def solve(
    pairing: Pairing, discount: float = DISCOUNT, *, threads: int | None = None, progress: Progress | None = None
) -> Solution:
    """From the cache, or else worked out and kept there if it can be written. Raises NoSolverError or TooLargeError."""
    check_discount(discount)
    if known := cached_solution(pairing, discount):
        return known
    try:
        from tachiai.games.gamebook.solver.exact.export import solution_of
        from tachiai.games.gamebook.solver.exact.solve import solve_tables
        from tachiai.games.gamebook.solver.tables import tabulate
    except ImportError as error:
        raise NoSolverError from error
    key = key_of(pairing, discount)
    tables = tabulate(pairing.swapped() if key.is_swapped else pairing)
    solution = solution_of(solve_tables(tables, discount, threads=threads, progress=progress))
    with suppress(OSError):
        cache.keep(key.name, archive.as_bytes(solution))
    return solution.swapped() if key.is_swapped else solution


@once
def shipped_files() -> dict[str, Path]:
    """A file is called after its books, and then its key."""
    return {file.stem.rpartition(".")[2]: file for file in SHIPPED.glob("*.zip")}


def _strategy(file: Path, key: Key) -> Strategy | None:
    """A damaged file leaves the cache, or its pair would pass for solved."""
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
