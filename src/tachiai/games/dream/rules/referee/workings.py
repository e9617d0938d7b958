"""Formulas worked out in play, with their dice thrown and their working logged (dream-28)."""

from msgspec.structs import replace

from tachiai.games.dream.content.formulas import variables_in
from tachiai.games.dream.content.values import LARGEST, Dice
from tachiai.games.dream.rules.events.effects import FormulaWorked
from tachiai.games.dream.rules.referee.checks import changed
from tachiai.games.dream.rules.referee.room_reader import RoomReader
from tachiai.games.dream.rules.referee.room_writer import GM_ONLY, RoomWriter
from tachiai.games.dream.rules.referee.scope import IN_PLAIN_SIGHT, Scope
from tachiai.games.dream.rules.state import StackFrame
from tachiai.text import Name


def with_dice(room: RoomWriter, scope: Scope, purpose: str, secret: bool = False) -> Scope:
    def throw(dice: Dice) -> int:
        return room.roll(scope.user, dice.count, dice.sides, purpose, secret).total

    return replace(scope, throw=throw)


def worked_out(room: RoomWriter, scope: Scope, value: int | str, by: Name, limit: int = LARGEST) -> int:
    if isinstance(value, int):
        return value
    number = min(max(scope.value(value), -limit), limit)
    reads_the_target = any(each.who == "target" and each.word not in IN_PLAIN_SIGHT for each in variables_in(value))
    is_secret = scope.user.hidden or (reads_the_target and scope.figure("target").hidden)
    room.log(FormulaWorked(by, value, number, audience=GM_ONLY if is_secret else None))
    return number


def power_of(room: RoomReader, blow: StackFrame) -> int:
    """A plain power is read from the skill, so that the GM can change it while the blow is under way."""
    power = room.skill_in(blow).power
    return blow.power if isinstance(power, str) else power or 0


def pending_damage(room: RoomReader, blow: StackFrame) -> int:
    return changed(power_of(room, blow), blow.damage, "damage", "damage_taken")


def damage_in(room: RoomReader, answered: StackFrame | None) -> int:
    """What `damage` stands for in a skill that answers this."""
    return pending_damage(room, answered) if answered and answered.what == "blow" else 0
