"""A match that nobody joined is removed after a time. No other match ever is."""

import logging

from tachiai.core.errors import RecordError
from tachiai.server.deletion.removal import remove
from tachiai.server.errors import HttpError
from tachiai.server.matches import StoredMatch
from tachiai.server.site import Site
from tachiai.store import deletion
from tachiai.table.time import DAY, HOUR

KEPT_UNJOINED = 30 * DAY
SECONDS_BETWEEN_SWEEPS = HOUR
log = logging.getLogger("tachiai")


def expires_at(site: Site, stored: StoredMatch) -> float | None:
    if stored.table.state.started:
        return None
    return stored.snapshot.moved_at + KEPT_UNJOINED if site.database.read(deletion.is_unjoined, stored.id) else None


def expire_unjoined(site: Site) -> None:
    now = site.time.glance().wall
    overdue = site.database.read(deletion.unjoined_since, now - KEPT_UNJOINED)
    for match_id in overdue:
        try:
            stored = site.matches.current(match_id)
            if (due := expires_at(site, stored)) is not None and due <= now:
                remove(site, stored)
        except HttpError:
            pass  # another process was quicker
        except RecordError:
            log.exception("a match could not be expired")
