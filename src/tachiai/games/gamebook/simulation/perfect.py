"""What perfect players make of each move. Thousands of their duels advance together, one exchange at a time."""

import time

import numpy as np

from tachiai.games.gamebook.simulation.compiled import tables_of
from tachiai.games.gamebook.simulation.rng import keys_of
from tachiai.games.gamebook.simulation.subject import checked, uses_in
from tachiai.games.gamebook.solver.exact.play_statistics import drawn
from tachiai.games.gamebook.solver.exact.schedule import Schedule
from tachiai.games.gamebook.solver.exact.solve import solve_schedule
from tachiai.games.gamebook.solver.exact.solved import ArraySolution
from tachiai.games.gamebook.solver.exact.state_space import state_space_of
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Tally

DUELS = 4000
LONGEST = 200


class _OutOfTimeError(Exception):
    pass


def perfect_play(job: Job, deadline: float) -> Tally | None:
    """Solves the job's duel, and counts each move's use. None past the deadline. Raises TooLargeError."""

    def mind_the_time(_share: float) -> None:
        if time.monotonic() > deadline:
            raise _OutOfTimeError

    schedule = Schedule(state_space_of(tables_of(job.matchup.setup)))
    try:
        solved = solve_schedule(schedule, threads=1, progress=mind_the_time)
    except _OutOfTimeError:
        return None
    duels = _Duels(solved, np.random.default_rng(keys_of(job.stream)))
    for _ in range(LONGEST):
        if len(duels.states):
            duels.exchange()
    setup, tally = checked(job.matchup.setup), Tally(value=solved.value)
    for side, seat in enumerate(setup.entrants):
        counts = (each[side].tolist() for each in (duels.offered, duels.chosen, duels.least_cost))
        for use, offered, chosen, cost in zip(uses_in(tally, setup, seat).values(), *counts, strict=False):
            use.perfect_offered, use.perfect_chosen, use.least_cost = offered, chosen, cost
    return tally


class _Duels:
    def __init__(self, solved: ArraySolution, chance: np.random.Generator) -> None:
        self._solved, self._chance = solved, chance
        self.states = np.full(DUELS, solved.opening, np.uint32)
        """Of those that are still going on."""
        self._moves = [
            np.array([[move.page for move in book.moves].index(order.move) for order in orders])
            for book, orders in zip(solved.tables.pairing.books, solved.tables.orders, strict=True)
        ]
        """For each side's orders, the move's index in its book."""
        shape = (2, max(len(book.moves) for book in solved.tables.pairing.books))
        self.offered, self.chosen, self.least_cost = np.zeros(shape), np.zeros(shape), np.full(shape, np.inf)

    def exchange(self) -> None:
        solved, graph = self._solved, self._solved.game.graph
        states, of_duel, visits = np.unique(self.states, return_inverse=True, return_counts=True)
        menus = graph.menus_in(states)
        legal, swept = graph.legal[menus], solved.equilibria_in(states)
        is_legal = np.arange(graph.most_moves) < graph.legal_count[menus][:, :, None]
        mixes = np.where(is_legal, np.stack([swept.firsts, swept.seconds], axis=1), 0)
        following = graph.following(states[:, None, None], legal[:, 0, :, None], legal[:, 1, None, :])
        payoffs = solved.discount * solved.state_values[following]
        worths = np.einsum("sij,sj->si", payoffs, mixes[:, 1]), -np.einsum("sij,si->sj", payoffs, mixes[:, 0])
        for side, worth in enumerate(worths):
            allowed = is_legal[:, side]
            costs = np.where(allowed, worth, -np.inf).max(axis=1, keepdims=True) - worth
            moves, where = self._moves[side][legal[:, side][allowed]], np.nonzero(allowed)[0]
            offered = np.zeros((len(states), self.offered.shape[1]))
            offered[where, moves] = 1
            self.offered[side] += visits @ offered
            np.add.at(self.chosen[side], moves, visits[where] * mixes[:, side][allowed])
            np.minimum.at(self.least_cost[side], moves, costs[allowed])
        reached = following[of_duel, drawn(mixes[of_duel, 0], self._chance), drawn(mixes[of_duel, 1], self._chance)]
        self.states = reached[reached < graph.states]
