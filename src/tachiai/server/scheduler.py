"""The server's background work: bots' moves, deadlines, closing and notices. None of it is on an order's path."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy.exc import OperationalError

from tachiai.server.deletion.expiry import SECONDS_BETWEEN_SWEEPS, expire_unjoined
from tachiai.server.errors import HttpError, TooManyError, log_database_failure
from tachiai.server.matches import StoredMatch
from tachiai.server.notices.sender import send_due_notices
from tachiai.server.site import Site
from tachiai.store import matches
from tachiai.table import dispatch

MATCHES_PER_ROUND = 50
SECONDS_AFTER_FAILURE = 60
SECONDS_TO_STOP = 2
# A match whose bots take long is put off, so that other processes leave it alone for as long as this one lives.
SECONDS_UNCLAIMED = 0.5
SECONDS_CLAIMED = 3
# One address has one notice on its way at a time, so it takes this many that hang to keep anyone else waiting.
SENDERS = 6
HOUSEKEEPING: list[tuple[Callable[[Site], object], float]] = [
    (expire_unjoined, SECONDS_BETWEEN_SWEEPS),
    (lambda site: site.matches.cache.drop_idle(), 30),
]
"""Work for the whole site, and the seconds between its rounds."""
log = logging.getLogger("tachiai")


def pass_time(site: Site) -> None:
    """Move on the matches that are due, or whose bots have finished. One that fails holds up no other."""
    now = site.time.now().wall
    due = site.database.read(matches.due, now, MATCHES_PER_ROUND + len(site.bot_runner))
    for match_id in dict.fromkeys([*site.bot_runner.finished(), *due]):
        try:
            _pass_time_in(site, match_id, now)
        except OperationalError:
            raise
        except Exception as failure:
            site.bot_runner.forget(match_id)
            if isinstance(failure, TooManyError):
                site.database.write(matches.postpone, match_id, now + SECONDS_CLAIMED)
            elif not isinstance(failure, HttpError):  # or else it has been deleted
                log.exception("a match could not be moved on")
                site.database.write(matches.postpone, match_id, now + SECONDS_AFTER_FAILURE)


def _pass_time_in(site: Site, match_id: str, now: float) -> None:
    if (seconds := site.bot_runner.busy_for(match_id)) is not None:
        if seconds >= SECONDS_UNCLAIMED:
            site.database.write(matches.postpone, match_id, now + SECONDS_CLAIMED)
        return
    stored = site.matches.current(match_id)
    thought_out = site.bot_runner.orders_for(stored, dispatch.bots_wanted(stored.table, stored.seating.drafts))
    if thought_out is None:
        return

    site.matches.change(match_id, lambda change: dispatch.pass_time(change.table, change.seating.drafts, thought_out))


@contextmanager
def running_in_background(site: Site) -> Iterator[None]:
    """Run the background work on threads of its own, for as long as the block lasts."""
    stop, is_due = threading.Event(), threading.Event()

    def hurry(stored: StoredMatch) -> None:
        if stored.snapshot.due_at is not None and stored.snapshot.due_at <= stored.table.now.wall:
            is_due.set()

    def wait_until_due() -> None:
        is_due.wait(1)
        is_due.clear()

    def repeat(work: Callable[[], object], pause: Callable[[], object]) -> None:
        while not stop.is_set():
            try:
                work()
            except OperationalError as failure:
                log_database_failure(failure)
            except Exception:
                log.exception("background work failed, and will be tried again")
            pause()

    site.matches.queue.listeners.append(hurry)
    site.bot_runner.wake = is_due.set
    tasks = [
        (partial(pass_time, site), wait_until_due),
        (partial(site.database.backend.listen, site.hub.poll, stop), partial(stop.wait, 0.5)),
        *[(partial(work, site), partial(stop.wait, seconds)) for work, seconds in HOUSEKEEPING],
        *[(partial(send_due_notices, site), partial(stop.wait, 1))] * SENDERS,
    ]
    threads = [threading.Thread(target=repeat, args=task, daemon=True) for task in tasks]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        is_due.set()
        # A notice that is still on its way after this is sent again at the next start.
        give_up_at = time.monotonic() + SECONDS_TO_STOP
        for thread in threads:
            thread.join(max(give_up_at - time.monotonic(), 0))
