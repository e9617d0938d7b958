"""A match as one asker may know it."""

from itertools import islice
from typing import cast

from msgspec import Struct

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Sealed
from tachiai.server.calls import Asker
from tachiai.server.site import Site
from tachiai.store import chat
from tachiai.table.chat import Line
from tachiai.table.view import DeskLine, TableView, desk_of, view_of

LINES_SHOWN = 200


class MatchState(Struct, frozen=True, kw_only=True):
    game: str
    seat: str | None
    view: Data
    request: Data | None
    sealed: Data | None
    draft: Sealed | None
    result: Data | None
    table: TableView
    desk: dict[str, DeskLine] | None


def state_for(asker: Asker) -> MatchState:
    return _around(asker, asker.room.table.match.view(asker.viewer))


def state_to_encode(asker: Asker) -> MatchState:
    """Its view is the game's own, which is not first copied into plain data."""
    match = asker.room.table.match
    return _around(asker, cast("Data", match.rules.view(match.state, asker.viewer)))


def _around(asker: Asker, view: Data) -> MatchState:
    table, seat = asker.room.table, asker.seat
    match = table.match
    request = match.request(seat) if seat else None
    draft = asker.room.seating.drafts.get(seat) if seat else None
    return MatchState(
        game=match.game,
        seat=asker.actor,
        view=view,
        request=request.as_data() if request else None,
        sealed=match.sealed(seat) if seat else None,
        draft=draft if draft and request and draft.request == request.id else None,
        result=match.result,
        table=view_of(table, asker.viewer),
        desk=desk_of(table) if seat == MASTER else None,
    )


def chat_for(site: Site, asker: Asker) -> list[Line]:
    with site.database.reading() as connection:
        heard = (line for line in chat.newest_first(connection, asker.room.id) if line.is_heard_by(asker.seat))
        return list(islice(heard, LINES_SHOWN))[::-1]
