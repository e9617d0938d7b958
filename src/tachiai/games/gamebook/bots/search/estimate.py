"""Searching two exchanges ahead: the first by the referee's own rules, and the second by the sketch."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from statistics import fmean
from typing import TypeVar

from tachiai.games.gamebook.bots.search.landing import Blow
from tachiai.games.gamebook.bots.search.leaning import against, second_guessed
from tachiai.games.gamebook.bots.search.setback import Shape
from tachiai.games.gamebook.bots.search.sketch import PAIRS_KEPT, STANCES_KEPT, Effort, Sketch
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.solver.book_pair import SEATS, Bodies, Position, Stance
from tachiai.games.gamebook.solver.lookahead import NextState, outcomes_among
from tachiai.games.gamebook.solver.problem import DISCOUNT
from tachiai.games.gamebook.solver.strategy import Advice, advice_from

# How many of a side's choices are looked at. A usual book has 23 close moves, so the first exchange has them all.
MOST_SKETCHED = 48
MOST_NOW = 24
MOST_NEXT = 12
MOST_SPARRED = 12
MOVES_OF_A_LARGE_BOOK = 50
"""Each position of such a book takes long to judge, so even the first exchange has only `MOST_NEXT` choices."""
POSITIONS_KEPT = 8192
WEIGHT_OF_THE_NEXT = 0.8
"""Under 1, or a gain that will still be there could be put off for ever."""
USUAL_BLOW = 6
"""A fighter with 1 point of body is not much nearer to falling than one with 5."""
Item = TypeVar("Item")


class Search:
    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._opening = sketch, sketch.pairing.opening
        self._edge = lru_cache(POSITIONS_KEPT)(self._edge_in)
        self._next_efforts = lru_cache(STANCES_KEPT)(self._best_efforts)
        self._merit = lru_cache(POSITIONS_KEPT)(self._merit_of)

    def advice(self, position: Position, bodies: Bodies, played: Sequence[tuple[int, str | None]] = ()) -> Advice:
        """Estimates, in the form of a solution's advice. They cover what each side `played`, if that is legal."""
        shortlists = self._shortlists(position)
        for side, choice in enumerate(played):
            left_out = (each for each in self._sketch.intents(side, position[side]) if each not in shortlists[side])
            shortlists[side].extend([each for each in left_out if (each.move, each.boost) == choice])
        exchange = outcomes_among(self._sketch.pairing, position, bodies, *shortlists)
        return advice_from(exchange, [[self._payoff(outcome) for outcome in row] for row in exchange.outcomes])

    def _payoff(self, outcome: NextState) -> float:
        first, second = outcome.bodies
        if first <= 0 or second <= 0:
            return float((first > 0) - (second > 0))
        lead = first - second + self._edge(outcome.position)
        return DISCOUNT * math.tanh(lead / (first + second + USUAL_BLOW))

    def _edge_in(self, position: Position) -> float:
        """What the position is worth to the first side, in points of body."""
        setbacks = self._sketch.setbacks
        edge = setbacks[1](Shape.of(position[1])) - setbacks[0](Shape.of(position[0]))
        firsts, seconds = self._next_efforts(0, position[0]), self._next_efforts(1, position[1])
        if not firsts or not seconds:
            return edge
        gains = self._sketch.gains(position, firsts, seconds)
        rows, columns = second_guessed(gains)
        return edge + WEIGHT_OF_THE_NEXT * float(sum(map(mul, rows, against(gains, columns))))

    def _shortlists(self, position: Position) -> tuple[list[Intent], list[Intent]]:
        sketch = self._sketch
        firsts, seconds = (self._best_intents(side, position[side], MOST_SKETCHED) for side in (0, 1))
        is_large = any(len(book.moves) >= MOVES_OF_A_LARGE_BOOK for book in sketch.pairing.books)
        most = MOST_NEXT if is_large else MOST_NOW
        if max(len(firsts), len(seconds)) <= most:
            return firsts, seconds
        gains = sketch.gains(position, sketch.efforts(0, position[0], firsts), sketch.efforts(1, position[1], seconds))
        rows, columns = second_guessed(gains)
        losses = [-gain for gain in against(list(zip(*gains, strict=True)), rows)]
        return _best(firsts, against(gains, columns), most), _best(seconds, losses, most)

    def _best_efforts(self, side: int, stance: Stance) -> list[Effort]:
        return self._sketch.efforts(side, stance, self._best_intents(side, stance, MOST_NEXT))

    def _best_intents(self, side: int, stance: Stance, most: int) -> list[Intent]:
        intents = self._sketch.intents(side, stance)
        if len(intents) <= most:
            return list(intents)
        shape = Shape.of(stance)
        merits = [self._merit(side, shape, effort) for effort in self._sketch.efforts(side, stance, intents)]
        return _best(intents, merits, most)

    def _merit_of(self, side: int, shape: Shape, effort: Effort) -> float:
        """The mean gain against a spread of a fresh opponent's moves."""
        sketch, other = self._sketch, 1 - side
        own, theirs = self._opening[side], self._opening[other]
        own = Stance(own.page, own.range, shape.lost, shape.attributes, shape.criticals, (), shape.effects)
        at_range = sketch.pairing.setup.moves[SEATS[side]][effort.move].range
        moves = [move for move in sketch.pairing.books[other].moves if move.range == at_range]
        spread = moves[:: math.ceil(len(moves) / MOST_SPARRED)]
        replies = [Effort(move.page, Blow(move.modifier, move.double), 0, 0.0) for move in spread]
        if side == 0:
            return fmean(sketch.gains((own, theirs), [effort], replies)[0])
        return -fmean(row[0] for row in sketch.gains((theirs, own), replies, [effort]))


def _best(items: Sequence[Item], worths: Sequence[float], most: int) -> list[Item]:
    """In their first order."""
    ranked = sorted(range(len(items)), key=worths.__getitem__, reverse=True)
    return [items[index] for index in sorted(ranked[:most])]


@lru_cache(PAIRS_KEPT)
def search_of(sketch: Sketch) -> Search:
    return Search(sketch)
