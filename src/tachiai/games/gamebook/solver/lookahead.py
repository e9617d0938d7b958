"""Where each pair of legal moves leads, by the referee's own rules."""

from functools import cache

from msgspec import Struct

from tachiai.games.gamebook.rules.clash import Effects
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


def outcomes_in(pairing: BookPair, position: Position, bodies: Bodies) -> ExchangeOutcomes:
    before = {seat: position[side].as_fighter(side, bodies[side]) for side, seat in enumerate(SEATS)}
    firsts, seconds = (pairing.menu(side, stance).intents for side, stance in enumerate(position))

    @cache  # Many pairs of moves bring the same to one fighter.
    def after(part: Effects) -> tuple[Stance, int]:
        fighter = fighter_after(pairing.setup, before, part, [])
        return Stance.of(fighter), fighter.body

    def outcome(move: Intent, reply: Intent) -> NextState:
        (one, body), (other, their_body) = map(after, pairing.clash_of((move, reply)).parts)
        return NextState((one, other), (body, their_body))

    outcomes = [[outcome(move, reply) for reply in seconds.values()] for move in firsts.values()]
    return ExchangeOutcomes((list(firsts), list(seconds)), outcomes)
