"""Sweeps: looking one exchange ahead from each of many states, in compiled code.

One kind finds both sides' equilibrium, and the other one side's best reply.
"""

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.exact.graph import Graph
from tachiai.games.gamebook.solver.exact.jit import inlined, lean
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats, Workspace, solve_matrix, weigh_mixes

HINT_BITS = 32
"""A hint has a bit for each order that was played last time. It is only a start, so further orders may share bits."""


@inlined
def legal_in(graph: Graph, layer: int, node: int, side: int) -> NDArray[np.uint8]:
    menu = graph.menu[node, side] + graph.handicap[layer, side]
    return graph.legal[menu, : graph.legal_count[menu]]


@inlined
def successor(graph: Graph, layer: int, node: int, order: int, reply: int) -> int:
    harm, after = graph.harm[graph.threats[node], order, reply], graph.after[graph.route[node], order, reply]
    state: int = graph.landing[layer, harm] + graph.twin[graph.twins_on_landing[layer, harm] + after]
    return state


@inlined
def _fill_payoffs(graph: Graph, values: Floats, layer: int, node: int, payoffs: Floats) -> None:
    """As `successor` would for each cell, but the compiler cannot take its look-ups out of the loop."""
    orders, replies = legal_in(graph, layer, node, 0), legal_in(graph, layer, node, 1)
    landing, twin, twins = graph.landing[layer], graph.twin, graph.twins_on_landing[layer]
    for row in range(len(orders)):
        line = payoffs[row]
        harms, after = graph.harm[graph.threats[node], orders[row]], graph.after[graph.route[node], orders[row]]
        for column in range(len(replies)):
            harm = harms[replies[column]]
            line[column] = values[landing[harm] + twin[twins[harm] + after[replies[column]]]]


@inlined
def _admit_hinted(workspace: Workspace, side: int, orders: NDArray[np.uint8], hint: int) -> None:
    admitted = 0
    for index in range(len(orders)):
        workspace.admitted[side, index] = hint >> (orders[index] % HINT_BITS) & 1
        admitted += workspace.admitted[side, index]
    if not admitted:
        workspace.admitted[side, 0] = 1


@inlined
def _hint_from(workspace: Workspace, side: int, orders: NDArray[np.uint8]) -> int:
    hint = 0
    for index in range(len(orders)):
        hint |= (workspace.mixes[side, index] > 0) << (orders[index] % HINT_BITS)
    return hint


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
    slack: float,
) -> None:
    """Solves each state's matrix of next `values`. The four arrays before `slack` have a row for each state.

    With a `slack` above 0 they hold the last sweep's mixes, and those stay wherever they give away no more than that.
    """
    for index in range(len(states)):
        layer, node = divmod(states[index], np.uint32(len(graph.route)))
        orders, replies = legal_in(graph, layer, node, 0), legal_in(graph, layer, node, 1)
        _fill_payoffs(graph, values, layer, node, workspace.payoffs)
        if slack > 0:
            most, least = weigh_mixes(workspace, len(orders), len(replies), firsts[index], seconds[index])
            if most - least <= slack:
                worths[index] = 0
                for row in range(len(orders)):
                    worths[index] += firsts[index, row] * workspace.gains[0, row]
                continue
        _admit_hinted(workspace, 0, orders, hints[index, 0])
        _admit_hinted(workspace, 1, replies, hints[index, 1])
        worths[index] = solve_matrix(workspace, len(orders), len(replies))
        for move in range(firsts.shape[1]):
            firsts[index, move], seconds[index, move] = workspace.mixes[0, move], workspace.mixes[1, move]
        hints[index, 0], hints[index, 1] = _hint_from(workspace, 0, orders), _hint_from(workspace, 1, replies)


@lean
def best_replies(
    graph: Graph, values: Floats, states: Indices, side: int, against: Floats, worths: Floats, replies: Floats
) -> None:
    """What `side` does best to play `against` the other's mixes. It solves no matrix game, and so checks those."""
    sign = 1.0 if side == 0 else -1.0
    for index in range(len(states)):
        layer, node = divmod(states[index], np.uint32(len(graph.route)))
        orders, answers = legal_in(graph, layer, node, side), legal_in(graph, layer, node, 1 - side)
        moves = len(orders)
        for own in range(replies.shape[1]):
            replies[index, own] = 0
        for theirs in range(len(answers)):
            chance = against[index, theirs]
            if chance > 0:
                for own in range(moves):
                    row = orders[own] if side == 0 else answers[theirs]
                    column = answers[theirs] if side == 0 else orders[own]
                    replies[index, own] += chance * values[successor(graph, layer, node, row, column)]
        best = 0
        for own in range(moves):
            if sign * replies[index, own] > sign * replies[index, best]:
                best = own
        worths[index] = replies[index, best]
        for own in range(moves):
            replies[index, own] = own == best
