"""Perfect play may wait for ever where nothing can be forced. An opponent who did so would be no fun."""

import math

from tachiai.games.gamebook.bots.repetition import repeats_among
from tachiai.games.gamebook.rules.view import DuelView, FighterView
from tachiai.games.gamebook.solver.strategy import Advice

# The expert waits this many exchanges, and some more for each point of body that is missing. Then, over as many
# exchanges again, it comes to press on every other one.
PATIENCE = 20
PATIENCE_A_POINT = 2
MOST_IMPATIENCE = 0.5
WORTH_OF_A_WOUND = 0.1
WHIM = 0.05
LEAST_WEIGHT = 0.02
"""Of any move, beside the best one's 1. The way to a wound may begin with a move that looks bad."""


def impatience(duel: DuelView) -> float:
    """The chance of attacking in place of playing the best mix."""
    missing = sum(fighter.max_body - fighter.body for fighter in duel.fighters.values())
    overdue = duel.exchanges - PATIENCE - PATIENCE_A_POINT * missing
    return MOST_IMPATIENCE * min(max(overdue / PATIENCE, 0), 1)


def pressing(advice: Advice, opponent: FighterView) -> list[float]:
    """Leans to what would hurt an opponent who repeats the last move."""
    expected = repeats_among(advice.exchange.moves[1], opponent)
    worths = [
        sum(payoffs[reply] + WORTH_OF_A_WOUND * (opponent.body - outcomes[reply].bodies[1]) for reply in expected)
        for payoffs, outcomes in zip(advice.payoffs, advice.exchange.outcomes, strict=True)
    ]
    best = max(worths)
    return [max(math.exp((worth - best) / len(expected) / WHIM), LEAST_WEIGHT) for worth in worths]
