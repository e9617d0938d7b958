"""Jobs that the kernel plays. Each gives the tally that the Python rules would."""

from collections import Counter
from functools import lru_cache

import msgspec

from tachiai.core.events import Data
from tachiai.games.gamebook.rules.setup import Setup
from tachiai.games.gamebook.simulation import kernel
from tachiai.games.gamebook.simulation.rng import keys_of
from tachiai.games.gamebook.simulation.subject import checked, uses_in
from tachiai.games.gamebook.solver.book_pair import BookPair
from tachiai.games.gamebook.solver.tables import TransitionTables, tabulate
from tachiai.simulation.study import Job
from tachiai.simulation.tally import Tally

TABLES_KEPT = 32


def tables_of(setup: Data) -> TransitionTables:
    """The setup's transition tables, cached. Raises TooLargeError."""
    return _tables(msgspec.json.encode(setup))


@lru_cache(TABLES_KEPT)
def _tables(setup: bytes) -> TransitionTables:
    return tabulate(BookPair.of(checked(msgspec.json.decode(setup))))


def played(job: Job) -> Tally:
    setup, tables = checked(job.matchup.setup), tables_of(job.matchup.setup)
    return tally_of(kernel.play(tables, setup.limit, keys_of(job.stream), job.numbers), tables, setup)


def tally_of(counts: kernel.Counts, tables: TransitionTables, setup: Setup) -> Tally:
    endings = counts.endings.tolist()
    winners: dict[tuple[str, ...], int] = {(seat,): endings[side] for side, seat in enumerate(setup.entrants)}
    tally = Tally(
        endings=Counter(winners | {(): endings[kernel.BOTH_DOWN] + endings[kernel.AT_LIMIT]}),
        at_limit=endings[kernel.AT_LIMIT],
        lengths=Counter({length: times for length, times in enumerate(counts.lengths.tolist()) if times}),
    )
    for side, seat in enumerate(setup.entrants):
        uses, orders = uses_in(tally, setup, seat), tables.orders[side]
        for order, counted in zip(orders, counts.orders[side].tolist(), strict=False):
            uses[order.move].chosen += counted[kernel.CHOSEN]
            uses[order.move].damage += counted[kernel.DAMAGE]
        for row in counts.menus[side].nonzero()[0]:
            for move in {orders[index].move for index in tables.legal[row, : tables.legal_count[row]]}:
                uses[move].offered += int(counts.menus[side, row])
    return tally
