"""Exploitability: what each side could win by knowing the other's strategy. It solves no matrix game."""

from tachiai.games.gamebook.solver.exact.graph import Game
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.newton import Newton
from tachiai.games.gamebook.solver.exact.schedule import Batch, Schedule
from tachiai.games.gamebook.solver.exact.solved import Solved
from tachiai.games.gamebook.solver.exact.threads import Spread, work_through


class Audit:
    """Policy iteration for each side's best response. It takes a batch at a time, so no strategy need be kept."""

    def __init__(self, game: Game, newton: Newton) -> None:
        self.newton = newton
        self.responses = (game.values(newton.discount), game.values(newton.discount))
        """For each side, the values to the first fighter when that side plays its best response."""
        self._residuals = [0.0]

    def check(self, batch: Batch, mixes: tuple[Floats, Floats], guess: Floats, spread: Spread) -> None:
        for side, values in enumerate(self.responses):
            values[batch.states] = guess
            self._residuals.append(self.newton.respond(batch, values, side, mixes[1 - side], spread))

    def exploitability(self) -> float:
        """The two best responses' gains together, in the worst state, plus all that their own error could hide."""
        gap = float((self.responses[0] - self.responses[1]).max())
        return max(gap, 0.0) + 2 * max(self._residuals) / (1 - self.newton.discount)


def exploitability_of(solved: Solved, threads: int | None = None) -> float:
    """Of looking one exchange ahead to these values, however they were come by."""
    audit = Audit(solved.game, Newton(solved.game.graph, solved.discount))

    def check(batch: Batch, spread: Spread) -> None:
        outlook = solved.outlook(batch.states)
        audit.check(batch, (outlook.firsts, outlook.seconds), solved.state_values[batch.states], spread)

    work_through(Schedule(solved.game), check, threads)
    return audit.exploitability()
