"""Adding random tables to a room from BCDice's text, pasted or uploaded (dice-7)."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.responses import Response

from tachiai.core.history import as_data
from tachiai.files import MAX_BYTES, conform
from tachiai.games.dream.content.random_tables import Access, RandomTable, placed_among, tables_in_file
from tachiai.games.dream.web.room_reader import masters_room
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload
from tachiai.server.routes.play import Key, NewAct, give_act
from tachiai.server.upload_check import in_worker

route = Routes()


class NewTables(Struct, frozen=True):
    text: Annotated[str, Meta(max_length=MAX_BYTES)] = ""
    players_may: Access = "roll"
    key: Key = None


@route("POST", "/m/{id}/dream/tables")
def paste_tables(call: HttpCall, body: NewTables) -> Response:
    return _add(call, body.text.encode(), body)


@route("POST", "/m/{id}/dream/tables/file")
def upload_tables(call: HttpCall, body: Upload) -> Response:
    stated = {name: call.query[name] for name in ("players_may", "key") if name in call.query}
    return _add(call, body, conform(stated, NewTables))


def _add(call: HttpCall, content: bytes, how: NewTables) -> Response:
    earlier = masters_room(call).library.tables
    read: tuple[RandomTable, ...] = in_worker(call, tables_in_file, content)
    placed = placed_among(earlier, read)
    tables = [replace(table, players_may=how.players_may) for table in placed]
    return give_act(call, NewAct({"do": "add_content", "content": as_data({"tables": tables})}, how.key))
