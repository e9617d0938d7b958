"""Dice commands in chat, rolled with the referee's dice (dice-3, dice-5)."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai import dice
from tachiai.core.dice import Roll
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.dice.palette import ValueChange
from tachiai.games.dream.content.expressions import read_expression
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.chat_lines import CHANGEABLE, Changes, changeable_names, read_line
from tachiai.games.dream.rules.acts.expressions import shown_expression
from tachiai.games.dream.rules.acts.types import Chat
from tachiai.games.dream.rules.events.rooms import ChatRolled, Portrait, RolledInSecret
from tachiai.games.dream.rules.referee import counters, vitals
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name

MOST_THROWS = 200
"""The limit for one line of chat. Each throw is an event in the record, however many dice it has."""


class Thrower(Struct):
    room: RoomWriter
    actor: str
    audience: tuple[str, ...] | None
    purpose: str
    throws: int = 0

    def __call__(self, count: int, sides: int) -> Sequence[int]:
        self.throws += 1
        if self.throws > MOST_THROWS:
            raise dice.DiceError(Message("A line of chat can throw dice up to {limit} times.", limit=MOST_THROWS))
        roll = Roll(count, sides, str(self.room.state.beat), self.actor, self.purpose, audience=self.audience)
        return self.room.step.roll(roll).values


def roll_in_chat(room: RoomWriter, seat: str, act: Chat) -> None:
    """Carry out a dice command. A secret roll is told to its roller and the GM; others learn only that it was made."""
    figure = lookups.own_figure(room, seat, act.character) if act.character else room.figure_of(seat)
    text, portrait = _read_portrait(room, None if act.name else figure, act.text)
    _, command = read_line(room, seat, figure, text)
    if command is None:
        raise OrderError(Message("That is not a dice command."), code="not_a_command", field="text", rule="dice-3")
    name, audience = _speaker(room, seat, figure, act), act.audience
    if figure and figure.hidden and not isinstance(command, dice.Command):
        audience = GM_ONLY
    if isinstance(command, dice.Command) and command.secret:
        audience = (seat,)
        room.log(RolledInSecret(seat, name, act.tab, audience=act.audience))
    # A private tab's dice are counted apart, or the index of a roll in another would give their number away.
    purpose = "chat" if act.audience is None else f"chat {act.tab}"
    throw = Thrower(room, figure.id if figure else seat, audience, purpose)
    try:
        if isinstance(command, dice.Command):
            room.log(ChatRolled(seat, name, command.roll(throw=throw), act.tab, portrait, audience=audience))
        elif figure:
            _change_values(room, seat, figure, command, throw, act.tab, portrait)
    except dice.DiceError as error:
        if not throw.throws:
            raise OrderError(error.message, code=error.code, field="text", rule=error.rule) from None
        # Refusing now would leave these dice to be thrown again, by someone who knows something of them.
        room.log(ChatRolled(seat, name, None, act.tab, audience=audience))


def _read_portrait(room: RoomReader, figure: Figure | None, text: str) -> tuple[str, Portrait | None]:
    """The line without its `@name`, and the portrait that goes beside its roll."""
    if figure is None:
        return text, None
    sheet, expression = room.sheet(figure), shown_expression(room, figure)
    if line := read_expression(sheet.expressions, text):
        text, expression = line.text, line.expression
    picture = expression.picture if expression else sheet.picture
    return text, Portrait(figure.id, picture, figure.side == "enemies")


def _speaker(room: RoomReader, seat: str, figure: Figure | None, act: Chat) -> Name | None:
    if act.name and seat != MASTER:
        raise OrderError(lookups.ONLY_THE_GM, field="name", rule="dream-2")
    return act.name or (room.name(figure.id) if figure else None)


def _change_values(
    room: RoomWriter, seat: str, figure: Figure, changes: Changes, throw: Thrower, tab: str, portrait: Portrait | None
) -> None:
    # Every name is looked up before a die is thrown, while the line can still be refused.
    for value, change in [(_value_named(figure, change), change) for change in changes]:
        now, stat = room.figure(figure.id), CHANGEABLE.get(value)
        changed = change.apply(getattr(now, stat) if stat else counters.amount_of(now, value), throw=throw)
        if shown := changed.roll or _with_its_comment(change):
            room.log(ChatRolled(seat, room.name(figure.id), shown, tab, portrait, audience=throw.audience))
        if stat is None:
            counters.set_amount(room, figure.id, value, changed.after, rule="dice-5")
        else:
            set_stat = vitals.set_hp if stat == "hp" else vitals.set_clovers
            set_stat(room, figure.id, changed.after, rule="dice-5")


def _value_named(figure: Figure, change: ValueChange) -> str:
    names = changeable_names(figure)
    if (value := change.name_among(names)) is None:
        message = Message(
            "This character has no {name}. Add it on the sheet, or change one of these: {names}.",
            name=change.name,
            names=names,
        )
        raise OrderError(message, field="text", rule="dice-5")
    return value


def _with_its_comment(change: ValueChange) -> dice.Result | None:
    """A change without dice is shown as it was typed, if there are words to go with it."""
    typed = f":{change.name}{change.sign}{change.amount}"
    return dice.Result(typed, typed, comment=change.comment) if change.comment else None
