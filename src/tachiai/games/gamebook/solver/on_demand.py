"""Solving a new pair of books, without which the duel's expert plays as `steady` does."""

from contextlib import suppress

from tachiai.core.errors import SetupError
from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.state import Duel
from tachiai.games.gamebook.solver import cache, library
from tachiai.games.gamebook.solver.book_pair import Pairing, TooLargeError
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.problem import Progress

_tried_in_vain: set[str] = set()
"""Or a simulation would try again for each of its matches."""


def pairing_in(rules: AnyRules, state: Duel | None = None) -> Pairing | None:
    """None for another game, a fight of several, or a printed book."""
    try:
        return Pairing.of(rules.setup, state) if isinstance(rules, DuelRules) else None
    except SetupError:
        return None


def is_on_file(pairing: Pairing) -> bool:
    """It reads no file, so a damaged one counts too, until something tries to open it."""
    name = key_of(pairing).name
    return name in library.shipped_files() or cache.file_named(name).exists()


def study(pairing: Pairing, threads: int | None = 1, progress: Progress | None = None) -> bool:
    """Whether the pair now has a solution. It has none without numba, if it is too large, or with no cache to write."""
    name = key_of(pairing).name
    if library.known_solution(pairing) is None and name not in _tried_in_vain:
        with suppress(library.NoSolverError, TooLargeError):
            library.solve(pairing, threads=threads, progress=progress)
        if library.known_solution(pairing) is None:
            _tried_in_vain.add(name)
    return library.known_solution(pairing) is not None
