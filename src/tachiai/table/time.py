"""The present moment as the server gives it to a table, and times in words."""

from datetime import UTC, datetime
from functools import lru_cache

from msgspec import Struct

from tachiai.text import Message, counted

MINUTE, HOUR, DAY = 60, 3600, 86400


class Moment(Struct, frozen=True):
    wall: float
    """Seconds since 1970."""
    downtime: float = 0.0
    """How long the server has been down or asleep in all, less however far its clock has been set back."""

    @property
    def running(self) -> float:
        """A clock that stands still while the server does, and never jumps. Every wait is timed by it (table-11)."""
        return self.wall - self.downtime

    def wall_at(self, running: float) -> float:
        """When the running clock will show this, if the server stays up."""
        return running + self.downtime

    def has_reached(self, running: float) -> bool:
        """Whether a running time has come. It is compared in wall time, so that rounding never wakes a table early."""
        return self.wall >= self.wall_at(running)


def timestamp(wall: float) -> str:
    return _timestamp(int(wall))


@lru_cache(1024)
def _timestamp(second: int) -> str:
    return datetime.fromtimestamp(second, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def duration(seconds: int) -> Message:
    if seconds % DAY == 0:
        return counted("{count} day", "{count} days", seconds // DAY)
    if seconds % HOUR == 0:
        return counted("{count} hour", "{count} hours", seconds // HOUR)
    if seconds % MINUTE == 0:
        return counted("{count} minute", "{count} minutes", seconds // MINUTE)
    return counted("{count} second", "{count} seconds", seconds)
