"""The time, and how much of it the server has slept through (table-11)."""

import threading
from collections.abc import Callable

from tachiai.store import heartbeat
from tachiai.store.database import Database
from tachiai.table.time import Moment

HEARTBEAT_SECONDS = 5
LONGEST_GAP = 3 * HEARTBEAT_SECONDS


class ServerClock:
    """Tells the time, and writes the heartbeat by which downtime is counted."""

    def __init__(
        self, database: Database, clock: Callable[[], float], is_reachable: Callable[[], bool] = lambda: True
    ) -> None:
        """Time in which players cannot reach the server counts as downtime too."""
        self._database = database
        self.clock = clock
        self._is_reachable = is_reachable
        self._was_reachable = is_reachable()
        self._lock = threading.Lock()
        self._beat(clock(), longest_gap=0)

    def now(self) -> Moment:
        """The moment for changing a table. It first notices any sleep, so that no deadline is judged by a jump."""
        with self._lock:
            wall, is_reachable = self.clock(), self._is_reachable()
            if abs(wall - self._last.wall) >= HEARTBEAT_SECONDS or is_reachable != self._was_reachable:
                self._beat(wall, LONGEST_GAP if is_reachable and self._was_reachable else 0)
                self._was_reachable = is_reachable
            return self._moment(wall)

    def glance(self) -> Moment:
        """The moment for showing a table. It never writes, so matches can still be read when the disk is full."""
        return self._moment(self.clock())

    def _moment(self, wall: float) -> Moment:
        last = self._last
        return Moment(wall, last.downtime if self._was_reachable else wall - last.running)

    def _beat(self, wall: float, longest_gap: float) -> None:
        downtime = self._database.write(heartbeat.beat, wall, longest_gap)
        self._last = Moment(wall, downtime)
