"""The effects of an action or support skill, in words."""

from collections.abc import Iterator

from tachiai.games.dream.content.skills import Condition, Effect
from tachiai.games.dream.content.starter import starter
from tachiai.games.dream.narration.skill_sentences.changes import MISSING, added, change_of
from tachiai.games.dream.narration.skill_sentences.formulas import quantity
from tachiai.games.dream.narration.skill_sentences.parties import THE_BEARER, THE_OPPONENT, YOU, Party, Roles
from tachiai.games.dream.narration.skill_sentences.prose import in_turn
from tachiai.games.dream.narration.skill_sentences.requirements import all_met
from tachiai.games.dream.narration.skill_sentences.standing_effects import standing_effect
from tachiai.games.dream.narration.words import VERB_NAMES
from tachiai.text import Message, counted


def effect_clause(effect: Effect, party: Party, roles: Roles) -> Message:
    """What an effect does. `party` is whom it affects, if it affects a character."""
    does = _to_a_character(effect, party, roles) or _to_anything_else(effect, party, roles)
    return Message("if {facts}, {does}", facts=all_met(effect.needs, roles), does=does) if effect.needs else does


def _to_anything_else(effect: Effect, party: Party, roles: Roles) -> Message:
    match effect.do:
        case "reroll":
            return Message("reroll that check")
        case "cancel":
            return Message("effect::cancel {what}", what=roles.answered)
        case "cover":
            return Message("take that damage yourself")
        case "achievement" | "dice" | "critical" | "difficulty":
            number = Message("the {number} of {things}", number=VERB_NAMES[effect.do], things=roles.checked)
        case "damage":
            number = Message("answered::the damage")
        case verb:
            number = party.own(effect.name or VERB_NAMES[verb])
    return change_of(number, effect, roles)


def _to_a_character(effect: Effect, party: Party, roles: Roles) -> Message | None:
    whom = Message("target::yourself") if party == YOU else party.name
    match effect.do:
        case "heal":
            return in_turn(_healing(effect, party, roles))
        case "push":
            return in_turn(_pushing(effect, whom, roles))
        case "condition":
            return _giving(effect.condition or Condition(name="?"), whom)
        case "cure" if effect.name:
            return Message("end {whose} condition “{name}”", whose=party.possessive, name=effect.name)
        case "cure":
            return Message("end all of {whose} conditions", whose=party.possessive)
        case "act":
            return Message("give {whom} another action phase", whom=whom)
        case "summon":
            return _summoning(effect, party, roles)
    return None


def _healing(effect: Effect, party: Party, roles: Roles) -> Iterator[Message]:
    for size, is_loss in added(effect, roles) or [MISSING]:
        if is_loss:
            yield Message("lower that healing by {amount}", amount=size)
        else:
            yield Message("heal {whose} HP by {amount}", whose=party.possessive, amount=size)


def _pushing(effect: Effect, whom: Message, roles: Roles) -> Iterator[Message]:
    for size, is_loss in added(effect, roles) or [MISSING]:
        if is_loss:
            yield Message("pull {whom} closer by {amount}", whom=whom, amount=size)
        else:
            yield Message("push {whom} away by {amount}", whom=whom, amount=size)


def _summoning(effect: Effect, party: Party, roles: Roles) -> Message:
    written = effect.name or "?"
    bundled = starter().npcs.get(written)
    npc: object = Message("summoned::“{name}”", name=roles.npcs.get(written, bundled.name if bundled else written))
    if effect.add not in (0, 1) or effect.roll:
        count = "+".join(str(part) for part in (effect.add, effect.roll) if part).replace("+-", "-")
        npc = Message("summoned::{npc} × {count}", npc=npc, count=quantity(count, roles))
    return Message("summon {npc} to your side, at {whose} depth", npc=npc, whose=party.possessive)


def _giving(condition: Condition, whom: Message) -> Message:
    values = {"whom": whom, "name": condition.name, "long": _lasting(condition)}
    return Message("give {whom} the condition “{name}” {long}", **values)


def _lasting(condition: Condition) -> Message:
    if condition.lasts is None:
        return Message("until it is cured")
    if condition.unit == "phases":
        return counted("for {count} action phase", "for {count} action phases", condition.lasts)
    if condition.unit == "checks":
        return counted("for {count} check", "for {count} checks", condition.lasts)
    if condition.lasts == 1:
        return Message("for this round")
    return Message("for {count} rounds, this one included", count=condition.lasts)


def condition_clauses(condition: Condition) -> Iterator[Message]:
    for effect in condition.effects:
        does = standing_effect(effect, THE_BEARER, Roles(THE_BEARER, THE_OPPONENT))
        yield Message("under “{name}”, {does}", name=condition.name, does=does)
