"""The Markov chain that fixed strategies make of a batch, and the linear system of a Newton step."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachiai.games.gamebook.solver.exact.graph import Graph
from tachiai.games.gamebook.solver.exact.jit import inlined, lean
from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.matrix_games import Floats
from tachiai.games.gamebook.solver.exact.sweeps import legal_in, successor

DIRECTIONS = 6
MOST_SWEEPS = 300


class Chain(NamedTuple):
    """A sparse matrix by rows, with the chances of going from each state of a batch to each other one."""

    ends: Indices
    targets: Indices
    chances: NDArray[np.float32]
    stays: Floats


def chain_of(graph: Graph, states: Indices, places: Indices, firsts: Floats, seconds: Floats) -> Chain:
    """`places` has a number for every state of the game, and for those of the batch that is their index in it."""
    links, count = _most_links(firsts, seconds), len(states)
    chain = Chain(np.empty(count, np.uint32), np.empty(links, np.uint32), np.empty(links, np.float32), np.zeros(count))
    _link(
        graph, states, places, firsts, seconds, chain, np.zeros(count, np.uint32), np.zeros(graph.most_moves, np.uint32)
    )
    return chain


def consequences(chain: Chain, discount: float, changes: Floats, tolerance: float) -> Floats:
    """Solves x = changes + discount * chain @ x, to about the tolerance."""
    solution, space = np.zeros(len(changes)), np.empty((2 * DIRECTIONS + 1, len(changes)))
    _minimise_residual(chain, discount, changes, tolerance, solution, space)
    return solution


@lean
def _most_links(firsts: Floats, seconds: Floats) -> int:
    links = 0
    for index in range(len(firsts)):
        rows = columns = 0
        for move in range(firsts.shape[1]):
            rows += firsts[index, move] > 0
            columns += seconds[index, move] > 0
        links += rows * columns
    return links


@lean
def _link(
    graph: Graph,
    states: Indices,
    places: Indices,
    firsts: Floats,
    seconds: Floats,
    chain: Chain,
    last_link: Indices,
    played: Indices,
) -> None:
    end = 0
    for index in range(len(states)):
        layer, node = divmod(states[index], np.uint32(len(graph.route)))
        orders, replies = legal_in(graph, layer, node, 0), legal_in(graph, layer, node, 1)
        start, count = end, 0
        for column in range(len(replies)):
            played[count] = column
            count += seconds[index, column] > 0
        for row in range(len(orders)):
            for each in range(count if firsts[index, row] > 0 else 0):
                state = successor(graph, layer, node, orders[row], replies[played[each]])
                target, chance = places[state], firsts[index, row] * seconds[index, played[each]]
                if target >= len(states) or states[target] != state:
                    continue
                if target == index:
                    chain.stays[index] += chance
                elif last_link[target] > start:
                    chain.chances[last_link[target] - 1] += chance
                else:
                    chain.targets[end], chain.chances[end] = target, chance
                    end += 1
                    last_link[target] = end
        chain.ends[index] = end


@lean
def _minimise_residual(
    chain: Chain, discount: float, changes: Floats, tolerance: float, solution: Floats, space: Floats
) -> None:
    """Restarted generalised conjugate residuals over Gauss-Seidel sweeps, which alone would crawl in a stalemate."""
    count, residual = len(changes), space[2 * DIRECTIONS]
    for index in range(count):
        residual[index] = changes[index]
    for sweep in range(MOST_SWEEPS):
        slot = sweep % DIRECTIONS
        direction, image = space[2 * slot], space[2 * slot + 1]
        _sweep(chain, discount, residual, direction, image)
        for earlier in range(slot):
            overlap = _dot(image, space[2 * earlier + 1])
            for index in range(count):
                direction[index] -= overlap * space[2 * earlier, index]
                image[index] -= overlap * space[2 * earlier + 1, index]
        scale = 1 / max(np.sqrt(_dot(image, image)), 1e-300)
        length, largest = _dot(residual, image) * scale, 0.0
        for index in range(count):
            direction[index] *= scale
            image[index] *= scale
            solution[index] += length * direction[index]
            residual[index] -= length * image[index]
            largest = max(largest, abs(residual[index]))
        if largest <= tolerance:
            break


@inlined
def _sweep(chain: Chain, discount: float, residual: Floats, direction: Floats, image: Floats) -> None:
    """One sweep from zero gives a direction. Its image is what a step that way takes off the residual."""
    for index in range(len(residual)):
        direction[index] = 0
    for index in range(len(residual)):
        onward = _onward(chain, index, direction)
        direction[index] = (residual[index] + discount * onward) / (1 - discount * chain.stays[index])
    for index in range(len(residual)):
        onward = _onward(chain, index, direction) + chain.stays[index] * direction[index]
        image[index] = direction[index] - discount * onward


@inlined
def _onward(chain: Chain, index: int, values: Floats) -> float:
    total = 0.0
    for link in range(chain.ends[index - 1] if index else np.uint32(0), chain.ends[index]):
        total += chain.chances[link] * values[chain.targets[link]]
    return total


@inlined
def _dot(one: Floats, other: Floats) -> float:
    total = 0.0
    for index in range(len(one)):
        total += one[index] * other[index]
    return total
