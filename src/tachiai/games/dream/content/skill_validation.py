"""What makes a skill unplayable, in any room."""

from collections.abc import Iterator

from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.games.dream.content.effect_validation import effect_problems
from tachiai.games.dream.content.formula_validation import Known, cost_problems, formula_problems, requirement_problems
from tachiai.games.dream.content.skills import (
    ALWAYS,
    OF_A_ROUND,
    Skill,
    Trigger,
)
from tachiai.games.dream.content.target_validation import target_problems
from tachiai.games.dream.content.values import Path, dice_problems
from tachiai.games.dream.content.verbs import (
    AGAINST_SOMEONE,
    ANSWERS,
    HOLDER_ONLY,
    ON_A_CHARACTER,
    ON_THE_SHEET,
    STANDING,
)
from tachiai.text import Message, Technical


def skill_problems(skill: Skill, path: Path) -> Iterator[Problem]:
    yield from dice_problems(skill.dice, (*path, "dice"))
    yield from target_problems(skill, path)
    yield from _skills_formula_problems(skill, path)
    if skill.timing == "support" and not (skill.trigger or skill.is_for_the_gm):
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
