"""The strongest opponent: perfect play wherever the duel has been solved, and a search everywhere else."""

from statistics import fmean

from tachiai.core.errors import OrderError
from tachiai.core.events import Data, Viewer
from tachiai.games.gamebook.bots.best_response import against_the_careless, wager
from tachiai.games.gamebook.bots.impatience import impatience, pressing
from tachiai.games.gamebook.bots.repetition import repeats_among, stale_move
from tachiai.games.gamebook.bots.search.estimate import search_of
from tachiai.games.gamebook.bots.search.leaning import against, leaning, second_guessed
from tachiai.games.gamebook.bots.situation import Situation, stance_of
from tachiai.games.gamebook.bots.steady import SteadyBot
from tachiai.games.gamebook.rules.menus import order_for
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.rules.view import DuelView, FighterView
from tachiai.games.gamebook.solver.keys import key_for
from tachiai.games.gamebook.solver.library import known_advice
from tachiai.games.gamebook.solver.matrix_game import Mix
from tachiai.games.gamebook.solver.strategy import Advice
from tachiai.text import Message

CARELESSNESS = 0.15
"""How often a search supposes that the opponent picks a move at random. An estimate has no safety to keep."""
STAKE_OF_A_NEWCOMER = 0.02
"""One point of winning chances, which the coach still calls sound. A bot that did not make the last move from the
solution cannot know what has been given away, and supposes this much."""
WHIM = 0.02
PRICE_OF_A_CHANGE = 0.2
"""The most value that it gives up to leave a move that gets nowhere, until its patience ends."""


class ExpertBot(SteadyBot):
    """One that is kept remembers what the opponent has given away, and stakes that on more mistakes."""

    def __init__(self, seed: int | None) -> None:
        super().__init__(seed)
        self._stakes: dict[tuple[Viewer, int], dict[int, float]] = {}

    def order_in(self, situation: Situation) -> Data:
        duel = situation.duel
        if len(situation.opponents) > 1:
            return self.order_by(situation, _worths_among_several(situation))
        opponent = duel.fighters[situation.opponents[0]]
        if advice := advice_for(duel):
            chosen = wager(advice, self._stake(duel, opponent))
            self._stakes[duel.seat, duel.exchanges + 1], mix = chosen.stakes, chosen.mix
        else:
            advice = _searched(situation)
            mix = against_the_careless(advice, CARELESSNESS)
        weights: Mix = pressing(advice, opponent) if self.chance.random() < impatience(duel) else mix
        [intent] = self.chance.choices(advice.exchange.intents[0], weights)
        if intent.move == stale_move(situation):
            intent = self._changed(intent, advice, situation)
        return dict(order_for(intent))

    def _stake(self, duel: DuelView, opponent: FighterView) -> float:
        if opponent.last_move is None:
            return 0.0
        stakes = self._stakes.pop((duel.seat, duel.exchanges), {})
        return stakes.get(opponent.last_move, STAKE_OF_A_NEWCOMER)

    def _changed(self, stale: Intent, advice: Advice, situation: Situation) -> Intent:
        """Another move, that is good both against the opponent's last one and against the best play."""
        expected = repeats_among(advice.exchange.moves[1], situation.duel.fighters[situation.opponents[0]])
        rows = zip(advice.exchange.intents[0], advice.options[0], advice.payoffs, strict=True)
        worths = {intent: (option.worth + fmean(row[each] for each in expected)) / 2 for intent, option, row in rows}
        others = {intent: worth for intent, worth in worths.items() if intent.move != stale.move}
        if not others or (max(others.values()) < worths[stale] - PRICE_OF_A_CHANGE and not impatience(situation.duel)):
            return stale
        return self.chance.choices(list(others), leaning(list(others.values()), WHIM))[0]


def advice_for(duel: DuelView) -> Advice | None:
    """Perfect play, with the viewer as the first side. None if this duel or position is not solved."""
    fighters = [duel.fighters[seat] for seat in sorted(duel.fighters, key=lambda seat: seat != duel.seat)]
    fingerprints = [fighter.fingerprint for fighter in fighters if fighter.fingerprint]
    if len(fingerprints) != 2 or duel.seat not in duel.fighters:
        return None
    own, other = fighters
    key = key_for(fingerprints, [own.height, other.height], duel.edition)
    return known_advice(key, (stance_of(own), stance_of(other)), (own.body, other.body))


def _searched(situation: Situation) -> Advice:
    _require_books(situation)
    [opponent] = situation.opponents
    bodies = situation.own.body, situation.duel.fighters[opponent].body
    return search_of(situation.sketch(opponent)).advice(situation.position(opponent), bodies)


def _worths_among_several(situation: Situation) -> list[float]:
    """Each choice against every opponent at once, who is expected to play well against the bot."""
    _require_books(situation)
    worths = []
    for opponent in situation.opponents:
        _, gains = situation.gains(opponent)
        worths.append(against(gains, second_guessed(gains)[1]))
    return [sum(each) for each in zip(*worths, strict=True)]


def _require_books(situation: Situation) -> None:
    if not situation.has_the_books:
        raise OrderError(Message("To search, the expert needs the match's own request, which holds the books."))
