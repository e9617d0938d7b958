"""Progress on standard error: a bar in a terminal, and now and then a line in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tachiai.cli import console
from tachiai.cli.progress import progress_bar
from tachiai.games.gamebook.solver.problem import Progress
from tachiai.text import Message

SECONDS_A_LINE = 3


@contextmanager
def showing_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield _in_lines()
        return
    with progress_bar(foretells=False) as bar:
        task = bar.add_task(console.worded(Message("Preparing; the first run also compiles")), total=None)
        solving = console.worded(Message("Solving"))
        yield lambda share: bar.update(task, description=solving, total=1, completed=share)


def _in_lines() -> Progress:
    last = time.monotonic()

    def tell(share: float) -> None:
        nonlocal last
        if time.monotonic() - last >= SECONDS_A_LINE:
            last = time.monotonic()
            console.warn(Message("Solving: {share}", share=format(share, ".0%")))

    return tell
