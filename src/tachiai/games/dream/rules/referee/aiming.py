"""Settling whom a skill reaches, as it is declared (dream-29, dream-30)."""

from msgspec.structs import replace

from tachiai.games.dream.content.skills import Skill
from tachiai.games.dream.rules.referee.room_writer import RoomWriter
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.referee.targets import candidates, in_reach
from tachiai.games.dream.rules.referee.workings import with_dice, worked_out
from tachiai.games.dream.rules.state import Figure, StackFrame


def aimed_at(scope: Scope, skill: Skill, target: str | None, answered: StackFrame | None) -> list[Figure]:
    """The chosen target and those that the skill spreads to or, with none chosen, all in reach."""
    room = scope.room
    if target is None:
        return [room.figure(each) for each in in_reach(room, scope.user, skill, answered)]
    chosen = room.figure(target)
    if skill.spread is None:
        return [chosen]
    others = (each for each in candidates(room, scope.user, skill, answered) if each.id != target)
    return [chosen, *(each for each in others if room.within(skill.spread, chosen, each))]


def qualified(scope: Scope, skill: Skill, targets: list[Figure]) -> list[Figure]:
    return [each for each in targets if replace(scope, target=each).meets(skill.needs)] if skill.needs else targets


def left_to_chance(room: RoomWriter, scope: Scope, skill: Skill, targets: list[Figure]) -> list[Figure]:
    """Those of a set who are at the skill's depth, and then those that the lot falls on."""
    if skill.at_depth is not None:
        depth = worked_out(room, with_dice(room, scope, "depth"), skill.at_depth, skill.name)
        targets = [each for each in targets if each.depth == depth]
    if skill.random is None or len(targets) <= skill.random:
        return targets
    left = list(targets)
    return [left.pop(room.roll(scope.user, 1, len(left), "target").values[0] - 1) for _ in range(skill.random)]
