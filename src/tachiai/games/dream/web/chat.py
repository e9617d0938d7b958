"""The room's one text box. A dice command goes to the referee, and anything else is talk (dice-3, dice-5)."""

from typing import Annotated

from msgspec import Meta, Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.games.dream.rules.acts.chat_lines import read_line
from tachiai.games.dream.rules.acts.lookups import own_figure
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.state import Figure
from tachiai.games.dream.web.expressions import Face
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.server.calls import HttpCall
from tachiai.server.router import Routes
from tachiai.server.routes.chat import LONGEST_LINE, LineText, NewLine, speak
from tachiai.server.routes.play import Key, NewAct, give_act
from tachiai.table.chat import Channel, Topic, Voice
from tachiai.table.tabs import ASIDE, seats_of
from tachiai.text import Message

route = Routes()


class TypedLine(Struct, frozen=True):
    text: LineText
    character: Annotated[str, Meta(max_length=100)] | None = None
    name: Annotated[str, Meta(max_length=100)] | None = None
    """For the GM: any name to speak under."""
    topic: Topic = "main"
    whisper: str | None = None
    key: Key = None


@route("POST", "/m/{id}/dream/chat")
def type_line(call: HttpCall, body: TypedLine) -> object:
    stored, actor = call.actor()
    room = reader_of(stored.table)
    voiced = own_figure(room, actor, body.character) if body.character else None
    is_public = seats_of(stored.table, actor, body.topic, "topic") is None and not body.whisper
    face = Face.of(room, None if body.name else voiced or room.figure_of(actor), body.text)
    if face.is_alone:
        return face.show_alone(call, is_public, body.key)
    answer = _say_or_roll(call, room, voiced, body, face)
    face.stay(call, is_public, body.key)
    return answer


def _say_or_roll(call: HttpCall, room: RoomReader, voiced: Figure | None, body: TypedLine, face: Face) -> object:
    stored, actor = call.actor()
    name = " ".join((body.name or "").split())
    if name and actor != MASTER:
        raise OrderError(Message("Only the GM can speak under any name."), field="name")
    text, command = read_line(room, actor, voiced or room.figure_of(actor), face.text)
    if command and body.whisper:
        message = Message("A command cannot be whispered. For a secret roll, put S before it: S2D6.")
        raise OrderError(message, field="whisper", rule="dice-3")
    if command:
        act = {"do": "chat", "text": body.text, "character": body.character, "name": name or None, "tab": body.topic}
        return give_act(call, NewAct(act, body.key))
    if len(text) > LONGEST_LINE:
        message = Message("With its values filled in, this is over {most} characters long.", most=LONGEST_LINE)
        raise OrderError(message, field="text")
    channel: Channel = "whisper" if body.whisper else "all"
    line = NewLine(text, channel, body.whisper, body.key, body.topic)
    voice = Voice(voiced.id, room.name(voiced.id), face.picture) if voiced and body.topic != ASIDE else None
    return speak(call, stored, actor, line, Voice("", name) if name else voice)
