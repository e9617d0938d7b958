"""Whom a skill can be used on."""

from tachiai.games.dream.content.skills import CHOSEN_AIMS, Skill
from tachiai.games.dream.rules.referee.passives import hp_allows, reach
from tachiai.games.dream.rules.referee.room_reader import RoomReader, relates
from tachiai.games.dream.rules.state import Figure, StackFrame


def is_ready(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    return not figure.out and has_what_it_takes(room, figure, skill)


def has_what_it_takes(room: RoomReader, figure: Figure, skill: Skill) -> bool:
    return room.uses_left(figure, skill) != 0 and hp_allows(figure, skill)


def is_last_stand(figure: Figure, skill: Skill, answered: StackFrame) -> bool:
    """Whether a figure that is out may still use a skill, against the very blow that felled it (dream-27)."""
    return answered.phase == "hurt" and answered.targets == (figure.id,) and skill.answers_a_fall


def in_reach(room: RoomReader, user: Figure, skill: Skill, answered: StackFrame | None) -> list[str]:
    """Everyone that the skill could be aimed at from where its user stands."""
    distance = reach(room, user, skill)
    subject = room.figure((answered.subject if answered else None) or user.id)
    match skill.aim:
        case "self":
            return [user.id] if room.within(distance, user, subject) else []
        case "subject":
            candidates = [subject]
        case "attacker":
            candidates = [each for each in room.standing if answered and each.id == answered.attacker != user.id]
        case "fallen":
            candidates = [
                each for each in room.state.figures if each.out and not each.away and relates(user, "ally", each)
            ]
        case "ally" | "allies":
            candidates = [each for each in room.standing if relates(user, "ally", each)]
        case "enemy" | "enemies":
            candidates = [each for each in room.standing if relates(user, "enemy", each)]
        case "anyone":
            candidates = room.standing
    return [each.id for each in candidates if room.within(distance, user, each)]


def target_choices(
    room: RoomReader, user: Figure, skill: Skill, answered: StackFrame | None = None
) -> list[str | None]:
    """What an order's `target` may be. It is None for a skill that leaves no choice."""
    reached = in_reach(room, user, skill, answered)
    if skill.aim in CHOSEN_AIMS:
        return list(reached)
    return [None] if reached else []
