"""Perfect play in one state: the equilibrium of the values that lie one exchange ahead."""

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.games.gamebook.rules.state import Intent
from tachiai.games.gamebook.solver.book_pair import Bodies, Position
from tachiai.games.gamebook.solver.lookahead import ExchangeOutcomes, NextState, outcomes_in
from tachiai.games.gamebook.solver.matrix_game import equilibrium, of_columns, of_rows
from tachiai.games.gamebook.solver.solution import Solution, UnreachableError


class MoveAdvice(Struct, frozen=True):
    move: int
    chance: float
    """With which perfect play chooses it."""
    worth: float
    """To the side that plays it, against the other's perfect mix."""
    boost: str | None = None


class Advice(Struct, frozen=True):
    """Perfect play in one state, for both sides."""

    value: float
    """To the first side, as are the payoffs."""
    options: tuple[list[MoveAdvice], list[MoveAdvice]]
    payoffs: list[list[float]]
    exchange: ExchangeOutcomes


def advice_in(solution: Solution, position: Position, bodies: Bodies) -> Advice:
    """Raises UnreachableError unless all that can follow the position is solved. The position need not be."""
    try:
        exchange = outcomes_in(solution.pairing, position, bodies)
    except OrderError as error:
        raise UnreachableError from error
    return advice_from(exchange, [[_payoff(solution, outcome) for outcome in row] for row in exchange.outcomes])


def advice_from(exchange: ExchangeOutcomes, payoffs: list[list[float]]) -> Advice:
    rows, columns = equilibrium(payoffs)
    firsts = list(map(_advised, exchange.intents[0], rows, of_rows(payoffs, columns)))
    seconds = list(map(_advised, exchange.intents[1], columns, (0.0 - each for each in of_columns(payoffs, rows))))
    return Advice(max(option.worth for option in firsts), (firsts, seconds), payoffs, exchange)


def _advised(intent: Intent, chance: float, worth: float) -> MoveAdvice:
    return MoveAdvice(intent.move, chance, worth, intent.boost)


def _payoff(solution: Solution, outcome: NextState) -> float:
    first, second = outcome.bodies
    if first > 0 and second > 0:
        return solution.discount * solution.value_of(outcome.position, outcome.bodies)
    return float((first > 0) - (second > 0))
