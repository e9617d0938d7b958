"""The effects of a passive or a condition, in words."""

from tachiai.games.dream.content.skills import Effect
from tachiai.games.dream.narration.skill_sentences.changes import change_of
from tachiai.games.dream.narration.skill_sentences.occasions import MANY, kinds_named
from tachiai.games.dream.narration.skill_sentences.parties import THE_BEARER, Party, Roles
from tachiai.games.dream.narration.skill_sentences.requirements import all_met
from tachiai.games.dream.narration.words import VERB_NAMES
from tachiai.text import Message


def standing_effect(effect: Effect, party: Party, roles: Roles) -> Message:
    """What an effect does to `party`, for as long as it is at work."""
    does = _does(effect, party, roles)
    return Message("while {facts}, {does}", facts=all_met(effect.needs, roles), does=does) if effect.needs else does


def _does(effect: Effect, party: Party, roles: Roles) -> Message:
    match effect.do:
        case "stun":
            return Message("{who} cannot act", who=party.name)
        case "root":
            return Message("{who} cannot move", who=party.name)
        case "suppress" if party == THE_BEARER:
            return Message("treat the bearer's passives as absent")
        case "suppress":
            return Message("treat {whose} passives as absent, but for this one", whose=party.possessive)
        case "immune":
            return Message("{who} cannot be given the condition “{name}”", who=party.name, name=effect.name or "?")
        case "hp":
            number = party.own(VERB_NAMES["hp"])
            return Message("at the end of each round, {does}", does=change_of(number, effect, roles))
    return change_of(_number(effect, party), effect, roles)


def _number(effect: Effect, party: Party) -> Message:
    def limited_to(otherwise: str) -> Message:
        return kinds_named(effect.of, effect.style, otherwise, MANY)

    match effect.do:
        case "speed" | "max_hp":
            return party.own(VERB_NAMES[effect.do])
        case "damage_taken" if effect.of or effect.style:
            return Message("the damage dealt to {whom} by {attacks}", whom=party.name, attacks=limited_to("attack"))
        case "damage_taken":
            return Message("the damage dealt to {whom}", whom=party.name)
    things = limited_to({"damage": "attack", "range": "any skill"}.get(effect.do, "any check"))
    return Message("the {number} of {things}", number=VERB_NAMES[effect.do], things=party.own(things))
