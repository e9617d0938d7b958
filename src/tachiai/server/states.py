"""A match as one asker may know it."""

from msgspec import Struct

from tachiai.core.events import MASTER, Data
from tachiai.core.requests import Sealed
from tachiai.server.calls import Asker
from tachiai.server.site import Site
from tachiai.store import chat, seats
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


def state_for(site: Site, asker: Asker) -> MatchState:
    table, seat = asker.room.table, asker.seat
    match = table.match
    request = match.request(seat) if seat else None
    draft = None
    if seat and request:
        with site.database.reading() as connection:
            draft = seats.drafts(connection, asker.room.id).get(seat)
    return MatchState(
        game=match.game,
        seat=asker.actor,
        view=match.view(asker.viewer),
        request=request.as_data() if request else None,
        sealed=match.sealed(seat) if seat else None,
        draft=draft if draft and request and draft.request == request.id else None,
        result=match.result,
        table=view_of(table, asker.viewer),
        desk=desk_of(table) if seat == MASTER else None,
    )


def chat_for(site: Site, asker: Asker) -> list[Line]:
    with site.database.reading() as connection:
        lines = chat.lines(connection, asker.room.id)
    return [line for line in lines if line.is_heard_by(asker.seat)][-LINES_SHOWN:]
