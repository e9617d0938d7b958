"""Sweeps: looking one exchange ahead from each of many states, in compiled code.

One kind finds both sides' equilibrium, and the other one side's best reply.
"""

import numpy as np

from tachiai.games.gamebook.solver.exact.graph import Graph, Indices
from tachiai.games.gamebook.solver.exact.jit import inlined, lean
from tachiai.games.gamebook.solver.exact.matrix_games import Floats, Workspace, solve_matrix

HINT_BITS = 32
"""A hint has a bit for each move that was played last time. It is only a start, so further moves may share bits."""


@inlined
def successor(graph: Graph, layer: int, node: int, row: int, column: int) -> int:
    """`row` and `column` count the legal moves."""
    move, reply = graph.legal[node, 0, row], graph.legal[node, 1, column]
    landing = graph.landing[layer, graph.effect[graph.threats[node], move, reply]]
    state: int = landing + graph.after[graph.route[node], move, reply]
    return state


@inlined
def _fill_payoffs(graph: Graph, values: Floats, layer: int, node: int, payoffs: Floats) -> None:
    """As `successor` would for each cell, but the compiler cannot take its look-ups out of the loop."""
    landing, replies = graph.landing[layer], graph.legal[node, 1, : graph.legal_count[node, 1]]
    for row in range(graph.legal_count[node, 0]):
        move, line = graph.legal[node, 0, row], payoffs[row]
        effects, after = graph.effect[graph.threats[node], move], graph.after[graph.route[node], move]
        for column in range(len(replies)):
            line[column] = values[landing[effects[replies[column]]] + after[replies[column]]]


@lean
def equilibria(
    graph: Graph,
    workspace: Workspace,
    values: Floats,
    states: Indices,
    hints: Indices,
    worths: Floats,
    firsts: Floats,
    seconds: Floats,
) -> None:
    """Solves each state's matrix of next `values`. The last four have a row for each state, and are written."""
    for index in range(len(states)):
        layer, node = divmod(states[index], np.uint32(len(graph.route)))
        rows, columns = graph.legal_count[node, 0], graph.legal_count[node, 1]
        _fill_payoffs(graph, values, layer, node, workspace.payoffs)
        for side in range(2):
            hint = max(hints[index, side] & ((1 << min(graph.legal_count[node, side], HINT_BITS)) - 1), 1)
            for move in range(graph.legal_count[node, side]):
                workspace.admitted[side, move] = hint >> (move % HINT_BITS) & 1
        worths[index] = solve_matrix(workspace, rows, columns)
        first_hint = second_hint = 0
        for move in range(firsts.shape[1]):
            firsts[index, move], seconds[index, move] = workspace.mixes[0, move], workspace.mixes[1, move]
            first_hint |= (workspace.mixes[0, move] > 0) << (move % HINT_BITS)
            second_hint |= (workspace.mixes[1, move] > 0) << (move % HINT_BITS)
        hints[index, 0], hints[index, 1] = first_hint, second_hint


@lean
def best_replies(
    graph: Graph, values: Floats, states: Indices, side: int, against: Floats, worths: Floats, replies: Floats
) -> None:
    """What `side` does best to play `against` the other's mixes. It solves no matrix game, and so checks those."""
    sign = 1.0 if side == 0 else -1.0
    for index in range(len(states)):
        layer, node = divmod(states[index], np.uint32(len(graph.route)))
        moves = graph.legal_count[node, side]
        for own in range(replies.shape[1]):
            replies[index, own] = 0
        for theirs in range(graph.legal_count[node, 1 - side]):
            chance = against[index, theirs]
            if chance > 0:
                for own in range(moves):
                    row = own if side == 0 else theirs
                    column = theirs if side == 0 else own
                    replies[index, own] += chance * values[successor(graph, layer, node, row, column)]
        best = 0
        for own in range(moves):
            if sign * replies[index, own] > sign * replies[index, best]:
                best = own
        worths[index] = replies[index, best]
        for own in range(moves):
            replies[index, own] = own == best
