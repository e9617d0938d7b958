"""What makes an effect unplayable: mostly a place where it would silently do nothing."""

from collections.abc import Collection, Iterator

from tachiai.core.errors import Problem
from tachiai.games.dream.content.counter_validation import fault_of_name
from tachiai.games.dream.content.formula_validation import Known, formula_problems, requirement_problems
from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.skills import (
    Condition,
    Effect,
)
from tachiai.games.dream.content.values import Path, dice_problems
from tachiai.games.dream.content.verbs import (
    AGAINST_SOMEONE,
    NAMED,
    ON_A_CHECK,
    ON_THE_SHEET,
    ONLY_ADDED,
    STANDING,
    WITHOUT_A_NUMBER,
)
from tachiai.text import Message, Technical

IN_PLAY = Known()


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
