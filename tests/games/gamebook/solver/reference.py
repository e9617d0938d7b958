"""Value iteration apart from the solver: the referee plays each exchange, and HiGHS solves each matrix."""

import numpy as np
from msgspec.structs import replace
from scipy.optimize import linprog

from tachiai.games.gamebook.rules.cache import PromptCache
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.state import Duel, opening_duel
from tachiai.games.gamebook.solver.book_pair import SEATS, Stance


def highs_value(payoffs):
    """The greatest v that some mix of the rows gets against every column."""
    rows, columns = np.shape(payoffs)
    solved = linprog(
        [0] * rows + [-1],
        A_ub=np.column_stack([-np.transpose(payoffs), np.ones(columns)]),
        b_ub=np.zeros(columns),
        A_eq=[[1] * rows + [0]],
        b_eq=[1],
        bounds=[(0, None)] * rows + [(None, None)],
        method="highs",
        options={"primal_feasibility_tolerance": 1e-10, "dual_feasibility_tolerance": 1e-10},
    )
    return -solved.fun


class Reference:
    """A state is a position and the bodies. What follows a pair of moves is a state, or else 1, -1 or 0."""

    def __init__(self, pairing, discount=0.99):
        self.turns, self.discount = PromptCache(replace(pairing.setup, limit=2)), discount
        self.opening = state_of(opening_duel(pairing.setup))

    def successors(self, state):
        position, bodies = state
        duel = Duel(0, {seat: position[side].as_fighter(side, bodies[side]) for side, seat in enumerate(SEATS)})
        turn = self.turns.of(duel)
        moves, replies = (menu.ask.choices for menu in turn.menus.values())
        orders = [[{"a": move, "b": reply} for reply in replies] for move in moves]
        return [[state_of(after_orders(turn, duel, pair, [])) for pair in row] for row in orders]

    def whole_game(self):
        game, waiting = {}, {self.opening}
        while waiting:
            state = waiting.pop()
            game[state] = self.successors(state)
            waiting |= {each for row in game[state] for each in row if isinstance(each, tuple) and each not in game}
        return game

    def payoffs(self, successors, value_of):
        return [
            [self.discount * value_of(*each) if isinstance(each, tuple) else each for each in row] for row in successors
        ]

    def values(self, error=1e-6):
        game = self.whole_game()
        values, change = dict.fromkeys(game, 0.0), 1.0
        while change > error * (1 - self.discount):
            change = 0.0
            for state in sorted(game, key=lambda state: sum(state[1])):
                value = highs_value(self.payoffs(game[state], lambda *state: values[state]))
                change, values[state] = max(change, abs(value - values[state])), value
        return values


def state_of(duel):
    if duel.ending:
        return {("a",): 1, ("b",): -1, (): 0}[duel.ending.winners]
    fighters = duel.fighters.values()
    return tuple(map(Stance.of, fighters)), tuple(fighter.body for fighter in fighters)


def values_by_position(solved):
    """The solver's values as [position, first body - 1, second body - 1], to the first fighter."""
    return solved.node_values()[solved.game.node_of]
