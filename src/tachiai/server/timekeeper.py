"""The time, and how much of it the server has slept through (table-11)."""

import threading
from collections.abc import Callable

from tachiai.store import pulse
from tachiai.store.database import Database
from tachiai.table.moments import Moment

PULSE_SECONDS = 5
LONGEST_GAP = 3 * PULSE_SECONDS


class Timekeeper:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self.clock = clock
        self._lock = threading.Lock()
        self._beat(clock(), longest_gap=0)

    def now(self) -> Moment:
        """For changing a table. It first notices any sleep, so that no deadline is judged by a clock that jumped."""
        with self._lock:
            wall = self.clock()
            if abs(wall - self._last.wall) >= PULSE_SECONDS:
                self._beat(wall, LONGEST_GAP)
            return Moment(wall, self._last.downtime)

    def glance(self) -> Moment:
        """For showing a table. It never writes, so matches can still be read when the disk is full."""
        return Moment(self.clock(), self._last.downtime)

    def _beat(self, wall: float, longest_gap: float) -> None:
        with self._database.writing() as connection:
            downtime = pulse.beat(connection, wall, longest_gap)
        self._last = Moment(wall, downtime)
