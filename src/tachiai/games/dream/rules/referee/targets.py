"""Whether a skill can be used, and on whom (dream-25, dream-29, dream-30)."""

from msgspec.structs import replace

from tachiai.games.dream.content.skills import CHOSEN_AIMS, Skill
from tachiai.games.dream.rules.referee.costs import can_pay
from tachiai.games.dream.rules.referee.passives import hp_allows, reach
from tachiai.games.dream.rules.referee.room_reader import RoomReader, relates
from tachiai.games.dream.rules.referee.scope import Scope, UnknownError
from tachiai.games.dream.rules.referee.workings import damage_in
from tachiai.games.dream.rules.state import Figure, StackFrame


def is_ready(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    return not figure.out and has_what_it_takes(room, figure, skill)


def has_what_it_takes(room: RoomReader, figure: Figure, skill: Skill, answered: StackFrame | None = None) -> bool:
    """Whether its user can pay for it, and meets each requirement that does not depend on the target."""
    if room.uses_left(figure, skill) == 0 or not hp_allows(figure, skill):
        return False
    if not (skill.needs or skill.costs):
        return True
    scope = Scope(room, figure, damage=damage_in(room, answered))
    return scope.may_meet(skill.needs) and all(can_pay(scope, cost) for cost in skill.costs)


def is_last_stand(figure: Figure, skill: Skill, answered: StackFrame) -> bool:
    """Whether a figure that is out may still use a skill, against the very blow that felled it (dream-27)."""
    is_its_fall = answered.phase == "hurt" and answered.targets == (figure.id,)
    return is_its_fall and skill.answers_a_fall and not figure.away


def candidates(room: RoomReader, user: Figure, skill: Skill, answered: StackFrame | None) -> list[Figure]:
    """Everyone of the kind that the skill is aimed at, however far away."""
    match skill.aim:
        case "self":
            found = [user]
        case "subject":
            found = [_subject(room, user, answered)]
        case "attacker":
            found = [room.figure(answered.attacker)] if answered and answered.attacker else []
            found = [each for each in found if not each.out and each.id != user.id]
        case "fallen":
            found = [each for each in room.state.figures if each.out and not each.away and relates(user, "ally", each)]
        case "ally" | "allies":
            found = [each for each in room.standing if relates(user, "ally", each)]
        case "enemy" | "enemies":
            found = [each for each in room.standing if relates(user, "enemy", each)]
        case "anyone" | "everyone":
            found = room.standing
    return [each for each in found if each.id != user.id] if skill.not_self else found


def _subject(room: RoomReader, user: Figure, answered: StackFrame | None) -> Figure:
    return room.figure((answered.subject if answered else None) or user.id)


def in_reach(room: RoomReader, user: Figure, skill: Skill, answered: StackFrame | None) -> list[str]:
    """Everyone that the skill could be aimed at from where its user stands.

    What depends on a hidden NPC's sheet or on dice is taken to be met, and is settled when the skill is declared.
    """
    distance, found = reach(room, user, skill), candidates(room, user, skill, answered)
    if skill.aim == "self":
        found = found if room.within(distance, user, _subject(room, user, answered), skill.min_range) else []
    else:
        found = [each for each in found if room.within(distance, user, each, skill.min_range)]
    if skill.needs or skill.at_depth is not None:
        scope = Scope(room, user, damage=damage_in(room, answered), public=not user.hidden)
        found = [each for each in found if _may_qualify(replace(scope, target=each), skill)]
    return [each.id for each in found]


def _may_qualify(scope: Scope, skill: Skill) -> bool:
    try:
        is_there = skill.at_depth is None or scope.value(skill.at_depth) == scope.figure("target").depth
    except UnknownError:
        is_there = True
    return is_there and scope.may_meet(skill.needs)


def target_choices(
    room: RoomReader, user: Figure, skill: Skill, answered: StackFrame | None = None
) -> list[str | None]:
    """What an order's `target` may be. It is None for a skill that leaves no choice."""
    reached = in_reach(room, user, skill, answered)
    if skill.aim in CHOSEN_AIMS:
        return list(reached)
    return [None] if reached else []
