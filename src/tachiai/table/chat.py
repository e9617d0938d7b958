"""Who hears a line of chat. Chat is no part of the record, so it can be deleted."""

from typing import Literal

from msgspec import Struct

from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER, Viewer
from tachiai.table.errors import NotAllowedError
from tachiai.table.table import Table
from tachiai.table.tabs import seats_of
from tachiai.text import Message, Name

Channel = Literal["all", "side", "master", "whisper"]
Topic = str
"""The ID of a tab: `main`, `aside`, or one that the master has added."""


class Voice(Struct, frozen=True, omit_defaults=True):
    """The character who speaks a line. A name that the master typed has an empty `id`."""

    id: str
    name: Name
    picture: str | None = None
    """The face that it was said with, if not the usual one."""


class Line(Struct, frozen=True):
    id: str
    at: str
    seat: str
    channel: Channel
    audience: tuple[str, ...] | None
    text: str
    topic: Topic = "main"
    voice: Voice | None = None
    after: int = 0
    """The last step that everyone had seen, which places the line among the rulings."""
    edited: bool = False

    def is_heard_by(self, viewer: Viewer) -> bool:
        return hears(viewer, self.audience)


def hears(viewer: Viewer, audience: tuple[str, ...] | None) -> bool:
    return audience is None or viewer == MASTER or viewer in audience


def audience_for(
    table: Table, speaker: str, channel: Channel, to: str | None, topic: Topic = "main"
) -> tuple[str, ...] | None:
    """The seats that hear a line, or None for all."""
    if speaker not in table.places:
        raise NotAllowedError(Message("Only those at the table can chat."))
    in_the_tab, hearers = seats_of(table, speaker, topic, "topic"), _hearers(table, speaker, channel, to)
    if hearers is None:
        return in_the_tab
    if in_the_tab is not None and not set(hearers) <= set(in_the_tab):
        raise OrderError(Message("That is for someone who is not in this tab."), field="to")
    return hearers


def _hearers(table: Table, speaker: str, channel: Channel, to: str | None) -> tuple[str, ...] | None:
    """The master answers in private the seat named by `to` (table-8)."""
    if channel == "all":
        return None
    if channel == "whisper":
        return _whisperers(table, speaker, to)
    if channel == "master" and not table.state.options.master:
        raise OrderError(Message("This match has no master."), field="channel", rule="table-8")
    seat = to if speaker == MASTER else speaker
    if seat not in table.players:
        raise OrderError(Message("Name the seat that this is for."), field="to")
    return (seat,) if channel == "master" else table.match.rules.allies(table.match.state, seat)


def _whisperers(table: Table, speaker: str, to: str | None) -> tuple[str, ...]:
    """The seats that hear a whisper, the speaker first. The master hears every whisper, and so is not listed."""
    if to not in table.places or to == speaker:
        raise OrderError(Message("Name the seat that this is for."), field="to")
    return tuple(seat for seat in (speaker, to) if seat and seat != MASTER)
