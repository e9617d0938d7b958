"""Solving a new pair of books, without which the duel's expert plays as `steady` does."""

from contextlib import suppress

from tachiai.core.errors import SetupError
from tachiai.core.protocol import AnyRules
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tachiai.games.gamebook.rules.state import Duel
from tachiai.games.gamebook.solver import cache, library
from tachiai.games.gamebook.solver.book_pair import BookPair, TooLargeError
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.problem import Progress

_tried_in_vain: set[str] = set()
"""Or a simulation would try again for each of its matches."""


def pairing_in(rules: AnyRules, state: Duel | None = None) -> BookPair | None:
    """The duel's two books, or None if it is a fight of several or has a printed book."""
    try:
        return BookPair.of(rules.setup, state) if isinstance(rules, DuelRules) else None
    except SetupError:
        return None


def is_on_file(pairing: BookPair) -> bool:
    """Whether a solution's file exists. It is not read, so a damaged one counts until something opens it."""
    name = key_of(pairing).name
    return name in library.shipped_files() or cache.file_named(name).exists()


def ensure_solved(pairing: BookPair, threads: int | None = 1, progress: Progress | None = None) -> bool:
    """Solves the pair if need be. False without numba, if the pair is too large, or with no cache to write to."""
    name = key_of(pairing).name
    if library.known_solution(pairing) is None and name not in _tried_in_vain:
        with suppress(library.NoSolverError, TooLargeError):
            library.solve(pairing, threads=threads, progress=progress)
        if library.known_solution(pairing) is None:
            _tried_in_vain.add(name)
    return library.known_solution(pairing) is not None
