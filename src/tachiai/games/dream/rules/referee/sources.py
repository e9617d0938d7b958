"""Where effects come from, and the numbers that they come to."""

from msgspec import Struct

from tachiai.games.dream.content.counters import LARGEST_COUNTER
from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.content.values import LARGEST, dice_in
from tachiai.games.dream.rules.referee.checks import Change
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.workings import with_dice, worked_out
from tachiai.text import Name


class Source(Struct, frozen=True):
    """Where effects come from: a skill's user, or nobody when it is the GM or a scene."""

    name: Name
    user: str | None = None
    answers: int | None = None
    is_secret: bool = False
    """Whether it is a ruling on hidden sheets alone, which only the GM is told of."""
    damage: int = 0
    """The damage of the blow that they follow or answer."""


def scope_of(room: RoomWriter, source: Source, target: str) -> Scope:
    """Effects with no user, such as a scene's, are worked out for whoever they are on."""
    scope = Scope(room, room.figure(source.user or target), room.figure(target), source.damage)
    return with_dice(room, scope, "effect", source.is_secret)


def change_by(room: RoomWriter, effect: Effect, source: Source, scope: Scope) -> Change:
    limit = LARGEST_COUNTER if effect.do == "counter" else LARGEST
    to = None if effect.to is None else worked_out(room, scope, effect.to, source.name, limit)
    add = worked_out(room, scope, effect.add, source.name, limit)
    if effect.roll:
        dice = dice_in(effect.roll)
        add += dice.sign * scope.throw(dice)
    return Change(source.name, effect.do, add, to, effect.percent, effect.round_up)
