"""What makes a skill unplayable: mostly an effect in a place where it would silently do nothing."""

from collections.abc import Collection, Iterator
from typing import get_args

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.games.dream.content.counter_validation import fault_of_name
from tachiai.games.dream.content.formula_validation import Known, cost_problems, formula_problems, requirement_problems
from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.library import Library, Shelf, find, not_found
from tachiai.games.dream.content.options import RoomOptions
from tachiai.games.dream.content.skills import (
    ALWAYS,
    OF_A_ROUND,
    CharacterVerb,
    CheckVerb,
    Condition,
    Effect,
    Skill,
    Trigger,
    Verb,
)
from tachiai.games.dream.content.target_validation import target_problems
from tachiai.games.dream.content.values import Path, dice_problems
from tachiai.text import Message, Technical

ON_A_CHECK: tuple[Verb, ...] = get_args(CheckVerb)
ON_A_CHARACTER: tuple[str, ...] = get_args(CharacterVerb)
STANDING = (
    *ON_A_CHECK,
    "damage",
    "damage_taken",
    "range",
    "speed",
    "max_hp",
    "suppress",
    "stun",
    "root",
    "immune",
    "hp",
)
ANSWERS: dict[Trigger, tuple[str, ...]] = {
    "declared": (*ON_A_CHECK, "cancel", "damage"),
    "rolled": (*ON_A_CHECK, "reroll", "cancel", "damage"),
    "damage": ("cancel", "damage", "cover"),
}
IN_A_RULING = (*ON_A_CHARACTER, *ON_A_CHECK, "reroll", "cancel", "damage", "cover")
WITHOUT_A_NUMBER = ("reroll", "cancel", "cover", "condition", "cure", "suppress", "stun", "root", "immune", "act")
ONLY_ADDED = ("heal", "push", "speed", "max_hp", "summon")
NAMED = ("counter", "summon", "immune")
AGAINST_SOMEONE = (*ON_A_CHECK, "damage", "damage_taken")
"""The effects of a passive that have a target: the other in the check or the blow."""
IN_PLAY = Known()
HOLDER_ONLY = ("range", "speed", "max_hp", "stun", "root", "hp")
ON_THE_SHEET = ("speed", "max_hp")


def skill_problems(skill: Skill, path: Path) -> Iterator[Problem]:
    yield from dice_problems(skill.dice, (*path, "dice"))
    yield from target_problems(skill, path)
    yield from _skills_formula_problems(skill, path)
    if skill.timing == "support" and not (skill.trigger or skill.is_free_text or skill.ruling):
        yield Problem(Message("A support skill with effects needs a trigger."), (*path, "trigger"))
    if skill.timing != "support" and skill.trigger:
        yield Problem(Message("Only a support skill has a trigger."), (*path, "trigger"))
    if skill.timing != "support" and skill.target in ("subject", "attacker"):
        yield Problem(
            Technical(
                Message("Only a support skill can aim at {aim}.", aim=skill.target),
                Message("Only a support skill can have this target."),
            ),
            (*path, "target"),
        )
    if skill.timing == "passive":
        yield from _passive_problems(skill, path)
    else:
        if skill.trigger and not any(_can_come(trigger, skill) for trigger in skill.trigger):
            yield Problem(
                Technical(
                    Message("With this when and target, none of its triggers can ever come."),
                    Message("With these conditions and this target, it could never be used."),
                ),
                (*path, "trigger"),
            )
        answers = [verb for trigger in skill.trigger for verb in ANSWERS.get(trigger, ())]
        allowed = dict.fromkeys((*answers, *ON_A_CHARACTER))
        damage = skill.power is not None or _answers_a_blow(skill)
        yield from effect_problems(skill.effects, allowed, (*path, "effects"), known=Known(damage=damage))


def _answers_a_blow(skill: Skill) -> bool:
    return bool(skill.trigger) and set(skill.trigger) <= {"damage", "hurt"}


def _skills_formula_problems(skill: Skill, path: Path) -> Iterator[Problem]:
    known = Known(damage=_answers_a_blow(skill))
    has_a_target = skill.timing != "passive" or all(effect.do in AGAINST_SOMEONE for effect in skill.effects)
    yield from formula_problems(skill.power, known, (*path, "power"))
    yield from formula_problems(skill.strikes, replace(known, target=False), (*path, "strikes"))
    yield from formula_problems(skill.at_depth, replace(known, target=False), (*path, "at_depth"))
    yield from requirement_problems(skill.needs, replace(known, dice=False, target=has_a_target), (*path, "needs"))
    yield from cost_problems(skill.costs, known, (*path, "costs"))


