"""Removing a match, with all that leads to it."""

from contextlib import suppress
from functools import partial

from tachiai.games.gamebook.web.careers.withdrawal import give_up_all
from tachiai.server.errors import HttpError
from tachiai.server.matches import Change, Room
from tachiai.server.site import Site
from tachiai.store import deletion, listings, matches


def remove(site: Site, room: Room) -> bool:
    """False if the match has moved on, so that whoever has just joined or changed their mind is not overlooked."""
    with site.database.writing() as connection:
        if matches.revision_of(connection, room.id) != room.snapshot.revision:
            return False
        give_up_all(connection, room.id, room.table)
        deletion.erase(connection, room.id)
        rest_of_series = listings.of_series(connection, room.origin.series)
    site.rooms.forget(room.id)
    for other in rest_of_series:
        with suppress(HttpError):  # it has just been deleted too
            if site.rooms.current(other.id).table.state.rematch == room.id:
                site.rooms.change(other.id, partial(_forget_rematch, room.id))
    return True


def _forget_rematch(match_id: str, change: Change) -> None:
    """The next to ask for a rematch makes a new one."""
    state = change.table.state
    if state.rematch == match_id:
        state.rematch = None
