"""The strongest opponent: perfect play wherever the duel has been solved."""

import math

from tachiai.core.events import Data, Viewer
from tachiai.core.requests import Request
from tachiai.games.gamebook.bots.best_response import wager
from tachiai.games.gamebook.bots.steady import SteadyBot
from tachiai.games.gamebook.rules.view import DuelView, FighterView, read_view
from tachiai.games.gamebook.solver.book_pair import Stance
from tachiai.games.gamebook.solver.keys import key_for
from tachiai.games.gamebook.solver.library import known_advice
from tachiai.games.gamebook.solver.strategy import Advice

# It waits this many exchanges, and some more for each point of body that is missing. Then, over as many exchanges
# again, it comes to press on every other one.
PATIENCE = 20
PATIENCE_A_POINT = 2
MOST_IMPATIENCE = 0.5
WORTH_OF_A_WOUND = 0.1
WHIM = 0.05
LEAST_WEIGHT = 0.02
"""Of any move, beside the best one's 1. The way to a wound may begin with a move that looks bad."""


class ExpertBot(SteadyBot):
    """Plays as `steady` does in a fight of several, and until the books are solved.

    One that is made anew for each order plays the solved strategy. One that is kept also remembers what the opponent
    has given away, and stakes that on more mistakes.
    """

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._stakes: dict[tuple[Viewer, int], dict[int, float]] = {}

    def choose(self, view: Data, request: Request) -> Data:
        duel = read_view(view)
        advice = advice_for(duel) if request.kind == "move" else None
        if advice is None:
            return super().choose(view, request)
        opponent = _own_first(duel)[1]
        stakes = self._stakes.pop((duel.seat, duel.exchanges), {})
        chosen = wager(advice, stakes.get(opponent.last_move or 0, 0.0))
        self._stakes[duel.seat, duel.exchanges + 1] = chosen.stakes
        weights = _pressing(advice, opponent) if self.chance.random() < impatience(duel) else chosen.mix
        return {"move": self.chance.choices(advice.exchange.moves[0], weights)[0]}


def advice_for(duel: DuelView) -> Advice | None:
    """Perfect play, with the viewer as the first side. None if this duel or position is not solved."""
    fighters = _own_first(duel)
    fingerprints = [fighter.fingerprint for fighter in fighters if fighter.fingerprint]
    if len(fingerprints) != 2 or duel.seat not in duel.fighters:
        return None
    own, other = fighters
    key = key_for(fingerprints, [own.height, other.height], duel.edition)
    return known_advice(key, (_stance(own), _stance(other)), (own.body, other.body))


def impatience(duel: DuelView) -> float:
    """The chance of attacking in place of playing perfectly, which may wait for ever where nothing can be forced."""
    missing = sum(fighter.max_body - fighter.body for fighter in duel.fighters.values())
    overdue = duel.exchanges - PATIENCE - PATIENCE_A_POINT * missing
    return MOST_IMPATIENCE * min(max(overdue / PATIENCE, 0), 1)


def _pressing(advice: Advice, opponent: FighterView) -> list[float]:
    """Leans to what would hurt an opponent who repeats the last move."""
    replies = advice.exchange.moves[1]
    expected = [replies.index(opponent.last_move)] if opponent.last_move in replies else range(len(replies))
    worths = [
        sum(payoffs[reply] + WORTH_OF_A_WOUND * (opponent.body - outcomes[reply].bodies[1]) for reply in expected)
        for payoffs, outcomes in zip(advice.payoffs, advice.exchange.outcomes, strict=True)
    ]
    best = max(worths)
    return [max(math.exp((worth - best) / len(expected) / WHIM), LEAST_WEIGHT) for worth in worths]


def _own_first(duel: DuelView) -> list[FighterView]:
    return [duel.fighters[seat] for seat in sorted(duel.fighters, key=lambda seat: seat != duel.seat)]


def _stance(fighter: FighterView) -> Stance:
    attributes, criticals = tuple(sorted(fighter.attributes.items())), tuple(sorted(fighter.criticals))
    return Stance(
        fighter.page, fighter.range, fighter.lost, attributes, criticals, tuple(sorted(fighter.lingering_for))
    )
