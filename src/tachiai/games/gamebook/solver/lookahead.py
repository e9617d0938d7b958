"""Where each pair of legal moves leads, by the referee's own rules."""

from functools import cache

from msgspec import Struct

from tachiai.games.gamebook.rules.clash import Part, holdings_of
from tachiai.games.gamebook.rules.exchange import fighter_after
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.solver.book_pair import SEATS, Bodies, BookPair, Position, Stance


class NextState(Struct, frozen=True, gc=False):
    position: Position
    bodies: Bodies


class ExchangeOutcomes(Struct, frozen=True):
    intents: tuple[list[Intent], list[Intent]]
    """Each side's legal moves, and then each again with every boost that it can take."""
    outcomes: list[list[NextState]]
    """A row for each of the first side's intents."""

    @property
    def moves(self) -> tuple[list[int], list[int]]:
        return [each.move for each in self.intents[0]], [each.move for each in self.intents[1]]


def outcomes_in(pairing: BookPair, position: Position, bodies: Bodies) -> ExchangeOutcomes:
    firsts, seconds = (pairing.menu(side, stance).every_intent for side, stance in enumerate(position))
    return outcomes_among(pairing, position, bodies, firsts, seconds)


def outcomes_among(
    pairing: BookPair, position: Position, bodies: Bodies, firsts: list[Intent], seconds: list[Intent]
) -> ExchangeOutcomes:
    before = {seat: position[side].as_fighter(side, bodies[side]) for side, seat in enumerate(SEATS)}
    holdings = holdings_of(pairing.setup, before)

    @cache  # Many pairs of moves bring the same to one fighter.
    def after(part: Part) -> tuple[Stance, int]:
        fighter = fighter_after(pairing.setup, before, part, [])
        return Stance.of(fighter), fighter.body

    def outcome(move: Intent, reply: Intent) -> NextState:
        (one, body), (other, their_body) = map(after, pairing.clash_of((move, reply), holdings).parts)
        return NextState((one, other), (body, their_body))

    outcomes = [[outcome(move, reply) for reply in seconds] for move in firsts]
    return ExchangeOutcomes((firsts, seconds), outcomes)
