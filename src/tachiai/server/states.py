"""A match's state and chat, as one caller may know them."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Sealed
from tachiai.server.calls import Caller
from tachiai.server.matches import StoredMatch
from tachiai.server.site import Site
from tachiai.table.chat import Line, Topic
from tachiai.table.view import DeskLine, TableView, desk_of, view_of

LINES_SHOWN = 200


class MatchState(Struct, frozen=True, kw_only=True, gc=False):
    game: str
    seat: str | None
    view: Data
    request: Data | None
    sealed: Data | None
    draft: Sealed | None
    result: Data | None
    table: TableView
    desk: dict[str, DeskLine] | None


def state_for(caller: Caller, view: Data | None = None) -> MatchState:
    """The state to encode as JSON. Its view is the game's own object, since copying that is slow.

    A `view` is one that is known to be unchanged.
    """
    table, seat = caller.table, caller.seat
    match = table.match
    request = match.request(seat) if seat else None
    draft = caller.stored.seating.drafts.get(seat) if seat else None
    return MatchState(
        game=match.game,
        seat=caller.actor,
        view=cast("Data", match.rules.view(match.state, caller.viewer)) if view is None else view,
        request=request.as_shared_data() if request else None,
        sealed=match.sealed(seat) if seat else None,
        draft=draft if draft and request and draft.request == request.id else None,
        result=match.result,
        table=view_of(table, caller.viewer),
        desk=desk_of(table) if seat == MASTER else None,
    )


def recent_chat(
    site: Site, stored: StoredMatch, seat: str | None, most: int, topic: Topic | None = None
) -> Sequence[Line]:
    """The last lines that a seat or a spectator hears, oldest first. A line is the same object from call to call."""
    return site.chats.last(stored.origin, stored.stamp.chat_revision, seat, most, topic)


def chat_for(site: Site, caller: Caller) -> list[Line]:
    return list(recent_chat(site, caller.stored, caller.seat, LINES_SHOWN))
