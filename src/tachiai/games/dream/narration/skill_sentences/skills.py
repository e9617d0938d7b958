"""A whole skill in words: when it is used, on whom, what it does, and how often."""

from collections.abc import Iterator, Mapping
from itertools import chain

from msgspec.structs import replace

from tachiai.games.dream.content.characters import FACTIONS
from tachiai.games.dream.content.requirements import is_of_the_target
from tachiai.games.dream.content.skills import Effect, Skill
from tachiai.games.dream.content.verbs import ON_A_CHARACTER
from tachiai.games.dream.narration.skill_sentences import terms
from tachiai.games.dream.narration.skill_sentences.effects import condition_clauses, effect_clause
from tachiai.games.dream.narration.skill_sentences.formulas import variables
from tachiai.games.dream.narration.skill_sentences.occasions import MANY, answered_at, kinds_named, timing_of
from tachiai.games.dream.narration.skill_sentences.parties import ALL_OF, THE_OPPONENT, YOU, Roles
from tachiai.games.dream.narration.skill_sentences.prose import each_of, paragraph
from tachiai.games.dream.narration.skill_sentences.requirements import all_met, price
from tachiai.games.dream.narration.skill_sentences.standing_effects import standing_effect
from tachiai.games.dream.narration.skill_sentences.targets import span_of, subject_of, target_party, targets_of
from tachiai.games.dream.rules.shortfalls import all_needs
from tachiai.text import Message, Name


def sentence(skill: Skill, npcs: Mapping[str, Name] | None = None) -> Message:
    """All that a skill's data says, but for its name and its own text. It reads a draft with mistakes too.

    `npcs` has the names of those that it summons, by what it calls them.
    """
    return paragraph([*_who_may_take(skill), *_rule(skill, npcs or {}), *terms.usual_mode(skill)])


def rule_of(skill: Skill, npcs: Mapping[str, Name] | None = None) -> Message:
    """What a skill does, for a place that shows whose it is and how it is set."""
    return paragraph(_rule(skill, npcs or {}))


def roles_in(skill: Skill) -> Roles:
    if skill.timing == "passive":
        return Roles(target=THE_OPPONENT)
    roles = Roles(
        answered=answered_at(skill.trigger), checked=answered_at(each for each in skill.trigger if each != "damage")
    )
    return roles if skill.power is None else roles._replace(damage=Message("formula::the damage dealt"))


def _who_may_take(skill: Skill) -> Iterator[Message]:
    if skill.art:
        yield Message("it is a secret art")
    if skill.faction:
        yield Message("it is only for the {faction}", faction=FACTIONS[skill.faction])
    if skill.npc:
        yield Message("it is only for NPCs")


def _rule(skill: Skill, npcs: Mapping[str, Name]) -> Iterator[Message]:
    roles = roles_in(skill)._replace(npcs=npcs)
    yield from _passive(skill, roles) if skill.timing == "passive" else _active(skill, roles)
    if skill.timing == "passive" and skill.is_for_the_gm:
        yield Message("nobody is asked about its text, so the GM has to keep that in mind")
    elif skill.is_free_text:
        yield Message("the GM rules on what it does")
    elif skill.ruling:
        yield Message("the GM also rules on what its text says")
    yield from terms.limits(skill)


def _passive(skill: Skill, roles: Roles) -> Iterator[Message]:
    when = skill.when
    if needs := all_needs(skill):
        yield Message("in effect while {facts}", facts=all_met(needs, roles))
    else:
        yield Message("always in effect")
    if span := span_of(skill):
        yield Message("it reaches those {span}", span=span)
    if any((when.of and each.of) or (when.style and each.style) for each in skill.effects):
        yield Message("it is only for {things}", things=kinds_named(when.of, when.style, "any check", MANY))
    for effect in skill.effects:
        party = ALL_OF[when.whose or ("anyone" if effect.do == "suppress" else "self")]
        yield standing_effect(replace(effect, of=effect.of or when.of, style=effect.style or when.style), party, roles)


def _timing(skill: Skill) -> Iterator[Message]:
    if skill.timing == "support":
        yield timing_of(skill)
    elif skill.played_as == "unstated":
        yield Message("it has no set timing")
    elif skill.timing == "unstated":
        yield Message("it is used as an action, since only a skill with no power or effects can be used at any time")


def _active(skill: Skill, roles: Roles) -> Iterator[Message]:
    yield from _timing(skill)
    if needs := all_needs(skill):
        facts = all_met(needs, roles)
        # A support skill's sentence has just said when it can be used.
        if skill.timing == "support":
            yield Message("this is only if {facts}", facts=facts)
        else:
            yield Message("it can be used only if {facts}", facts=facts)
    if skill.costs:
        yield Message("it costs {costs}", costs=each_of(price(cost, roles) for cost in skill.costs))
    yield from _aim(skill, roles)
    yield from terms.how_it_resolves(skill, roles)
    for effect in skill.effects:
        does = effect_clause(effect, YOU if effect.on == "self" else target_party(skill), roles)
        if _waits_for_a_hit(skill, effect):
            yield Message("on a hit, {does}", does=does)
        elif skill.power is not None and skill.has_check:
            yield Message("if its check succeeds, {does}", does=does)
        else:
            yield does
        if effect.condition:
            yield from condition_clauses(effect.condition)


def _aim(skill: Skill, roles: Roles) -> Iterator[Message]:
    span, party = span_of(skill), target_party(skill)
    if span and skill.trigger and skill.aim == "self":
        yield Message("{subject} must be {span}", subject=subject_of(skill), span=span)
    if skill.power is not None:
        yield terms.attack(skill, targets_of(skill, roles), roles)
    elif party == YOU and not (skill.not_self or skill.min_range):
        yield from [Message("target {targets}", targets=Message("target::yourself"))] if skill.is_free_text else ()
    elif skill.aim != "subject" or _minds_its_target(skill):
        yield Message("target {targets}", targets=targets_of(skill, roles))
    elif span:
        yield Message("{subject} must be {span}", subject=subject_of(skill), span=span)


def _minds_its_target(skill: Skill) -> bool:
    """One that only changes the check or the blow that it answers has no need to speak of a target."""
    needs = [*skill.needs, *(need for effect in skill.effects for need in effect.needs)]
    read = variables(*chain(*(need.values for need in skill.needs), *(effect.values for effect in skill.effects)))
    affects = any(effect.do in ON_A_CHARACTER and effect.on == "target" for effect in skill.effects)
    asks = any(need.who == "target" for need in needs) or any(map(is_of_the_target, read))
    return affects or asks or skill.is_free_text or skill.not_self


def _waits_for_a_hit(skill: Skill, effect: Effect) -> bool:
    """As the referee has it, but for a draft too, whose formulas may be unreadable."""
    reads_the_hit = any(each.word == "damage" or is_of_the_target(each) for each in variables(*effect.values))
    is_about_the_hit = effect.on == "target" or reads_the_hit or any(need.who == "target" for need in effect.needs)
    return skill.power is not None and effect.do in ON_A_CHARACTER and is_about_the_hit
