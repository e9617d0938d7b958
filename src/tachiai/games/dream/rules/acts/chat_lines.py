"""Reading a line of chat: the character's values are filled in, and it may be a command (dice-3, dice-5, dice-7)."""

from msgspec.structs import replace

from tachiai import dice
from tachiai.core.errors import OrderError
from tachiai.core.events import MASTER
from tachiai.core.names import spellings
from tachiai.dice.changes import read_changes
from tachiai.dice.palette import ValueChange, read_palette
from tachiai.dice.table_commands import read_call, read_roll_table
from tachiai.games.dream.content.random_tables import roll_of
from tachiai.games.dream.rules.events.characters import Stat
from tachiai.games.dream.rules.referee.counters import amounts_of
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.stats import max_hp, speed
from tachiai.games.dream.rules.state import Figure
from tachiai.text import Message

CHANGEABLE: dict[str, Stat] = {"HP": "hp", "クローバー": "clovers", "clovers": "clovers"}
Changes = tuple[ValueChange, ...]


def values_of(figure: Figure) -> dict[str, int]:
    """What `{HP}` and its like stand for."""
    return amounts_of(figure) | _stats_of(figure)


def _stats_of(figure: Figure) -> dict[str, int]:
    named = (
        (("HP",), figure.hp),
        (("最大HP", "maxHP"), max_hp(figure)),
        (("速度点", "speed"), speed(figure)),
        (("深度", "depth"), figure.depth),
        (("クローバー", "clovers"), figure.clovers),
    )
    return {name: value for names, value in named for name in names}


def changeable_names(figure: Figure) -> list[str]:
    return [*CHANGEABLE, *amounts_of(figure)]


def read_line(
    room: RoomReader, seat: str, figure: Figure | None, text: str
) -> tuple[str, Changes | dice.Command | None]:
    """A line with the character's values filled in, and the command that it is, if any."""
    try:
        if figure is None:
            return text, _command_in(room, seat, text)
        palette = read_palette(room.sheet(figure).palette)
        line = palette.fill(text, values_of(figure))
        if changes := read_changes(line, changeable_names(figure)):
            return line, changes
        command = _command_in(room, seat, line)
        if not figure.hidden or line == palette.fill(text, dict.fromkeys(amounts_of(figure), "?") | _stats_of(figure)):
            return line, command
    except dice.DiceError as error:
        raise OrderError(error.message, code=error.code, field="text", rule=error.rule) from None
    # The line holds a hidden NPC's counter or item.
    if command is None:
        message = Message(
            "This would tell a hidden NPC's counter or item. Type the number itself, or reveal the sheet."
        )
        raise OrderError(message, field="text", rule="dice-5")
    return line, replace(command, secret=True)


def _command_in(room: RoomReader, seat: str, line: str) -> dice.Command | None:
    return read_roll_table(line) or _table_in(room, seat, line) or dice.parse(line)


def _table_in(room: RoomReader, seat: str, line: str) -> dice.Command | None:
    """To a player, the name of a table that is the GM's alone is only talk."""
    known = (table for table in room.library.tables.values() if seat == MASTER or table.players_may != "nothing")
    tables = {name: table for table in known for name in spellings(table.name)}
    if (call := read_call(line, tables)) is None:
        return None
    table = tables[call.name]
    if call.prefixes.counts and seat != MASTER and table.players_may != "read":
        raise dice.DiceError(Message("Only the GM can repeat a table whose rows are not shown."), rule="dice-7")
    command = call.command(roll_of(table))
    return replace(command, secret=True) if table.players_may == "nothing" else command
