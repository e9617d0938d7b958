"""A solved duel: the value of every state, from which the strategy in any of them follows."""

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.games.gamebook.solver.book_pair import Bodies, BookPair, Position
from tachiai.games.gamebook.solver.grids import Grids
from tachiai.games.gamebook.solver.omissions import Omission
from tachiai.text import Message


class UnreachableError(TachiaiError):
    """The position is not in the solution. Only a correction, by the master or by agreement, leads to one."""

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


class Solution(Struct, frozen=True):
    pairing: BookPair
    """The books have no names or prose."""
    discount: float
    exploitability: float
    sample: PlayStatistics
    nodes: dict[Position, int]
    """Positions that play alike share a grid."""
    grids: Grids
    is_swapped: bool = False
    """Whether `nodes` and `grids` have the books in the other order."""
    left_out: tuple[Omission, ...] = ()
    """If the values are those of a simpler game, the rules that it lacks."""

    @property
    def states(self) -> int:
        return len(self.nodes) * self.pairing.bodies[0] * self.pairing.bodies[1]

    @property
    def value(self) -> float:
        return self.value_of(self.pairing.opening, self.pairing.bodies)

    def value_of(self, position: Position, bodies: Bodies) -> float:
        """A state's value to the first fighter, while both stand. Raises UnreachableError."""
        if self.is_swapped:
            position, bodies = (position[1], position[0]), (bodies[1], bodies[0])
        node = self.nodes.get(position)
        if node is None or not self.grids.covers(bodies):
            raise UnreachableError
        value = self.grids.value(node, bodies)
        return 0.0 - value if self.is_swapped else value

    def swapped(self) -> "Solution":
        sample = replace(self.sample, wins=(self.sample.wins[1], self.sample.wins[0]))
        return replace(self, pairing=self.pairing.swapped(), sample=sample, is_swapped=not self.is_swapped)
