"""Getting a solution: one that comes with the referee, one from the cache, or a new one."""

from contextlib import suppress
from functools import cache as once
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.solver import archive, cache
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position, TooLargeError
from tachiai.games.gamebook.solver.keys import SolutionKey, key_of
from tachiai.games.gamebook.solver.problem import DISCOUNT, Progress, check_discount
from tachiai.games.gamebook.solver.simpler import nearest_that_fits
from tachiai.games.gamebook.solver.solution import Solution, UnreachableError
from tachiai.games.gamebook.solver.strategy import Advice, advice_in
from tachiai.text import Message

SHIPPED = Path(__file__).parent / "shipped"
KEPT_OPEN = 8
_tried_in_vain: set[str] = set()
"""The pairs that could not be solved, or a simulation would try again for each of its matches."""


class NoSolverError(TachiaiError):
    code = "no_solver"

    def __init__(self) -> None:
        super().__init__(Message("Solving a duel needs numba. Install it with: pip install numba"))


def can_solve() -> bool:
    return find_spec("numba") is not None


def known_solution(pairing: BookPair, discount: float = DISCOUNT) -> Solution | None:
    """A shipped or cached solution, if there is one. This is quick, and needs neither numpy nor numba."""
    key = key_of(pairing, discount)
    return _read(_file_for(key), key)


def known_advice(key: SolutionKey, position: Position, bodies: Bodies) -> Advice | None:
    """Perfect play by a shipped or cached solution. None if this duel or this position is not solved."""
    solution = _read(_file_for(key), key)
    try:
        return advice_in(solution, position, bodies) if solution else None
    except UnreachableError:
        return None


def is_on_file(pairing: BookPair) -> bool:
    """Whether a solution's file exists. It is not read, so a damaged one counts until something opens it."""
    return _file_for(key_of(pairing)).exists()


def solve(
    pairing: BookPair, discount: float = DISCOUNT, *, threads: int | None = None, progress: Progress | None = None
) -> Solution:
    """From the cache, or else worked out and kept there if it can be written.

    It is of a simpler game if the whole one is too large. Raises NoSolverError, or TooLargeError if none would fit.
    """
    check_discount(discount)
    key = key_of(pairing, discount)
    if cached := _read(cache.file_named(key.name), key):
        return cached
    try:
        from tachiai.games.gamebook.solver.exact.export import solution_of
        from tachiai.games.gamebook.solver.exact.solve import schedule_for, solve_schedule
    except ImportError as error:
        raise NoSolverError from error
    real = pairing.swapped() if key.is_swapped else pairing
    schedule, left_out = nearest_that_fits(real, schedule_for)
    solved = solve_schedule(schedule, discount, threads=threads, progress=progress)
    solution = solution_of(solved, real=real, left_out=left_out)
    with suppress(OSError):
        cache.keep(key.name, archive.as_bytes(solution))
    return solution.swapped() if key.is_swapped else solution


def ensure_solved(pairing: BookPair, threads: int | None = 1, progress: Progress | None = None) -> bool:
    """Solves the pair if need be. False without numba, if the pair is too large, or with no cache to write to."""
    name = key_of(pairing).name
    if known_solution(pairing) is None and name not in _tried_in_vain:
        with suppress(NoSolverError, TooLargeError):
            solve(pairing, threads=threads, progress=progress)
        if known_solution(pairing) is None:
            _tried_in_vain.add(name)
    return known_solution(pairing) is not None


@once
def shipped_files() -> dict[str, Path]:
    """The bundled solutions by key. A file's name is its books, a dot, and then its key."""
    return {file.stem.rpartition(".")[2]: file for file in SHIPPED.glob("*.zip")}


def _file_for(key: SolutionKey) -> Path:
    """The shipped one comes before the cached, so that a seeded bot plays bundled books alike on every machine."""
    return shipped_files().get(key.name) or cache.file_named(key.name)


def _read(file: Path, key: SolutionKey) -> Solution | None:
    """None if the file is missing or damaged. A damaged one is deleted, or its pair would pass for solved."""
    try:
        solution = _opened(file, file.stat().st_mtime_ns, key.is_swapped)
        if solution is None and file.parent != SHIPPED:
            file.unlink()
    except OSError:
        return None
    return solution


@lru_cache(KEPT_OPEN)
def _opened(file: Path, _written_at: int, is_swapped: bool) -> Solution | None:
    """What a solution has unpacked and looked up is kept here, for all the bots of a process."""
    solution = archive.from_bytes(file.read_bytes())
    return solution.swapped() if solution and is_swapped else solution