def _can_come(trigger: Trigger, skill: Skill) -> bool:
    """Whether a trigger can ever fit: only rolls have an outcome, only skills are declared, a round has no attacker."""
    if trigger in OF_A_ROUND:
        return skill.aim != "attacker"
    of_a_skill = not skill.when.of or not set(skill.when.of) <= {"dodge", "check"}
    return trigger == "rolled" or (of_a_skill and skill.when.outcome is None)


def _passive_problems(skill: Skill, path: Path) -> Iterator[Problem]:
    yield from effect_problems(skill.effects, STANDING, (*path, "effects"), standing=True)
    verbs = {effect.do for effect in skill.effects}
    if skill.power is not None or skill.check or skill.uses or skill.when.outcome or skill.when.against:
        yield Problem(
            Technical(
                Message("A passive has no power, check, uses, outcome or against."),
                Message(
                    "A passive has no power, check or uses, and does not depend on a roll or on whom it is aimed at."
                ),
            ),
            path,
        )
    if skill.costs:
        yield Problem(
            Message("A passive costs nothing. Make it a support skill that is always used."), (*path, "costs")
        )
    if skill.style:
        message = Message("A passive is no attack. To limit it to a style of attack, set that among its conditions.")
        yield Problem(message, (*path, "style"))
    if verbs.intersection(ON_THE_SHEET) and (skill.when != ALWAYS or skill.needs):
        yield Problem(
            Technical(
                Message("A passive that changes HP or speed is on the sheet, so it has no when."),
                Message("A passive that changes HP or speed always holds, so it takes no conditions."),
            ),
            (*path, "when"),
        )
    elif verbs.intersection(HOLDER_ONLY) and skill.when.whose not in (None, "self"):
        yield Problem(Message("This passive can change only its holder. Use a condition for others."), (*path, "when"))


def effect_problems(
    effects: tuple[Effect, ...], allowed: Collection[str], path: Path, standing: bool = False, known: Known = IN_PLAY
) -> Iterator[Problem]:
    for index, effect in enumerate(effects):
        here = (*path, index)
        if effect.do not in allowed:
            message = Technical(
                Message("{verb} does nothing here. These work: {verbs}.", verb=effect.do, verbs=list(allowed)),
                Message("This effect does nothing here. Choose another."),
            )
            yield Problem(message, (*here, "do"))
        else:
            yield from _number_problems(effect, here, standing)
            lasting = Known(dice=False, target=effect.do in AGAINST_SOMEONE)
            yield from _effects_formula_problems(effect, lasting if standing else known, here)
        if effect.do in NAMED and effect.name is None:
            yield Problem(Message("This effect needs a name: of a counter, an NPC or a condition."), (*here, "name"))
        elif effect.name is not None and effect.do not in (*NAMED, "cure"):
            yield Problem(Message("This effect takes no name."), (*here, "name"))
        elif effect.do == "counter" and variable_named(effect.name or "").word:
            yield Problem(Message("That is no counter. Choose the effect that changes it."), (*here, "name"))
        elif effect.do == "counter" and (fault := fault_of_name(effect.name or "", ())):
            yield Problem(fault, (*here, "name"))
        if (effect.do == "condition") != (effect.condition is not None):
            yield Problem(
                Technical(
                    Message('do = "condition" and a condition table go together.'),
                    Message("A lasting condition needs its name, and no other effect takes one."),
                ),
                here,
            )
        elif effect.condition and not standing:
            yield from _condition_problems(effect.condition, (*here, "condition"))


def _effects_formula_problems(effect: Effect, known: Known, path: Path) -> Iterator[Problem]:
    yield from formula_problems(effect.add, known, (*path, "add"))
    yield from formula_problems(effect.to, known, (*path, "to"))
    yield from requirement_problems(effect.needs, known, (*path, "needs"))
    if effect.do in ON_THE_SHEET and (effect.needs or isinstance(effect.add, str)):
        yield Problem(Message("A change to speed or maximum HP is a plain number, and always holds."), path)
    if effect.round_up and effect.percent is None:
        yield Problem(Message("Only a percentage is rounded."), (*path, "round_up"))


def _condition_problems(condition: Condition, path: Path) -> Iterator[Problem]:
    yield from effect_problems(condition.effects, STANDING, (*path, "effects"), standing=True)
    if condition.lasts and condition.unit == "checks" and not any(each.do in ON_A_CHECK for each in condition.effects):
        message = Message("This changes no check, so it would never run out. Count rounds or phases.")
        yield Problem(message, (*path, "unit"))


