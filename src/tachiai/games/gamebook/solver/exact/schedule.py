"""An order in which each state needs only those before it, and those of its own batch.

Body falls, so layers are taken from the lowest up, except that a fighter who can heal ties all their body points
together, and only their handicaps give an order. Within that, nodes that cannot recur without a wound are solved once,
and only the rest are iterated.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.book_pair import TooLargeError
from tachiai.games.gamebook.solver.exact.health import Healths
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.state_space import StateSpace
from tachiai.text import Message

MOST_IN_A_BATCH = 1_000_000
STATES_AT_ONCE = 8_000


class Batch(NamedTuple):
    states: Indices
    is_cyclic: bool


class Schedule:
    def __init__(self, game: StateSpace) -> None:
        self.game = game
        self.steps = [_steps(each) for each in game.healths]
        tied = np.prod([each.ceilings[0] for each in game.healths if each.heals])
        if tied * max(len(stage.nodes) for stage in game.stages) > MOST_IN_A_BATCH:
            raise TooLargeError(Message("With so much healing, this duel is too large to solve. Try less body."))

    def waves(self) -> Iterator[list[Indices]]:
        """Each wave is some sets of layers, which do not need one another."""
        waves: dict[int, list[Indices]] = defaultdict(list)
        one, other = (list(_ties(each)) for each in self.game.healths)
        for height, firsts in one:
            for their_height, seconds in other:
                layers = np.add.outer(firsts * self.game.shape[1], seconds).ravel().astype(np.uint32)
                waves[height + their_height].append(layers)
        for height in sorted(waves):
            sets = waves[height]
            pieces = min(2 * -(-sum(map(len, sets)) * self.game.graph.nodes // (2 * STATES_AT_ONCE)), len(sets))
            yield [np.concatenate(sets[len(sets) * n // pieces : len(sets) * (n + 1) // pieces]) for n in range(pieces)]

    def size(self) -> int:
        """How many states are solved."""
        return sum(int(self.game.to_solve(layers).sum()) for wave in self.waves() for layers in wave)

    def batches(self, layers: Indices) -> Iterator[Batch]:
        wanted = self.game.to_solve(layers)
        for stage in self.game.stages:
            states = np.add.outer(layers * np.uint32(self.game.graph.nodes), stage.nodes)[wanted[:, stage.nodes]]
            if len(states):
                yield Batch(states, stage.is_cyclic)


def _ties(healths: Healths) -> Iterator[tuple[int, NDArray[np.int64]]]:
    """The sets of one side's healths that are solved together, each with its height in the order."""
    if healths.heals:
        for height, handicap in enumerate(reversed(healths.occurring)):
            yield height, np.flatnonzero(healths.handicap == handicap)
    else:
        yield from ((body, np.array([health])) for health, body in enumerate(healths.body.tolist()))


def _steps(healths: Healths) -> NDArray[np.int64]:
    """From each health to the most alike of those that are solved before it, or 0 if there is none."""
    if not healths.heals:
        return np.where(healths.body > 1, -1, 0)
    steps, handicaps = np.zeros(healths.count, np.int64), healths.handicaps
    for place, own in enumerate(healths.occurring[:-1]):
        nearest = min(healths.occurring[place + 1 :], key=lambda each: len(handicaps[each] ^ handicaps[own]))
        alike = (healths.handicap == own) & (healths.body <= healths.ceilings[nearest])
        steps[alike] = healths.starts[nearest] - healths.starts[own]
    return steps
