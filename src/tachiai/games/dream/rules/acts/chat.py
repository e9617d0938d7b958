"""Dice commands in chat, rolled with the referee's dice (dice-3, dice-5)."""

from collections.abc import Sequence

from msgspec import Struct

from tachiai import dice
from tachiai.core.dice import Roll
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.dice.palette import ValueChange, read_change, read_palette
from tachiai.games.dream.rules.acts import lookups
from tachiai.games.dream.rules.acts.types import Chat
from tachiai.games.dream.rules.events import ChatRolled, RolledInSecret, Stat
from tachiai.games.dream.rules.referee import vitals
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.referee.stats import max_hp, speed
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message, Name

MOST_THROWS = 200
"""The limit for one line of chat. Each throw is an event in the record, however many dice it has."""
CHANGEABLE: dict[str, Stat] = {"HP": "hp", "クローバー": "clovers", "clovers": "clovers"}


def values_of(figure: Figure) -> dict[str, int]:
    """What `{HP}` and its like stand for."""
    named = (
        (("HP",), figure.hp),
        (("最大HP", "maxHP"), max_hp(figure)),
        (("速度点", "speed"), speed(figure)),
        (("深度", "depth"), figure.depth),
        (("クローバー", "clovers"), figure.clovers),
    )
    return {name: value for names, value in named for name in names}


def read_line(room: RoomReader, figure: Figure | None, text: str) -> tuple[str, ValueChange | dice.Command | None]:
    """A line with the character's values filled in, and the command that it is, if any."""
    try:
        line = read_palette(room.sheet(figure).palette).fill(text, values_of(figure)) if figure else text
        return line, (read_change(line) if figure else None) or dice.parse(line)
    except dice.DiceError as error:
        raise OrderError(error.message, code=error.code, field="text", rule=error.rule) from None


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
    _, command = read_line(room, figure, act.text)
    if command is None:
        raise OrderError(Message("That is not a dice command."), code="not_a_command", field="text", rule="dice-3")
    name, audience = _speaker(room, seat, figure, act), act.audience
    if figure and figure.hidden and isinstance(command, ValueChange):
        audience = GM_ONLY
    if isinstance(command, dice.Command) and command.secret:
        audience = (seat,)
        room.log(RolledInSecret(seat, name, act.tab, audience=act.audience))
    # A private tab's dice are counted apart, or the index of a roll in another would give their number away.
    purpose = "chat" if act.audience is None else f"chat {act.tab}"
    throw = Thrower(room, figure.id if figure else seat, audience, purpose)
    try:
        if isinstance(command, dice.Command):
            room.log(ChatRolled(seat, name, command.roll(throw=throw), act.tab, audience=audience))
        elif figure:
            _change_value(room, seat, figure, command, throw, act.tab)
    except dice.DiceError as error:
        if not throw.throws:
            raise OrderError(error.message, code=error.code, field="text", rule=error.rule) from None
        # Refusing now would leave these dice to be thrown again, by someone who knows something of them.
        room.log(ChatRolled(seat, name, None, act.tab, audience=audience))


def _speaker(room: RoomReader, seat: str, figure: Figure | None, act: Chat) -> Name | None:
    if act.name and seat != MASTER:
        raise OrderError(lookups.ONLY_THE_GM, field="name", rule="dream-2")
    return act.name or (room.name(figure.id) if figure else None)


def _change_value(room: RoomWriter, seat: str, figure: Figure, change: ValueChange, throw: Thrower, tab: str) -> None:
    value = change.name_among(CHANGEABLE)
    if value is None:
        message = Message("Chat can change these values: {names}.", names=list(CHANGEABLE))
        raise OrderError(message, field="text", rule="dice-5")
    changed = change.apply(getattr(figure, CHANGEABLE[value]), throw=throw)
    if changed.roll:
        room.log(ChatRolled(seat, room.name(figure.id), changed.roll, tab, audience=throw.audience))
    set_value = vitals.set_hp if CHANGEABLE[value] == "hp" else vitals.set_clovers
    set_value(room, figure.id, changed.after, rule="dice-5")
