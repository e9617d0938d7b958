"""A solved duel: the value of every state, from which the strategy in any of them follows."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position, Stance
from tachiai.games.gamebook.solver.criticals import Criticals, Handicap
from tachiai.games.gamebook.solver.grids import Grids
from tachiai.games.gamebook.solver.omissions import Omission
from tachiai.games.gamebook.solver.simpler import projected, simplified
from tachiai.text import Message

STANCES_KEPT = 4096


class UnreachableError(TachiaiError):
    """The state is not in the solution. A correction can lead to one, and so can a rule that was left out."""

    def __init__(self) -> None:
        super().__init__(Message("These books never reach that position."))


class PlayStatistics(Struct, frozen=True):
    """Seeded duels of the solved strategies against each other."""

    duels: int
    wins: tuple[int, int]
    both_down: int
    unfinished: int
    """At the usual limit of exchanges (duel-21)."""
    mean_exchanges: float

    @property
    def is_stalemate(self) -> bool:
        return 2 * self.unfinished > self.duels


class Solution(Struct, frozen=True, dict=True):
    pairing: BookPair
    """The real books, with no names or prose."""
    discount: float
    exploitability: float
    sample: PlayStatistics
    nodes: dict[Position, int]
    """Positions that play alike share their grids."""
    grids: dict[tuple[Handicap, Handicap], Grids]
    is_swapped: bool = False
    """Whether `nodes` and `grids` have the books in the other order."""
    left_out: tuple[Omission, ...] = ()
    """If the values are those of a simpler game, the rules that it lacks."""

    @property
    def states(self) -> int:
        return len(self.nodes) * sum(each.bodies[0] * each.bodies[1] for each in self.grids.values())

    @property
    def value(self) -> float:
        return self.value_of(self.pairing.opening, self.pairing.bodies)

    def value_of(self, position: Position, bodies: Bodies) -> float:
        """A state's value to the first fighter, while both stand. Raises UnreachableError."""
        one, other = self._as_solved(0, position[0]), self._as_solved(1, position[1])
        if self.is_swapped:
            one, other, bodies = other, one, (bodies[1], bodies[0])
        node, grids = self.nodes.get((one[0], other[0])), self.grids.get((one[1], other[1]))
        if node is None or grids is None or (value := grids.value(node, bodies)) is None:
            raise UnreachableError
        return 0.0 - value if self.is_swapped else value

    def swapped(self) -> "Solution":
        sample = replace(self.sample, wins=(self.sample.wins[1], self.sample.wins[0]))
        return replace(self, pairing=self.pairing.swapped(), sample=sample, is_swapped=not self.is_swapped)

    @cached_property
    def _as_solved(self) -> Callable[[int, Stance], tuple[Stance, Handicap]]:
        books, left_out = self.pairing.books, self.left_out
        criticals = [Criticals(book) for book in simplified(self.pairing, left_out).books]
        return lru_cache(STANCES_KEPT)(
            lambda side, stance: criticals[side].split(projected(stance, books[side], left_out))
        )
