"""Where each pair of legal moves leads, by the referee's own rules."""

from functools import lru_cache, partial

from msgspec import Struct

from tachiai.games.gamebook.rules.cache import KEPT_ONE_ON_ONE
from tachiai.games.gamebook.rules.clash import Effects, clash_of
from tachiai.games.gamebook.rules.exchange import fighter_after
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.solver.book_pair import SEATS, Bodies, BookPair, Position, Stance


class NextState(Struct, frozen=True, gc=False):
    position: Position
    bodies: Bodies


class ExchangeOutcomes(Struct, frozen=True):
    moves: tuple[list[int], list[int]]
    """The numbers of each side's legal moves."""
    outcomes: list[list[NextState]]
    """A row for each of the first side's moves."""


class Lookahead:
    def __init__(self, pairing: BookPair) -> None:
        self.pairing = pairing
        self._clash_of = lru_cache(KEPT_ONE_ON_ONE)(partial(clash_of, pairing.setup))

    def exchange(self, position: Position, bodies: Bodies) -> ExchangeOutcomes:
        before = {seat: position[side].as_fighter(side, bodies[side]) for side, seat in enumerate(SEATS)}
        firsts, seconds = (self.pairing.menu(side, stance).intents for side, stance in enumerate(position))
        # Many pairs of moves bring the same to one fighter.
        known: dict[Effects, tuple[Stance, int]] = {}

        def after(part: Effects) -> tuple[Stance, int]:
            if (found := known.get(part)) is None:
                fighter = fighter_after(self.pairing.setup, before, part, [])
                found = known[part] = Stance.of(fighter), fighter.body
            return found

        def outcome(move: Intent, reply: Intent) -> NextState:
            (one, body), (other, their_body) = map(after, self._clash_of((move, reply)).parts)
            return NextState((one, other), (body, their_body))

        outcomes = [[outcome(move, reply) for reply in seconds.values()] for move in firsts.values()]
        return ExchangeOutcomes((list(firsts), list(seconds)), outcomes)
