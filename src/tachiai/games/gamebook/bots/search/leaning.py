"""Mixes that lean to the better moves without being sure of them, as people do."""

import math
from collections.abc import Sequence
from operator import mul

from tachiai.games.gamebook.solver.matrix_game import Mix, Payoffs

WHIM = 0.4
"""In points of body. A move worth this much less than another is chosen about a third as often."""
ROUNDS = 3


def leaning(worths: Sequence[float], whim: float = WHIM) -> Mix:
    best = max(worths)
    weights = [math.exp((worth - best) / whim) for worth in worths]
    total = sum(weights)
    return [weight / total for weight in weights]


def against(gains: Payoffs, mix: Mix) -> list[float]:
    """The mean gain of each row."""
    return [sum(map(mul, row, mix)) for row in gains]


def second_guessed(gains: Payoffs) -> tuple[Mix, Mix]:
    """How both sides might play. Each first expects any move, and then, round by round, what the other has leant to."""
    losses = [[-gain for gain in column] for column in zip(*gains, strict=True)]
    rows, columns = [1 / len(gains)] * len(gains), [1 / len(losses)] * len(losses)
    for rounds in range(1, ROUNDS + 1):
        leant = leaning(against(gains, columns)), leaning(against(losses, rows))
        rows, columns = _with(rows, leant[0], 1 / rounds), _with(columns, leant[1], 1 / rounds)
    return rows, columns


def _with(mix: Mix, other: Mix, share: float) -> Mix:
    return [old + share * (new - old) for old, new in zip(mix, other, strict=True)]
