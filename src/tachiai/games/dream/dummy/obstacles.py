"""What would keep the tried skill from being used, or an effect of it from applying, and which dials decide that."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.games.dream.content.formulas import rolls_dice, variable_named, variables_in
from tachiai.games.dream.content.requirements import Requirement
from tachiai.games.dream.dummy.dials import BLOW, DISTANCE, Dial, Values, dials_in, dials_of
from tachiai.games.dream.dummy.occasions import beneficiary_of, has_a_target
from tachiai.games.dream.dummy.scratch_room import ScratchRoom
from tachiai.games.dream.rules.referee.scope import Scope
from tachiai.games.dream.rules.shortfalls import Shortfall, all_needs, unmet, unpaid


class Obstacle(Struct, frozen=True):
    shortfall: Shortfall | None
    """None where the target is not where the skill reaches."""
    dials: list[Dial]
    bars_it: bool = True
    """False if only one effect is lost."""


def obstacles(scratch: ScratchRoom, values: Values) -> list[Obstacle]:
    skill, scope, target = scratch.skill, _as_it_is_declared(scratch, values), scratch.target
    found = list(_of_distance(scratch, scope))
    found += _of_needs(scratch, scope, all_needs(skill), bars_it=True)
    for shortfall in unpaid(scope, skill):
        assert shortfall.cost
        read = (variable_named(shortfall.cost.pay), *variables_in(shortfall.cost.amount))
        found.append(Obstacle(shortfall, [dial for each in read for dial in dials_in(each, "User", target)]))
    for effect in skill.effects:
        # What an attack will deal is not known yet.
        if skill.power is None or not effect.reads_the_damage:
            found += _of_needs(scratch, scope, effect.needs, bars_it=False)
    return found


def _as_it_is_declared(scratch: ScratchRoom, values: Values) -> Scope:
    """A skill for after damage finds the blow already dealt."""
    room, occasion = scratch.set_to(values), scratch.occasion
    damage = values[BLOW] if occasion.deed == "blow" else 0
    if occasion.trigger == "hurt":
        victim = room.figure(occasion.other)
        room = room.with_figure(replace(victim, hp=max(victim.hp - damage, 0), past=victim.past.with_happening("hurt")))
    return Scope(room, room.figure("User"), room.figure(scratch.target), damage)


def _of_needs(scratch: ScratchRoom, scope: Scope, needs: tuple[Requirement, ...], bars_it: bool) -> Iterator[Obstacle]:
    for shortfall in unmet(scope, needs):
        assert shortfall.need
        yield Obstacle(shortfall, dials_of(shortfall.need, scratch.target), bars_it)


def _of_distance(scratch: ScratchRoom, scope: Scope) -> Iterator[Obstacle]:
    skill, room = scratch.skill, scope.room
    if skill.timing == "passive":
        reached = room.figure(beneficiary_of(skill))
    else:
        reached = room.figure(scratch.occasion.subject if skill.aim == "self" else scratch.target)
    depth = None if skill.at_depth is None or rolls_dice(skill.at_depth) else scope.value(skill.at_depth)
    is_there = room.within(skill.range, scope.user, reached, skill.min_range) and depth in (None, reached.depth)
    if not (is_there and has_a_target(skill, scratch.occasion)):
        yield Obstacle(None, [DISTANCE])
