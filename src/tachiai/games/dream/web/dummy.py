"""The editor's routes for trying a skill on a dummy. They read the room or the file, and change neither."""

from typing import Any

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.errors import ContentError, SetupError
from tachiai.files import conform
from tachiai.games.dream.content.library import Shelf
from tachiai.games.dream.content.loader import FORMAT
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.dummy.practice import Practice, Settings, practise
from tachiai.games.dream.rules.setup import checked_setup
from tachiai.games.dream.web.room_reader import masters_room
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.shelf.storage import numbered_file, own_item
from tachiai.server.shelf.verdicts import verdict_on
from tachiai.server.upload_check import in_worker
from tachiai.store.shelves import File
from tachiai.text import Message
from tachiai.text.messages import plainly
from tachiai.web.render import fragment

route = Routes()
USUAL = Settings()
WITHOUT_THE_FILE = Message("The file has mistakes elsewhere, so its own NPCs and rule values are left out here.")


class DummyRequest(Struct, frozen=True):
    skill: dict[str, Any]
    """As the editor has it now, saved or not."""
    settings: Settings = USUAL


@route("POST", "/m/{id}/dream/dummy")
def try_in_a_room(call: HttpCall, body: DummyRequest) -> Response:
    room = masters_room(call)
    content = Shelf(skills=room.library.shelf.skills, npcs=room.library.shelf.npcs)
    return _shown(call, body, in_worker(call, _tried, body, content, room.options))


@route("POST", "/shelf/{id}/dummy")
def try_on_the_shelf(call: HttpCall, body: DummyRequest) -> Response:
    file = numbered_file(call, own_item(call), None)
    return _shown(call, body, in_worker(call, _tried_with, body, file))


def _tried_with(body: DummyRequest, file: File) -> Practice:
    understood = verdict_on(file, FORMAT).understood
    setup = checked_setup(conform(understood.data, dict[str, Any]) if understood else {}, None)
    practice = _tried(body, setup.shelf, setup.options)
    if understood is None:
        practice.remarks.append(WITHOUT_THE_FILE)
    return practice


def _tried(body: DummyRequest, content: Shelf, options: RoomOptions) -> Practice:
    try:
        return practise(conform(body.skill, Skill), body.settings, content, options)
    except ContentError as error:
        fault = plainly(error.problems[0].message)
        raise SetupError(Message("It can be tried once what is marked is corrected. {fault}", fault=fault)) from None


def _shown(call: HttpCall, body: DummyRequest, practice: Practice) -> Response:
    return fragment(call, "dream/dummy/practice.html", practice=practice, settings=body.settings)
