"""Sharing the work among threads. How it is split never depends on their number, so nor do the results."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, starmap

from tachiai.games.gamebook.solver.exact.links import Indices
from tachiai.games.gamebook.solver.exact.schedule import Batch, Schedule

Spread = Callable[[Callable[[slice], None], int], None]
"""Does some work on slices that together cover a count of states."""

STATES_A_SLICE = 512


def in_one_piece(work: Callable[[slice], None], count: int) -> None:
    work(slice(count))


def work_through(schedule: Schedule, work: Callable[[Batch, Spread], None], threads: int | None) -> None:
    """Does `work` on every batch, in threads that take a wave's sets of layers, or share each sweep if it has one."""
    with ThreadPoolExecutor(threads or os.cpu_count()) as pool:

        def in_slices(sweep: Callable[[slice], None], count: int) -> None:
            if count <= STATES_A_SLICE:
                in_one_piece(sweep, count)
                return
            pieces = 2 * -(-count // (2 * STATES_A_SLICE))
            list(pool.map(sweep, starmap(slice, pairwise(count * each // pieces for each in range(pieces + 1)))))

        def through(layers: Indices, spread: Spread = in_one_piece) -> None:
            for batch in schedule.batches(layers):
                work(batch, spread)

        for wave in schedule.waves():
            if len(wave) == 1:
                through(wave[0], in_slices)
            else:
                list(pool.map(through, wave))
