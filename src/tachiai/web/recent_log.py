"""The last steps of a match in words. Only what is new is worded, once for each viewer."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from tachiai.core.events import Viewer
from tachiai.server.matches import StoredMatch
from tachiai.server.site import Site
from tachiai.store.matches import Origin
from tachiai.table.table import Table
from tachiai.web.game_pages import pages_of
from tachiai.web.log import by_step, with_corrections, worded
from tachiai.web.logged_step import LoggedStep
from tachiai.web.recent_events import RecentEvents

LINES_KEPT = 40_000
RECENT_STEPS = 300
"""A longer log is kept apart, so that only the pages that show it pay to keep it up to date."""


@dataclass
class _ViewersLog:
    viewer: Viewer
    most: int = 0
    """The most steps that anyone has asked for."""
    seq: int = 0
    plain: list[LoggedStep] = field(default_factory=list)
    """As they were worded, before any correction is marked."""
    shown: tuple[LoggedStep, ...] = ()
    size: int = 0

    def update(self, table: Table, events: RecentEvents, most: int) -> None:
        summary = table.match.history.summary
        seq, first_step = summary.seen_by(self.viewer), summary.step - most + 1
        plain = [step for step in self.plain if step.number >= first_step]
        known = sum(len(step.lines) for step in plain)
        unread = events.newest_first(self.viewer, seq)
        if plain and (new := list(islice(unread, seq - self.seq))[::-1]):
            # A secret is counted in the step before it.
            earlier = plain.pop().lines if new[0]["step"] == plain[-1].number else ()
            plain += by_step([*earlier, *worded(table, new, self.viewer)])
        if not known or most > self.most:
            older = list(takewhile(lambda event: event["step"] >= first_step, islice(unread, known, None)))
            plain[:0] = by_step(worded(table, reversed(older), self.viewer))
        before = {step.number: step for step in self.shown}
        self.shown = tuple(_as_before(step, before.get(step.number)) for step in with_corrections(table, plain))
        self.most, self.seq, self.plain, self.size = most, seq, plain, sum(len(step.lines) for step in plain)


def _as_before(step: LoggedStep, before: LoggedStep | None) -> LoggedStep:
    """A step that a correction has marked is made anew each time, but reads the same if its events are."""
    if before is None or before is step:
        return step
    return before if before.abandoned == step.abandoned and before.events == step.events else step


class _MatchLog:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._events = RecentEvents()
        self._most = 0
        self._wording: object = None
        """What the words depend on, beside the events."""
        self._logs: dict[tuple[Viewer, bool], _ViewersLog] = {}
        self.size = 1

    def last(self, table: Table, viewer: Viewer, most: int) -> tuple[LoggedStep, ...]:
        history = table.match.history
        summary, key = history.summary, (viewer, most > RECENT_STEPS)
        with self._lock:
            log = self._logs.get(key)
            if log and log.seq == summary.seen_by(viewer) and most <= log.most:
                return log.shown[-most:]
            if summary.count < self._events.count:
                # The caller's copy of the match was overtaken on its way here, and its log must go with its view.
                return _MatchLog().last(table, viewer, most)
            wording = summary.setups, table.match.seats, pages_of(table.game.name).log_style.speakers(table)
            if wording != self._wording:
                self._wording, self._logs = wording, {}
            if summary.count > self._events.count or most > self._most:
                self._events.cover(history, summary.step - max(most, self._most) + 1)
                self._most = max(most, self._most)
            log = self._logs.setdefault(key, _ViewersLog(viewer))
            log.update(table, self._events, max(most, log.most))
            self.size = 1 + self._events.size + sum(each.size for each in self._logs.values())
            return log.shown[-most:]


_CACHES: WeakKeyDictionary[Site, LRUCache[Origin, _MatchLog]] = WeakKeyDictionary()
_LOCK = threading.Lock()


def recent_steps(site: Site, stored: StoredMatch, viewer: Viewer, most: int) -> Sequence[LoggedStep]:
    """The last `most` steps, oldest first. One that has not changed is the same object from call to call."""
    with _LOCK:
        if site not in _CACHES:
            # No one match, however large, can push all the others out.
            _CACHES[site] = LRUCache(LINES_KEPT, lambda log: min(log.size, LINES_KEPT // 4))
        cache = _CACHES[site]
        log = cache.setdefault(stored.origin, _MatchLog())
    steps = log.last(stored.table, viewer, most)
    with _LOCK:
        # The cache weighs a value only when it is put in.
        cache[stored.origin] = log
    return steps
