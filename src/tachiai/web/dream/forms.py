"""Orders and acts from forms with numbered rows, such as a list of effects, or with a pasted sheet."""

from typing import Any

from msgspec.structs import replace
from starlette.responses import Response

from tachiai.core.files import read_document
from tachiai.core.history import as_data
from tachiai.games.dream.content.files import shelf_in
from tachiai.server.calls import Call
from tachiai.server.checking import in_worker
from tachiai.server.routes.play import NewAct, NewOrder, give_act, give_order
from tachiai.server.routing import Routes, Upload
from tachiai.web.dream.asking import stage_of
from tachiai.web.dream.builder import understood

route = Routes()
OF_A_ROOM = ("title", "starter", "carried", "options", "players")
DEEPEST = 12
HEADS = {"do", "npc", "name"}
"""A row with none of these was left empty."""


def with_lists(data: Any, depth: int = 0) -> Any:
    """A form can only number its rows: `effects/0/do`."""
    if not isinstance(data, dict) or depth > DEEPEST:
        return data
    table = {key: with_lists(value, depth + 1) for key, value in data.items()}
    if table and all(key.isdigit() for key in table):
        return [row for row in table.values() if isinstance(row, dict) and HEADS & row.keys()]
    return table


@route("POST", "/m/{id}/dream/acts")
def act_from_form(call: Call, body: NewAct) -> Response:
    act = with_lists(body.act)
    if isinstance(act, dict) and "sheet" in act:
        act["sheet"] = understood(call, act["sheet"])
    return give_act(call, replace(body, act=act))


@route("POST", "/m/{id}/dream/orders")
def order_from_form(call: Call, body: NewOrder) -> Response:
    return give_order(call, replace(body, order=with_lists(body.order)))


@route("POST", "/m/{id}/dream/file")
def add_file(call: Call, body: Upload) -> Response:
    """Of a whole scenario, the room takes the content and keeps its own players and rule values."""
    room, actor = call.actor()
    room.table.require_master(actor)
    document = in_worker(call, read_document, body, call.query.get("filename", ""))
    if isinstance(document.data, dict):
        document.data = {key: value for key, value in document.data.items() if key not in OF_A_ROOM}
    content = as_data(shelf_in(document, stage_of(room.table).library))
    return give_act(call, NewAct({"do": "add_content", "content": content}, call.query.get("key", "")[:200] or None))