def _number_problems(effect: Effect, path: Path, standing: bool) -> Iterator[Problem]:
    has_number = bool(effect.add or effect.roll) or effect.to is not None or effect.percent is not None
    yield from dice_problems(effect.roll, (*path, "roll"), signed=True)
    if effect.do in WITHOUT_A_NUMBER and has_number:
        yield Problem(
            Technical(Message("{verb} takes no number.", verb=effect.do), Message("This effect takes no number.")), path
        )
    elif effect.do not in (*WITHOUT_A_NUMBER, "summon") and not has_number:
        yield Problem(
            Technical(
                Message("{verb} needs add, to or roll.", verb=effect.do),
                Message("This effect needs a number, or dice."),
            ),
            path,
        )
    elif effect.do in ONLY_ADDED and (effect.to is not None or effect.percent is not None):
        yield Problem(
            Technical(
                Message("{verb} takes add, not to or percent.", verb=effect.do),
                Message("This effect can only change a value by an amount."),
            ),
            (*path, "to"),
        )
    elif effect.do == "summon" and isinstance(effect.add, int) and effect.add < 0:
        yield Problem(Message("This must be at least {bound}.", bound=1), (*path, "add"))
    elif effect.do == "heal" and isinstance(effect.add, int) and effect.add < 0 and not effect.roll:
        yield Problem(
            Technical(
                Message("heal cannot take HP away. Use hp."),
                Message("Healing cannot take HP away. Choose the effect that changes HP."),
            ),
            (*path, "add"),
        )
    if standing and effect.roll:
        yield Problem(Message("A passive or a condition rolls no dice."), (*path, "roll"))
    if not standing and effect.of:
        yield Problem(Message("Here, of belongs in the skill's when."), (*path, "of"))
    if not standing and effect.style:
        yield Problem(Message("Here, the style belongs among the skill's conditions."), (*path, "style"))


def never_offered(shelf: Shelf, options: RoomOptions, path: Path) -> Iterator[Problem]:
    """Skills whose conditions can never hold together. Content that is already in play is not judged again."""
    for place, skill in _skills_on(shelf, path):
        if reason := _why_never(skill, options):
            message = Message("{skill} could never be used. {reason}", skill=skill.name, reason=reason)
            yield Problem(message, (*place, "when"))


def unknown_summons(shelf: Shelf, library: Library, path: Path) -> Iterator[Problem]:
    """Listed skills that summon an NPC which the library lacks. A sheet's own may be for another room."""
    for index, skill in enumerate(shelf.skills):
        for place, effect in enumerate(skill.effects):
            if effect.do == "summon" and effect.name and not find(library.npcs, effect.name):
                yield Problem(not_found(effect.name, library.npcs), (*path, "skills", index, "effects", place, "name"))


def _skills_on(shelf: Shelf, path: Path) -> Iterator[tuple[Path, Skill]]:
    for index, skill in enumerate(shelf.skills):
        yield (*path, "skills", index), skill
    for field, sheets in (("characters", shelf.characters), ("npcs", shelf.npcs)):
        for index, sheet in enumerate(sheets):
            entries = sheet.entries().items()
            yield from (((*path, field, index, *at), each) for at, each in entries if isinstance(each, Skill))


def _why_never(skill: Skill, options: RoomOptions) -> Message | None:
    when = skill.when
    answers_its_own_fall = "hurt" in skill.trigger and when.against not in ("enemy", "other")
    if options.knockout and skill.is_for_no_hp and not answers_its_own_fall:
        return Technical(
            Message(
                "At 0 HP its holder is out, and can only answer that very blow:"
                ' make it a support skill for after damage (trigger = "hurt") that is aimed at oneself.'
            ),
            Message(
                "At 0 HP its holder is out, and can only answer that very blow:"
                " make it a support skill for after damage that is aimed at oneself."
            ),
        )
    if not skill.trigger or set(skill.trigger) & set(OF_A_ROUND):
        return None
    if when.against and set(when.of) == {"check"}:
        return Message("A check that the GM calls is aimed at nobody.")
    may_be_a_dodge = "rolled" in skill.trigger and (not when.of or "dodge" in when.of)
    if skill.aim == "attacker" and when.whose == "self" and not may_be_a_dodge:
        return Message("It answers only what its holder does, so there is no attacker for it to aim at.")
    return None
