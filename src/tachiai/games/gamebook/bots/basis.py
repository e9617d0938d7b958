"""What the expert's move or the coach's judgement rests on."""

from enum import StrEnum

from msgspec import Struct

from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position
from tachiai.games.gamebook.solver.keys import key_of
from tachiai.games.gamebook.solver.library import known_advice, known_solution
from tachiai.games.gamebook.solver.omissions import Omission
from tachiai.games.gamebook.solver.strategy import Advice


class Method(StrEnum):
    EXACT = "exact"
    SIMPLER = "simpler"
    SEARCH = "search"


class Basis(Struct, frozen=True):
    method: Method
    left_out: tuple[Omission, ...] = ()
    """The rules that a simpler game lacks."""
    is_off_the_solution: bool = False
    """Whether a search stands in for a solution that does not hold this position."""


SEARCH = Basis(Method.SEARCH)
OFF_THE_SOLUTION = Basis(Method.SEARCH, is_off_the_solution=True)


def solved_advice(pairing: BookPair, position: Position, bodies: Bodies) -> tuple[Basis, Advice | None]:
    """What a solution advises here. If none does, the basis says why a search must."""
    solution = known_solution(pairing)
    if solution is None:
        return SEARCH, None
    advice = known_advice(key_of(pairing), position, bodies)
    if advice is None:
        return OFF_THE_SOLUTION, None
    return Basis(Method.SIMPLER if solution.left_out else Method.EXACT, solution.left_out), advice
