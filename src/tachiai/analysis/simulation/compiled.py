"""Jobs that the kernel plays. Each gives the tally that the Python rules would."""

from collections import Counter
from functools import lru_cache

import msgspec

from tachiai.analysis.duels.pairing import Pairing
from tachiai.analysis.duels.tables import Tables, tabulate
from tachiai.analysis.simulation import kernel
from tachiai.analysis.simulation.lots import keys_of
from tachiai.analysis.simulation.study import Job
from tachiai.analysis.simulation.subjects.gamebook import checked, uses_in
from tachiai.analysis.simulation.tally import Tally
from tachiai.core.events import Data
from tachiai.games.gamebook.setup import Setup

TABLES_KEPT = 32


def tables_of(setup: Data) -> Tables:
    """Raises TooLargeError."""
    return _tables(msgspec.json.encode(setup))


@lru_cache(TABLES_KEPT)
def _tables(setup: bytes) -> Tables:
    return tabulate(Pairing.of(checked(msgspec.json.decode(setup))))


def played(job: Job) -> Tally:
    setup, tables = checked(job.matchup.setup), tables_of(job.matchup.setup)
    return tally_of(kernel.play(tables, setup.limit, keys_of(job.stream), job.numbers), setup)


def tally_of(counts: kernel.Counts, setup: Setup) -> Tally:
    endings = counts.endings.tolist()
    winners: dict[tuple[str, ...], int] = {(seat,): endings[side] for side, seat in enumerate(setup.entrants)}
    tally = Tally(
        endings=Counter(winners | {(): endings[kernel.BOTH_DOWN] + endings[kernel.AT_LIMIT]}),
        at_limit=endings[kernel.AT_LIMIT],
        lengths=Counter({length: times for length, times in enumerate(counts.lengths.tolist()) if times}),
    )
    for seat, moves in zip(setup.entrants, counts.moves.tolist(), strict=True):
        for use, move in zip(uses_in(tally, setup, seat).values(), moves, strict=False):
            use.offered, use.chosen, use.damage = move[kernel.OFFERED], move[kernel.CHOSEN], move[kernel.DAMAGE]
    return tally
