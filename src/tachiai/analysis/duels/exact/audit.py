"""Exploitability: what each side could win by knowing the other's strategy. It solves no matrix game."""

import numpy as np

from tachiai.analysis.duels.exact.crew import Spread, work_through
from tachiai.analysis.duels.exact.graph import Game
from tachiai.analysis.duels.exact.matrix_games import Floats
from tachiai.analysis.duels.exact.newton import Outlook, Settler
from tachiai.analysis.duels.exact.schedule import Batch, Schedule
from tachiai.analysis.duels.exact.solved import Solved
from tachiai.analysis.duels.exact.sweeps import best_replies


class Audit:
    """Policy iteration for each side's best response. It takes a batch at a time, so no strategy need be kept."""

    def __init__(self, game: Game, settler: Settler) -> None:
        self.graph, self.settler = game.graph, settler
        self.responses = (game.values(settler.discount), game.values(settler.discount))
        """For each side, the values to the first fighter when that side plays its best response."""
        self._residuals = [0.0]

    def check(self, batch: Batch, mixes: tuple[Floats, Floats], guess: Floats, spread: Spread) -> None:
        for side, values in enumerate(self.responses):
            values[batch.states] = guess
            self._respond(batch, side, mixes[1 - side], spread)

    def exploitability(self) -> float:
        """The two best responses' gains together, in the worst state, plus all that their own error could hide."""
        gap = float((self.responses[0] - self.responses[1]).max())
        return max(gap, 0.0) + 2 * max(self._residuals) / (1 - self.settler.discount)

    def _respond(self, batch: Batch, side: int, against: Floats, spread: Spread) -> None:
        states, values = batch.states, self.responses[side]
        worths, replies = np.empty(len(states)), np.empty_like(against)

        def sweep(some: slice) -> None:
            best_replies(self.graph, values, states[some], side, against[some], worths[some], replies[some])

        def look() -> Outlook:
            spread(sweep, len(states))
            return Outlook(worths, replies, against) if side == 0 else Outlook(worths, against, replies)

        self._residuals.append(self.settler.settle(batch, values, look))


def exploitability_of(solved: Solved, threads: int | None = None) -> float:
    """Of looking one exchange ahead to these values, however they were come by."""
    audit = Audit(solved.game, Settler(solved.game.graph, solved.discount))

    def check(batch: Batch, spread: Spread) -> None:
        outlook = solved.outlook(batch.states)
        audit.check(batch, (outlook.firsts, outlook.seconds), solved.state_values[batch.states], spread)

    work_through(Schedule(solved.game), check, threads)
    return audit.exploitability()
