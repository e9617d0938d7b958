"""The last steps of a match in words. A page is drawn again at each change, and only what is new is worded again."""

import threading
from dataclasses import dataclass
from itertools import islice, takewhile
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from tachiai.core.events import Viewer
from tachiai.core.history import as_data
from tachiai.core.protocol import AnyRules
from tachiai.server.matches import StoredMatch
from tachiai.server.site import Site
from tachiai.store.matches import Origin
from tachiai.table.narration import LogLine, narrate
from tachiai.web.log import grouped_by_step
from tachiai.web.logged_step import LoggedStep

STEPS_SHOWN = 120
LINES_KEPT = 12_000


@dataclass(frozen=True)
class WordedLines:
    rules: AnyRules
    seats: tuple[str, ...]
    """The wording depends on these two."""
    lines: list[LogLine]

    @property
    def seq(self) -> int:
        return int(self.lines[-1].event["seq"]) if self.lines else 0


_CACHES: WeakKeyDictionary[Site, LRUCache[tuple[Origin, Viewer], WordedLines]] = WeakKeyDictionary()
_LOCK = threading.Lock()


def recent_steps(site: Site, stored: StoredMatch, viewer: Viewer) -> list[LoggedStep]:
    """Oldest first. There is one more than is shown if the match has more."""
    match, summary = stored.table.match, stored.table.match.history.summary
    with _LOCK:
        cache = _CACHES.setdefault(site, LRUCache(LINES_KEPT, getsizeof=lambda worded: len(worded.lines)))
        kept = cache.get((stored.origin, viewer))
    if kept is None or kept.rules is not match.rules or kept.seats != match.seats or kept.seq > summary.seen_by(viewer):
        kept = WordedLines(match.rules, match.seats, [])
    oldest_step = summary.step - STEPS_SHOWN
    unseen = islice(match.history.events_newest_first(viewer), summary.seen_by(viewer) - kept.seq)
    new = as_data(list(takewhile(lambda event: event["step"] >= oldest_step, unseen)))
    lines = [line for line in kept.lines if line.event["step"] >= oldest_step]
    lines += [narrate(match.rules, match.state, event, viewer) for event in reversed(new)]
    if len(lines) <= LINES_KEPT:
        with _LOCK:
            cache[stored.origin, viewer] = WordedLines(match.rules, match.seats, lines)
    return grouped_by_step(stored.table, lines)
