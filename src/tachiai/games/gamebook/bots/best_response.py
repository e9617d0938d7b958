"""Punishing careless play at no risk.

The solved strategy never loses by much, but nor does it go after a mistake that will come again. So a player may stake
what the opponent's mistakes have already given away, and no more. On average it then still gets the duel's value
against anyone, and against one who makes no mistakes it never leaves the solved strategy.
"""

from statistics import fmean

from msgspec import Struct

from tachiai.games.gamebook.solver.matrix_game import Mix, equilibrium, of_columns
from tachiai.games.gamebook.solver.strategy import Advice

CARELESSNESS = (1.0, 0.5, 0.25, 0.1, 0.04)
"""How often the opponent is supposed to pick a move at random, from the boldest guess down."""
LEAST_STAKE = 0.005
"""Less than this may be only the rounding of the values."""


class Wager(Struct, frozen=True):
    mix: Mix
    stakes: dict[int, float]
    """What there will be to stake next time, after each reply's number."""


def wager(advice: Advice, stake: float) -> Wager:
    """The first side's boldest mix that cannot lose more than `stake` against any reply."""
    for carelessness in CARELESSNESS if stake >= LEAST_STAKE else ():
        bold = _wager_on(against_the_careless(advice, carelessness), advice, stake)
        if min(bold.stakes.values()) >= 0:
            return bold
    return _wager_on([option.chance for option in advice.options[0]], advice, stake)


def against_the_careless(advice: Advice, carelessness: float) -> Mix:
    means = map(fmean, advice.payoffs)
    rows = zip(advice.payoffs, means, strict=True)
    return equilibrium([[payoff + carelessness * (mean - payoff) for payoff in row] for row, mean in rows])[0]


def _wager_on(mix: Mix, advice: Advice, stake: float) -> Wager:
    stakes: dict[int, float] = {}
    for reply, payoff in zip(advice.exchange.moves[1], of_columns(advice.payoffs, mix), strict=True):
        # A view does not say whether the last move had a boost, so the reply is taken at its best.
        left = stake + payoff - advice.value
        stakes[reply] = min(left, stakes.get(reply, left))
    return Wager(mix, stakes)
