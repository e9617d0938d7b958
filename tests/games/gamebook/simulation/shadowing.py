"""The Python rules follow the kernel's duels, exchange by exchange."""

from itertools import count

from msgspec.structs import replace

from tachiai.games.gamebook.rules.cache import PromptCache
from tachiai.games.gamebook.rules.resolution import after_orders
from tachiai.games.gamebook.rules.state import opening_duel
from tachiai.games.gamebook.simulation import kernel
from tachiai.games.gamebook.simulation.rng import one_of, random_number
from tachiai.games.gamebook.solver.book_pair import SEATS, Stance
from tachiai.games.gamebook.solver.tables import tabulate

LIMIT = 40


def exchanges_checked(pairing, seed, exchanges):
    """The rules pick their own moves by the same random numbers, so legal moves and endings are compared too."""
    tables, keys = tabulate(pairing), (seed, 7)
    trace = kernel.play(tables, LIMIT, keys, range(exchanges), traced=exchanges).trace.tolist()
    checked = 0
    for (row, column, position, *bodies), (moves, duel) in zip(trace, by_the_rules(pairing, keys), strict=False):
        assert moves == [pairing.books[0].moves[row].page, pairing.books[1].moves[column].page], (seed, checked)
        assert tables.position(position) == tuple(map(Stance.of, duel.fighters.values())), (seed, checked)
        assert bodies == [fighter.body for fighter in duel.fighters.values()], (seed, checked)
        checked += 1
    return checked


def by_the_rules(pairing, keys):
    turns = PromptCache(replace(pairing.setup, limit=LIMIT))
    for match in count():
        duel = opening_duel(pairing.setup)
        while not duel.ending:
            turn, moves = turns.of(duel), []
            for place, seat in enumerate(SEATS):
                legal = list(turn.menus[seat].intents)
                moves.append(legal[one_of(len(legal), random_number(keys, match, duel.exchanges, place))])
            duel = after_orders(turn, duel, {seat: {"move": move} for seat, move in zip(SEATS, moves, strict=True)}, [])
            yield moves, duel
