"""What a room's log calls people: by their character or their own name, and by a seat's number only with neither."""

from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from tachiai.core.events import MASTER
from tachiai.games.dream.content.values import key_of
from tachiai.games.dream.narration.words import as_the_gm, name_among, seat_name
from tachiai.games.dream.rules.dream_rules import DreamRules
from tachiai.games.dream.web.room_reader import reader_of
from tachiai.table.chat import Line
from tachiai.table.holders import holder_at, holders_of
from tachiai.table.narration import LogLine
from tachiai.table.state import Holder
from tachiai.table.table import Table
from tachiai.text import Message, Name

NUMBERED_SEAT = seat_name("p1").template


@dataclass(frozen=True)
class RoomSpeakers:
    holders: tuple[Holder, ...]
    characters: dict[str, Name]
    """By seat, the name of each player's character."""
    later_names: dict[str, Name]
    """By ID, the names that play has brought or changed. A roll has only the ID, and the rules know only the setup."""

    @classmethod
    def at(cls, table: Table) -> Self:
        room = reader_of(table)
        return cls(holders_of(table), {figure.seat: room.name(figure.id) for figure in room.pcs}, _later_names(table))

    def own_name(self, seat: str, step: int) -> str:
        """What the person in a seat called themselves. It is empty for a bot, and for one who gave no name."""
        holder = holder_at(self.holders, seat, step)
        return holder.name if holder else ""

    def of_seat(self, seat: str, step: int) -> object:
        return self.own_name(seat, step) or self.characters.get(seat) or seat_name(seat)

    def of_line(self, line: Line) -> object:
        if line.seat == MASTER:
            return as_the_gm(line.voice.name if line.voice else self.own_name(MASTER, line.after))
        return line.voice.name if line.voice else self.of_seat(line.seat, line.after)

    def named_in(self, line: LogLine) -> LogLine:
        """Events know only seats, since the players' names are the table's."""
        event = line.event
        kind, seat, step = event.get("kind"), str(event.get("seat")), event.get("step", 0)
        if kind == "seat_taken" and not event.get("bot") and not (seat == MASTER and event.get("name")):
            player = event.get("name") or self.of_seat(seat, step)
            return replace(line, text=Message("{player} joins the room.", player=player))
        if kind == "character_entered" and not self.own_name(seat, step):
            return replace(line, text=Message("{name} appears.", name=event.get("name")))
        if kind == "rolled" and (name := name_among(self.later_names, str(event.get("actor")))):
            return replace(line, text=_rolled_by(line.text, name))
        return replace(line, text=self.with_names(line.text, step))

    def with_names(self, message: Message, step: int) -> Message:
        return Message(message.template, **{key: self._named(value, step) for key, value in message.values.items()})

    def _named(self, value: object, step: int) -> object:
        if isinstance(value, list):
            return [self._named(each, step) for each in value]
        if not isinstance(value, Message):
            return value
        if value.template == NUMBERED_SEAT:
            return self.of_seat(f"p{value.values['number']}", step)
        return self.with_names(value, step)


def _later_names(table: Table) -> dict[str, Name]:
    room, rules = reader_of(table), table.match.rules
    assert isinstance(rules, DreamRules)
    listed = {key_of(npc.name): npc.name for npc in room.library.shelf.npcs}
    names = listed | {figure.id: room.name(figure.id) for figure in room.state.figures}
    return {key: name for key, name in names.items() if name != rules.glossary.character(key)}


def _rolled_by(text: Message, name: Name) -> Message:
    """A roll's line may be inside another that marks it, as secret for instance."""
    inner = text.values.get("roll")
    named = {"roll": _rolled_by(inner, name)} if isinstance(inner, Message) else {"actor": name}
    return Message(text.template, **{**text.values, **named})
