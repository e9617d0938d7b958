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
from tachiai.games.gamebook.solver.fighter_tables import BLOW, CRITICAL, HEAL, LOSS, Integers
from tachiai.games.gamebook.solver.tables import OPENING, TransitionTables

for function in (scrambled, random_number, one_of):
    register_jitable(function)

BOTH_DOWN, AT_LIMIT = 2, 3
"""Endings. The others are the winning side."""
CHOSEN, DAMAGE = range(2)

Counters = NDArray[np.int64]


class Counts(NamedTuple):
    endings: Counters
    lengths: Counters
    orders: Counters
    """[side, the order's index, CHOSEN or DAMAGE]."""
    menus: Counters
    """[side, row of the tables' `legal`]: how often it was offered."""
    trace: Counters
    """For the first exchanges: both orders' indices, then the position, bodies and handicaps that they led to."""


def play(tables: TransitionTables, limit: int, keys: tuple[int, int], numbers: range, traced: int = 0) -> Counts:
    """The duels with these numbers, between two players who pick evenly among their legal orders."""
    choices = tables.menu, tables.legal, tables.legal_count
    outcomes = tables.route, tables.after, tables.threat, tables.wounds, tables.worsening
    orders = (2, max(map(len, tables.orders)), DAMAGE + 1)
    shapes = (AT_LIMIT + 1, limit + 1, orders, (2, len(tables.legal)), (traced, 7))
    counts = Counts(*(np.zeros(shape, np.int64) for shape in shapes))
    _play(choices + outcomes, tables.pairing.bodies, limit, keys, numbers.start, numbers.stop, counts)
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
    menu, legal, legal_count, route, after, threat, wounds, worsening = arrays
    most_a, most_b = bodies
    endings, lengths, orders, menus, trace = counts
    steps = 0
    for match in range(start, stop):
        position, a, b, handicap_a, handicap_b, exchange = OPENING, most_a, most_b, 0, 0, 0
        while a > 0 and b > 0 and exchange < limit:
            menu_a, menu_b = menu[position, 0] + handicap_a, menu[position, 1] + handicap_b
            i = legal[menu_a, one_of(legal_count[menu_a], random_number(keys, match, exchange, 0))]
            j = legal[menu_b, one_of(legal_count[menu_b], random_number(keys, match, exchange, 1))]
            on_a, on_b = threat[position, 0], threat[position, 1]
            a = _body_after(a, wounds[0, on_a, i, j, LOSS], wounds[0, on_a, i, j, HEAL], most_a)
            b = _body_after(b, wounds[1, on_b, i, j, LOSS], wounds[1, on_b, i, j, HEAL], most_b)
            handicap_a = worsening[0, handicap_a, wounds[0, on_a, i, j, CRITICAL]]
            handicap_b = worsening[1, handicap_b, wounds[1, on_b, i, j, CRITICAL]]
            position = after[route[position], i, j]
            menus[0, menu_a] += 1
            menus[1, menu_b] += 1
            orders[0, i, CHOSEN] += 1
            orders[1, j, CHOSEN] += 1
            orders[0, i, DAMAGE] += wounds[1, on_b, i, j, BLOW]
            orders[1, j, DAMAGE] += wounds[0, on_a, i, j, BLOW]
            if steps < len(trace):
                trace[steps, :3] = np.int64(i), np.int64(j), np.int64(position)
                trace[steps, 3:] = a, b, np.int64(handicap_a), np.int64(handicap_b)
            exchange += 1
            steps += 1
        endings[_ending(a, b)] += 1
        lengths[exchange] += 1


@inlined
def _body_after(body: int, damage: int, heal: int, most: int) -> int:
    return min(body - damage + heal, most) if body > damage else body - damage


@inlined
def _ending(a: int, b: int) -> int:
    if a > 0:
        return AT_LIMIT if b > 0 else 0
    return 1 if b > 0 else BOTH_DOWN
