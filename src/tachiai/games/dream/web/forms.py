"""Orders and acts from forms with numbered rows, such as a list of effects, or with a pasted sheet."""

from typing import Any

from msgspec.structs import replace
from starlette.responses import Response

from tachiai.core.history import as_data
from tachiai.games.dream.content.additions import addition_in
from tachiai.games.dream.content.import_export.characters import is_from_a_tabletop, read_character
from tachiai.games.dream.content.sheets.skill_lists import read_content
from tachiai.games.dream.web.builder import Pasted
from tachiai.games.dream.web.pasted_skills import account_of, add
from tachiai.games.dream.web.room_reader import masters_room, reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes, Upload
from tachiai.server.routes.play import NewAct, NewOrder, give_act, give_order
from tachiai.server.upload_check import in_worker

route = Routes()
OF_A_ROOM = ("title", "starter", "carried", "options", "players", "memo", "secret_clovers", "modes", "wait_for_cue")
DEEPEST = 12
HEADS = {"do", "name"}
"""A row with none of these was left empty."""


def with_lists(data: Any, depth: int = 0) -> Any:
    """Turns tables keyed 0, 1, 2… into lists, since a form can only number its rows: `effects/0/do`."""
    if not isinstance(data, dict) or depth > DEEPEST:
        return data
    table = {key: with_lists(value, depth + 1) for key, value in data.items()}
    if table and all(key.isdigit() for key in table):
        return [row for row in table.values() if isinstance(row, dict) and HEADS & row.keys()]
    return table


class FormAct(NewAct, frozen=True):
    pasted: Pasted | None = None
    """The act's `sheet`."""


def understood(call: HttpCall, text: str) -> object:
    """A tabletop's character as a sheet (dice-6). The game reads a text sheet by itself, if it ends a line."""
    if not is_from_a_tabletop(text):
        return text + "\n"
    stored, _ = call.actor()
    return as_data(read_character(text, reader_of(stored.table).library).sheet)


@route("POST", "/m/{id}/dream/acts")
def act_from_form(call: HttpCall, body: FormAct) -> Response:
    act = with_lists(body.act)
    if isinstance(act, dict) and body.pasted is not None:
        act["sheet"] = understood(call, body.pasted)
    return give_act(call, NewAct(act, body.key))


@route("POST", "/m/{id}/dream/orders")
def order_from_form(call: HttpCall, body: NewOrder) -> Response:
    return give_order(call, replace(body, order=with_lists(body.order)))


@route("POST", "/m/{id}/dream/file")
def add_file(call: HttpCall, body: Upload) -> Response:
    """Of a whole scenario, the room takes the content and keeps its own players and rule values."""
    library = masters_room(call).library
    document = in_worker(call, read_content, body, call.query.get("filename", ""))
    if isinstance(document.data, dict):
        document.data = {key: value for key, value in document.data.items() if key not in OF_A_ROOM}
    addition = addition_in(document, library)
    answer = add(call, addition, call.query.get("key"))
    return account_of(call, addition, is_added=True) if addition.warnings and answer.status_code == 200 else answer
