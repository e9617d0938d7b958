"""The events of a match's last steps, read from the store once for all viewers."""

from collections import deque
from collections.abc import Iterator

from tachiai.core.events import Data, Viewer
from tachiai.core.history import History
from tachiai.web.happening import Happening


class RecentEvents:
    def __init__(self) -> None:
        self._happenings: deque[Happening] = deque()
        self._first_step = 0
        self.count = 0
        """The entries of the history that this has caught up with."""
        self.size = 0

    def cover(self, history: History, first_step: int) -> None:
        """Hold the steps from this one to the last, and no others."""
        kept = self._happenings
        if kept and kept[-1].step >= first_step:
            newer = list(map(Happening.of, history.between(self.count)))
            kept.extend(newer)
            self.size += sum(len(each.events) for each in newer)
        else:
            kept.clear()
            self.size = 0
        self.count = history.summary.count
        if not kept or first_step < self._first_step:
            self._reach_back(history, first_step)
        while kept[0].step < first_step:
            self.size -= len(kept.popleft().events)
        self._first_step = first_step

    def _reach_back(self, history: History, first_step: int) -> None:
        older = []
        for _, entry in history.newest_first(self.count - len(self._happenings)):
            if entry.step < first_step:
                break
            older.append(Happening.of(entry))
        self._happenings.extendleft(older)
        self.size += sum(len(each.events) for each in older)

    def newest_first(self, viewer: Viewer, seq: int) -> Iterator[Data]:
        """A viewer's events, of which the last has this `seq`."""
        for happening in reversed(self._happenings):
            for event in reversed(happening.seen_by(viewer)):
                yield {"seq": seq, **event}
                seq -= 1
