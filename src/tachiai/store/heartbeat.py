"""When a server was last seen running, and how long none has been in all (table-11)."""

from sqlalchemy import Connection, select, update

from tachiai.store.database import put
from tachiai.store.schema import matches, outbox, silences, site

ALARMS = (matches.c.due_at, outbox.c.due_at, silences.c.until)
"""The stored times at which something is next to be done."""


def last_beat(connection: Connection) -> float | None:
    pulse_at: float | None = connection.scalar(select(site.c.pulse_at))
    return pulse_at


def beat(connection: Connection, now: float, longest_gap: float) -> float:
    """Note that a server is running, and return the total downtime. A gap over `longest_gap` adds to it.

    A clock that is set back counts against it, so the two jumps of a clock that was wrong for a while cancel out.
    """
    last = connection.execute(select(site)).one_or_none()
    gap = now - last.pulse_at if last else 0.0
    jump = gap if abs(gap) > longest_gap else 0.0
    if jump < 0:
        for alarm in ALARMS:
            connection.execute(update(alarm.table).where(alarm.is_not(None)).values({alarm: alarm + jump}))
    downtime: float = (last.downtime if last else 0.0) + jump
    put(connection, site, {"id": 1}, pulse_at=now, downtime=downtime)
    return downtime
