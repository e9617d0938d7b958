"""Whom a skill can be used on."""

from tachiai.games.dream.content.skills import CHOSEN_AIMS, Skill
from tachiai.games.dream.rules.referee.passives import hp_allows, reach
from tachiai.games.dream.rules.referee.room_reader import Stage, relates
from tachiai.games.dream.rules.state import Figure, Frame


def is_ready(stage: Stage, figure: Figure, skill: Skill) -> bool:
    return not figure.out and has_what_it_takes(stage, figure, skill)


def has_what_it_takes(stage: Stage, figure: Figure, skill: Skill) -> bool:
    return stage.uses_left(figure, skill) != 0 and hp_allows(figure, skill)


def is_last_stand(figure: Figure, skill: Skill, answered: Frame) -> bool:
    """Whether a figure that is out may still use a skill, against the very blow that felled it (dream-27)."""
    return answered.phase == "hurt" and answered.targets == (figure.id,) and skill.answers_a_fall


def subject_of(frame: Frame | None) -> str | None:
    """Whom a trigger is about: who takes a blow, and otherwise who declares or rolls."""
    if frame is None:
        return None
    return frame.targets[0] if frame.what == "blow" else frame.actor


def attacker_in(frame: Frame | None) -> str | None:
    if frame is None:
        return None
    return frame.targets[0] if frame.what == "dodge" else frame.actor


def in_reach(stage: Stage, user: Figure, skill: Skill, answered: Frame | None = None) -> list[str]:
    """Everyone that the skill could be aimed at from where its user stands."""
    distance = reach(stage, user, skill)
    subject = stage.figure(subject_of(answered) or user.id)
    match skill.aim:
        case "self":
            return [user.id] if stage.within(distance, user, subject) else []
        case "subject":
            candidates = [subject]
        case "attacker":
            candidates = [each for each in stage.standing if each.id == attacker_in(answered) != user.id]
        case "fallen":
            candidates = [each for each in stage.room.figures if each.out and relates(user, "ally", each)]
        case "ally" | "allies":
            candidates = [each for each in stage.standing if relates(user, "ally", each)]
        case "enemy" | "enemies":
            candidates = [each for each in stage.standing if relates(user, "enemy", each)]
        case "anyone":
            candidates = stage.standing
    return [each.id for each in candidates if stage.within(distance, user, each)]


def target_choices(stage: Stage, user: Figure, skill: Skill, answered: Frame | None = None) -> list[str | None]:
    """What an order's `target` may be. It is None for a skill that leaves no choice."""
    reached = in_reach(stage, user, skill, answered)
    if skill.aim in CHOSEN_AIMS:
        return list(reached)
    return [None] if reached else []
