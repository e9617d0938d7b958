"""Chat."""

from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.events import MASTER
from tachiai.files import conform
from tachiai.server.calls import HttpCall
from tachiai.server.credentials import derived_token, new_token
from tachiai.server.errors import HttpError
from tachiai.server.matches import StoredMatch
from tachiai.server.router import Routes
from tachiai.server.routes.play import Key
from tachiai.server.states import LINES_SHOWN, recent_chat
from tachiai.store import chat
from tachiai.table import tabs
from tachiai.table.chat import Channel, Line, Topic, Voice, audience_for
from tachiai.table.errors import NotAllowedError
from tachiai.table.holders import has_changed_hands, holders_of
from tachiai.table.time import timestamp
from tachiai.text import Message

route = Routes()
LONGEST_LINE = 2000
Limit = Annotated[int, Meta(ge=1, le=500)]
LineText = Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)]


class EditedLine(Struct, frozen=True):
    text: LineText


class NewLine(Struct, frozen=True):
    text: LineText
    channel: Channel = "all"
    to: str | None = None
    key: Key = None
    topic: Topic = "main"


@route("GET", "/api/matches/{id}/chat")
def read_chat(call: HttpCall) -> list[Line]:
    """The last lines that the caller may hear, oldest first.

    `?before=` is the ID of a line, which may have been deleted since, and gives those before it. `?topic=` is a tab's
    ID. `?limit=` is from 1 to 500, and 200 by default. An answer with fewer lines has reached the first.
    """
    caller = call.caller()
    limit = conform(call.query.get("limit", LINES_SHOWN), Limit, ("limit",))
    topic = call.query.get("topic")
    if topic is not None and topic not in tabs.names_known_to(caller.table, caller.seat):
        raise tabs.no_such_tab("topic")
    if "before" not in call.query:
        return list(recent_chat(call.site, caller.stored, caller.seat, limit, topic))
    with call.site.database.reading() as connection:
        before = chat.number_of(connection, caller.stored.id, call.query["before"], caller.seat)
        if before is None:
            raise _no_such_line()
        return [each.line for each in chat.heard_by(connection, caller.stored.id, caller.seat, limit, topic, before)]


@route("POST", "/api/matches/{id}/chat", status=201)
def say(call: HttpCall, body: NewLine) -> Line:
    """To all, to one's side, in private with the master, who names the seat in `to`, or as a whisper `to` a seat."""
    return speak(call, *call.actor(), body)


def speak(call: HttpCall, stored: StoredMatch, actor: str, body: NewLine, voice: Voice | None = None) -> Line:
    call.site.quotas.chat.spend(f"{stored.id} {actor}")
    audience = audience_for(stored.table, actor, body.channel, body.to, body.topic)
    # Not from the token, since a page may retry with another after a reload.
    line_id = derived_token(stored.origin.secret, "chat", actor, body.key or new_token())[:16]
    at, after = timestamp(stored.table.now.wall), stored.table.match.history.summary.step
    line = Line(line_id, at, actor, body.channel, audience, _tidied(body.text), body.topic, voice, after)
    with call.writing() as connection:
        return chat.add(connection, stored.id, line)


@route("PUT", "/api/matches/{id}/chat/{line}")
def edit_line(call: HttpCall, body: EditedLine) -> Line:
    """Change the text of one's own line, which is then marked as `edited`. It stays talk, whatever it says."""
    stored, actor = call.actor()
    call.site.quotas.chat.spend(f"{stored.id} {actor}")
    with call.writing() as connection:
        line = chat.find(connection, stored.id, call.path["line"], actor)
        if line is None:
            raise _no_such_line()
        if actor != line.seat or has_changed_hands(holders_of(stored.table), actor, line.after):
            raise NotAllowedError(Message("Only its writer can edit a line."))
        return chat.edit(connection, stored.id, line, _tidied(body.text))


@route("DELETE", "/api/matches/{id}/chat/{line}")
def unsay(call: HttpCall) -> None:
    """Delete one's own line. The master can delete any."""
    stored, actor = call.actor()
    with call.writing() as connection:
        line = chat.find(connection, stored.id, call.path["line"], actor)
        if line is None:
            raise _no_such_line()
        if actor not in (line.seat, MASTER):
            raise NotAllowedError(Message("Only its writer or the master can delete a line."))
        chat.remove(connection, stored.id, line)


def _tidied(text: str) -> str:
    """A full-width space at its start stays, since that is how a Japanese paragraph is indented."""
    return "\n".join(text.splitlines()).rstrip().lstrip(" \t\n")


def _no_such_line() -> HttpError:
    """For a line that the caller may not hear, too."""
    return HttpError(404, "not_found", Message("There is no such line."))
