"""Whom a skill reaches, in words."""

from tachiai.games.dream.content.skills import CHOSEN_AIMS, OF_A_ROUND, SET_AIMS, Aim, Skill, Trigger
from tachiai.games.dream.narration.skill_sentences.formulas import quantity
from tachiai.games.dream.narration.skill_sentences.parties import EACH_TARGET, THE_TARGET, YOU, Party, Roles
from tachiai.games.dream.narration.skill_sentences.prose import any_of
from tachiai.text import Message

KINDS: dict[Aim, Message] = {
    "ally": Message("target::ally"),
    "allies": Message("target::ally"),
    "enemy": Message("target::enemy"),
    "enemies": Message("target::enemy"),
    "anyone": Message("target::character"),
    "everyone": Message("target::character"),
    "fallen": Message("target::fallen ally"),
}
SUBJECTS: dict[Trigger, Message] = {
    "declared": Message("the one who declared it"),
    "rolled": Message("the one who rolled"),
    "damage": Message("the one who is hit"),
    "hurt": Message("the one who is hit"),
}


def target_party(skill: Skill) -> Party:
    if skill.aim == "self" or (skill.aim == "subject" and _is_its_own_subject(skill)):
        return YOU
    is_several = skill.spread is not None or (skill.aim in SET_AIMS and skill.random != 1)
    return EACH_TARGET if is_several else THE_TARGET


def _is_its_own_subject(skill: Skill) -> bool:
    subject_is = {"declared": skill.when.whose, "rolled": skill.when.whose}
    return all(each in OF_A_ROUND or subject_is.get(each, skill.when.against) == "self" for each in skill.trigger)


def subject_of(skill: Skill) -> Message:
    """Whom a support skill's trigger is about."""
    return any_of(dict.fromkeys(SUBJECTS.get(trigger, YOU.name) for trigger in skill.trigger or OF_A_ROUND))


def span_of(skill: Skill) -> Message | None:
    """How far away its target may be. None is any distance."""
    if skill.range is None:
        return Message("at range {least} or more", least=skill.min_range) if skill.min_range else None
    if skill.min_range == skill.range:
        return Message("at range {range}", range=skill.range)
    if skill.min_range:
        return Message("at range {least} to {most}", least=skill.min_range, most=skill.range)
    return Message("within range {range}", range=skill.range)


def targets_of(skill: Skill, roles: Roles) -> Message:
    if skill.aim == "self":
        return Message("target::yourself")
    if skill.aim not in (*CHOSEN_AIMS, *SET_AIMS):
        whom = Message("target::the attacker") if skill.aim == "attacker" else subject_of(skill)
        return _with_spread(skill, _placed(skill, whom, span_of(skill), roles), KINDS["anyone"])
    kind = KINDS[skill.aim]
    anywhere = Message("at any range") if skill.at_depth is None else None
    placed = _placed(skill, kind, span_of(skill) or anywhere, roles)
    if skill.aim in CHOSEN_AIMS:
        return _with_spread(skill, Message("target::one {kind}", kind=placed), kind)
    every = Message("target::every {kind}", kind=placed)
    return Message("{count} drawn at random from {every}", count=skill.random, every=every) if skill.random else every


def _placed(skill: Skill, whom: Message, span: Message | None, roles: Roles) -> Message:
    if skill.not_self:
        whom = Message("{whom} but yourself", whom=whom)
    if skill.at_depth is not None:
        whom = Message("{whom} at depth {depth}", whom=whom, depth=quantity(skill.at_depth, roles))
    return Message("placed::{whom} {where}", whom=whom, where=span) if span else whom


def _with_spread(skill: Skill, chosen: Message, kind: Message) -> Message:
    if skill.spread is None:
        return chosen
    if skill.spread == 0:
        return Message("{chosen}, and every {kind} at the same depth", chosen=chosen, kind=kind)
    return Message("{chosen}, and every {kind} within {spread} of them", chosen=chosen, kind=kind, spread=skill.spread)
