"""Removing a match, with all that leads to it."""

from contextlib import suppress
from functools import partial

from tachiai.server.errors import HttpError
from tachiai.server.game_hooks import hooks_of
from tachiai.server.matches import MatchChange, StoredMatch
from tachiai.server.site import Site
from tachiai.store import deletion, listings, matches


def remove(site: Site, stored: StoredMatch) -> bool:
    """Deletes the match, unless it has changed since `stored`: someone may have joined or changed their mind."""
    with site.database.writing() as connection:
        stamp = matches.stamp_of(connection, stored.id)
        if stamp is None or stamp.revision != stored.snapshot.revision:
            return False
        hooks_of(stored.table.game.name).on_delete(connection, stored.id, stored.table)
        deletion.erase(connection, stored.id)
        rest_of_series = listings.of_series(connection, stored.origin.series)
    site.matches.forget(stored.id)
    for other in rest_of_series:
        with suppress(HttpError):  # it has just been deleted too
            if site.matches.current(other.id).table.state.rematch == stored.id:
                site.matches.change(other.id, partial(_forget_rematch, stored.id))
    return True


def _forget_rematch(match_id: str, change: MatchChange) -> None:
    """Unlinks a deleted rematch, so that the next to ask for one makes a new one."""
    state = change.table.state
    if state.rematch == match_id:
        state.rematch = None
