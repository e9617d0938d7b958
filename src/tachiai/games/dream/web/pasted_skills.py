"""Skills that the GM pastes into a room, and the account of how they were read."""

from msgspec import Struct
from starlette.responses import Response

from tachiai.core.history import as_data
from tachiai.games.dream.content.additions import Addition, addition_in
from tachiai.games.dream.content.sheets.skill_lists import read_pasted
from tachiai.games.dream.web.builder import Pasted
from tachiai.games.dream.web.room_reader import masters_room
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.routes.play import NewAct, give_act
from tachiai.server.upload_check import in_worker
from tachiai.web.render import fragment

route = Routes()


class PastedSkills(Struct, frozen=True):
    text: Pasted
    key: str | None = None


@route("POST", "/m/{id}/dream/skill-list/reading")
def read_skills(call: HttpCall, body: PastedSkills) -> Response:
    return account_of(call, _addition(call, body.text), is_added=False)


@route("POST", "/m/{id}/dream/skill-list")
def add_skills(call: HttpCall, body: PastedSkills) -> Response:
    addition = _addition(call, body.text)
    answer = add(call, addition, body.key)
    return account_of(call, addition, is_added=True) if answer.status_code == 200 else answer


def add(call: HttpCall, addition: Addition, key: str | None) -> Response:
    act = {"do": "add_content", "content": as_data(addition.content)}
    return give_act(call, NewAct(act, key[:200] if key else None))


def account_of(call: HttpCall, addition: Addition, is_added: bool) -> Response:
    return fragment(call, "dream/gm/skills_read.html", addition=addition, match_id=call.match_id, is_added=is_added)


def _addition(call: HttpCall, text: str) -> Addition:
    library = masters_room(call).library
    return addition_in(in_worker(call, read_pasted, text), library)
