"""When a server was last seen running, and how long none has been in all (table-11)."""

from sqlalchemy import Connection, select

from tachiai.store.database import put
from tachiai.store.schema import site


def last_beat(connection: Connection) -> float | None:
    pulse_at: float | None = connection.scalar(select(site.c.pulse_at))
    return pulse_at


def beat(connection: Connection, now: float, longest_gap: float) -> float:
    """A longer gap since the last beat, from any process, counts as downtime. Gives the total."""
    last = connection.execute(select(site)).one_or_none()
    gap = now - last.pulse_at if last else 0.0
    downtime: float = (last.downtime if last else 0.0) + (gap if gap > longest_gap else 0.0)
    put(connection, site, {"id": 1}, pulse_at=now, downtime=downtime)
    return downtime
