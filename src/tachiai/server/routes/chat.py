"""Chat."""

from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.events import MASTER
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, new_token
from tachiai.server.errors import HttpError
from tachiai.server.router import Routes
from tachiai.server.routes.play import Key
from tachiai.server.states import chat_for
from tachiai.store import chat
from tachiai.table.chat import Channel, Line, Topic, Voice, audience_for
from tachiai.table.errors import NotAllowedError
from tachiai.table.time import timestamp
from tachiai.text import Message

route = Routes()
LONGEST_LINE = 2000


class NewLine(Struct, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)]
    channel: Channel = "all"
    to: str | None = None
    key: Key = None
    topic: Topic = "main"


@route("GET", "/api/matches/{id}/chat")
def read_chat(call: HttpCall) -> list[Line]:
    """The last 200 lines that the caller may hear."""
    return chat_for(call.site, call.caller())


@route("POST", "/api/matches/{id}/chat", status=201)
def say(call: HttpCall, body: NewLine) -> Line:
    """To all, to one's side, in private with the master, who names the seat in `to`, or as a whisper `to` a seat."""
    return speak(call, body)


def speak(call: HttpCall, body: NewLine, voice: Voice | None = None) -> Line:
    stored, actor = call.actor()
    call.site.quotas.chat.spend(f"{stored.id} {actor}")
    audience = audience_for(stored.table, actor, body.channel, body.to)
    line_id = derived_token(str(call.token), "chat", body.key or new_token())[:16]
    at, after = timestamp(stored.table.now.wall), stored.table.match.history.summary.step
    line = Line(line_id, at, actor, body.channel, audience, body.text.strip(), body.topic, voice, after)
    with call.writing() as connection:
        line = chat.add(connection, stored.id, line)
    return line


@route("DELETE", "/api/matches/{id}/chat/{line}")
def unsay(call: HttpCall) -> None:
    """Delete one's own line. The master can delete any."""
    stored, actor = call.actor()
    with call.writing() as connection:
        heard = chat.heard_by(connection, stored.id, actor)
        line = next((line for line in heard if line.id == call.path["line"]), None)
        if line is None:
            raise HttpError(404, "not_found", Message("There is no such line."))
        if actor not in (line.seat, MASTER):
            raise NotAllowedError(Message("Only its writer or the master can delete a line."))
        chat.remove(connection, stored.id, line.id)
