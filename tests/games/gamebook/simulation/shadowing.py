"""The Python rules follow the kernel's duels, exchange by exchange."""

from itertools import count, islice

from msgspec.structs import replace

from tachiai.games.gamebook.rules.cache import PromptCache
from tachiai.games.gamebook.rules.menus import order_for
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.state import opening_duel
from tachiai.games.gamebook.simulation import kernel
from tachiai.games.gamebook.simulation.rng import one_of, random_number
from tachiai.games.gamebook.solver.book_pair import SEATS, Stance
from tachiai.games.gamebook.solver.criticals import Criticals
from tachiai.games.gamebook.solver.tables import tabulate

LIMIT = 40


def exchanges_checked(pairing, seed, exchanges):
    """The rules pick their own moves by the same random numbers, so legal moves and endings are compared too."""
    tables, keys = tabulate(pairing), (seed, 7)
    trace = kernel.play(tables, LIMIT, keys, range(exchanges), traced=exchanges).trace.tolist()
    checked = 0
    criticals = [Criticals(book) for book in pairing.books]
    for (row, column, position, *healths), (orders, duel) in zip(trace, by_the_rules(pairing, keys, []), strict=False):
        assert orders == [order_for(tables.orders[0][row]), order_for(tables.orders[1][column])], (seed, checked)
        for side, fighter in enumerate(duel.fighters.values()):
            stance, handicap = criticals[side].split(Stance.of(fighter))
            assert (tables.position(position)[side], healths[side]) == (stance, fighter.body), (seed, checked)
            assert fighter.body <= 0 or tables.handicaps[side][healths[2 + side]] == handicap, (seed, checked)
        checked += 1
    return checked


def events_by_the_rules(pairing, seed, exchanges):
    log = []
    list(islice(by_the_rules(pairing, (seed, 7), log), exchanges))
    return log


def by_the_rules(pairing, keys, log):
    turns = PromptCache(replace(pairing.setup, limit=LIMIT))
    for match in count():
        duel = opening_duel(pairing.setup)
        while not duel.ending:
            turn, moves = turns.of(duel), []
            for place, seat in enumerate(SEATS):
                legal = [order for order in turn.asks[seat].choices if "move" in order]
                moves.append(legal[one_of(len(legal), random_number(keys, match, duel.exchanges, place))])
            duel = after_orders(turn, duel, dict(zip(SEATS, moves, strict=True)), log)
            yield moves, duel
