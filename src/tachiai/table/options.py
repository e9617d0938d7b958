"""How a table is run, which everyone agrees to along with the game's own setup (table-1)."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tachiai.core.errors import SetupError
from tachiai.core.events import MASTER
from tachiai.core.protocol import Game
from tachiai.files import conform
from tachiai.table.time import DAY, MINUTE, duration
from tachiai.text import Message

Default = Literal["harmless", "bot", "forfeit"]

PACES = {
    "live": Message("Live: played in one sitting"),
    "mail": Message("By mail: played over days"),
}
DEFAULTS = {
    "harmless": Message("a harmless order is given"),
    "bot": Message("a bot gives the order"),
    "forfeit": Message("the player forfeits"),
}
TIME_TO_ANSWER = {"live": 10 * MINUTE, "mail": 3 * DAY}


class Options(Struct, frozen=True):
    pace: Literal["live", "mail"] = "live"
    master: bool = False
    spectators: bool = True
    deadline: Annotated[int, Meta(ge=10, le=60 * DAY, description="Seconds for each request.")] | None = None
    on_deadline: Default = "harmless"
    real_dice: bool = False
    house_rules: Annotated[str, Meta(max_length=4000)] = ""


def time_to_answer(options: Options) -> int:
    """The seconds that a call gives (table-14). It never cuts short the time that was agreed for an order."""
    return max(TIME_TO_ANSWER[options.pace], options.deadline or 0)


def changed_options(base: Options, changes: Mapping[str, object], game: Game, seats: tuple[str, ...]) -> Options:
    options = conform({**msgspec.structs.asdict(base), **changes}, Options, ("table",))
    if options.real_dice and not game.rolls_dice:
        raise SetupError(Message("This game has no dice."), field="table.real_dice")
    return msgspec.structs.replace(options, master=True) if MASTER in seats else options


def describe_deadline(seconds: int | None, default: Default) -> Message:
    if not seconds:
        return Message("No deadlines")
    return Message(
        "{time} for each order. After that a legal draft is used, or else {default}.",
        time=duration(seconds),
        default=DEFAULTS[default],
    )


def describe_options(options: Options) -> list[Message]:
    lines = [PACES[options.pace], describe_deadline(options.deadline, options.on_deadline)]
    to_answer = duration(time_to_answer(options))
    lines.append(Message("Whoever is called and gives no answer in {time} can lose their seat.", time=to_answer))
    if options.master:
        lines.append(Message("There is a master, who can see your sealed orders and all chat, and decides objections."))
        lines.append(Message("The master can hand any seat to someone else."))
    else:
        lines.append(Message("There is no master. A correction needs every player's consent."))
    lines.append(Message("Anyone with the link may watch") if options.spectators else Message("No spectators"))
    if options.real_dice:
        lines.append(Message("Players roll real dice and enter them"))
    if options.house_rules:
        lines.append(Message("House rules: {text}", text=options.house_rules))
    return lines
