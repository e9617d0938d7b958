"""Random duels in compiled code.

It knows no rules: it follows the transition tables that the rules made.
"""

from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from tachiai.games.gamebook.simulation.rng import one_of, random_number, scrambled
from tachiai.games.gamebook.solver.book_pair import Bodies
from tachiai.games.gamebook.solver.exact.jit import compiled, inlined
from tachiai.games.gamebook.solver.fighter_tables import Integers
from tachiai.games.gamebook.solver.tables import OPENING, TransitionTables

for function in (scrambled, random_number, one_of):
    register_jitable(function)

BOTH_DOWN, AT_LIMIT = 2, 3
"""Endings. The others are the winning side."""
OFFERED, CHOSEN, DAMAGE = range(3)

Counters = NDArray[np.int64]


class Counts(NamedTuple):
    endings: Counters
    lengths: Counters
    moves: Counters
    """[side, the move's index in its book, OFFERED or CHOSEN or DAMAGE]."""
    trace: Counters
    """For the first exchanges: both moves' indices, then the position and both bodies that they led to."""


def play(tables: TransitionTables, limit: int, keys: tuple[int, int], numbers: range, traced: int = 0) -> Counts:
    """The duels with these numbers, between two players who pick evenly among their legal moves."""
    arrays = (tables.legal, tables.legal_count, tables.route, tables.after, tables.threat, tables.damage, tables.heal)
    shapes = (AT_LIMIT + 1, limit + 1, (2, max(tables.heal.shape[1:]), DAMAGE + 1), (traced, 5))
    counts = Counts(*(np.zeros(shape, np.int64) for shape in shapes))
    _play(arrays, tables.pairing.bodies, limit, keys, numbers.start, numbers.stop, counts)
    return counts


@compiled
def _play(
    arrays: tuple[Integers, ...],
    bodies: Bodies,
    limit: int,
    keys: tuple[int, int],
    start: int,
    stop: int,
    counts: Counts,
) -> None:
    # Unpacked once: taking an array out of a tuple costs a reference count each time.
    legal, legal_count, route, after, threat, damage, heal = arrays
    most_a, most_b = bodies
    endings, lengths, moves, trace = counts
    visits, steps = np.zeros(len(route), np.int64), 0
    for match in range(start, stop):
        position, a, b, exchange = OPENING, most_a, most_b, 0
        while a > 0 and b > 0 and exchange < limit:
            visits[position] += 1
            pick = one_of(legal_count[position, 0], random_number(keys, match, exchange, 0))
            reply = one_of(legal_count[position, 1], random_number(keys, match, exchange, 1))
            i, j = legal[position, 0, pick], legal[position, 1, reply]
            to_a, to_b = damage[0, threat[position, 0], i, j], damage[1, threat[position, 1], i, j]
            a, b = _body_after(a, to_a, heal[0, i, j], most_a), _body_after(b, to_b, heal[1, i, j], most_b)
            position = after[route[position], i, j]
            moves[0, i, CHOSEN] += 1
            moves[1, j, CHOSEN] += 1
            moves[0, i, DAMAGE] += to_b
            moves[1, j, DAMAGE] += to_a
            if steps < len(trace):
                trace[steps] = np.int64(i), np.int64(j), np.int64(position), a, b
            exchange += 1
            steps += 1
        endings[_ending(a, b)] += 1
        lengths[exchange] += 1
    for position in range(len(route)):
        for side in range(2):
            for k in range(legal_count[position, side]):
                moves[side, legal[position, side, k], OFFERED] += visits[position]


@inlined
def _body_after(body: int, damage: int, heal: int, most: int) -> int:
    return min(body - damage + heal, most) if body > damage else body - damage


@inlined
def _ending(a: int, b: int) -> int:
    if a > 0:
        return AT_LIMIT if b > 0 else 0
    return 1 if b > 0 else BOTH_DOWN
