"""The last steps of a match in words. A page is drawn again at each change, and only what is new is worded again."""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from itertools import islice, takewhile
from weakref import WeakKeyDictionary

from tachiai.core.events import Viewer
from tachiai.core.history import as_data
from tachiai.core.protocol import AnyRules
from tachiai.server.matches import StoredMatch
from tachiai.server.site import Site
from tachiai.store.matches import Origin
from tachiai.table.narration import LogLine, narrate
from tachiai.web.log import steps_told
from tachiai.web.logged_step import LoggedStep

STEPS_SHOWN = 120
LINES_KEPT = 12_000


@dataclass(frozen=True)
class Telling:
    rules: AnyRules
    seats: tuple[str, ...]
    """The wording depends on these two."""
    lines: list[LogLine]

    @property
    def seq(self) -> int:
        return int(self.lines[-1].event["seq"]) if self.lines else 0


class Tellings:
    """The latest, up to a number of lines in all."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[Origin, Viewer], Telling] = OrderedDict()
        self._lines = 0
        self._lock = threading.Lock()

    def find(self, stored: StoredMatch, viewer: Viewer) -> Telling | None:
        match, kept = stored.table.match, self._kept.get((stored.origin, viewer))
        if kept is None or kept.rules is not match.rules or kept.seats != match.seats:
            return None
        return kept if kept.seq <= match.history.summary.seen_by(viewer) else None

    def keep(self, stored: StoredMatch, viewer: Viewer, telling: Telling) -> None:
        with self._lock:
            if replaced := self._kept.pop((stored.origin, viewer), None):
                self._lines -= len(replaced.lines)
            self._kept[stored.origin, viewer] = telling
            self._lines += len(telling.lines)
            while self._lines > LINES_KEPT:
                self._lines -= len(self._kept.popitem(last=False)[1].lines)


_TELLINGS: WeakKeyDictionary[Site, Tellings] = WeakKeyDictionary()


def recent_steps(site: Site, stored: StoredMatch, viewer: Viewer) -> list[LoggedStep]:
    """Oldest first. There is one more than is shown if the match has more."""
    match, tellings = stored.table.match, _TELLINGS.setdefault(site, Tellings())
    kept = tellings.find(stored, viewer) or Telling(match.rules, match.seats, [])
    history = match.history
    oldest_step = history.summary.step - STEPS_SHOWN
    unheard = islice(history.events_newest_first(viewer), history.summary.seen_by(viewer) - kept.seq)
    new = as_data(list(takewhile(lambda event: event["step"] >= oldest_step, unheard)))
    lines = [line for line in kept.lines if line.event["step"] >= oldest_step]
    lines += [narrate(match.rules, match.state, event, viewer) for event in reversed(new)]
    tellings.keep(stored, viewer, Telling(match.rules, match.seats, lines))
    return steps_told(stored.table, lines)
