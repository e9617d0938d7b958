"""What is wrong with a formula, a requirement or a cost, where it stands (dream-28, dream-29, dream-32)."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tachiai.core.errors import Problem
from tachiai.core.names import plain
from tachiai.games.dream.content.formulas import WORDS, FormulaError, rolls_dice, variable_named, variables_in
from tachiai.games.dream.content.requirements import Cost, Requirement, is_of_the_target
from tachiai.games.dream.content.values import Path
from tachiai.text import Message

NO_TARGET = Message("There is no target here to read. Only checks and damage have one.")


class Known(Struct, frozen=True):
    """What a formula can be worked out from, where it stands."""

    dice: bool = True
    target: bool = True
    damage: bool = False


def formula_problems(value: int | str | None, known: Known, path: Path) -> Iterator[Problem]:
    try:
        variables = variables_in(value)
    except FormulaError as error:
        yield Problem(error.message, path)
        return
    if not known.dice and rolls_dice(value):
        yield Problem(Message("No dice are rolled here, since this is worked out again and again."), path)
    if not known.target and any(map(is_of_the_target, variables)):
        yield Problem(NO_TARGET, path)
    if not known.damage and any(each.word == "damage" for each in variables):
        message = Message(
            "The damage is known only to an attack's effects, and to a support skill that answers damage."
        )
        yield Problem(message, path)


def requirement_problems(needs: tuple[Requirement, ...], known: Known, path: Path) -> Iterator[Problem]:
    for index, need in enumerate(needs):
        here = (*path, index)
        for key, value in zip(("value", "at_least", "at_most"), need.values, strict=True):
            yield from formula_problems(value, known, (*here, key))
        if need.who == "target" and not known.target:
            yield Problem(NO_TARGET, (*here, "who"))
        if fault := _fault_in(need):
            yield Problem(fault, here)


def _fault_in(need: Requirement) -> Message | None:
    if sum(part is not None for part in (need.value, need.has, need.happened)) != 1:
        return Message("A requirement is about just one thing: a value, a condition, or something that has happened.")
    if (need.value is None) != (need.at_least is None and need.at_most is None):
        return Message("A value and its least or its most go together.")
    if isinstance(need.at_least, int) and isinstance(need.at_most, int) and need.at_least > need.at_most:
        return Message("The least is more than the most.")
    if need.happened is None and need.during != "battle":
        return Message("Only something that has happened has a time.")
    return None


def cost_problems(costs: tuple[Cost, ...], known: Known, path: Path) -> Iterator[Problem]:
    paid = [WORDS.get(plain(cost.pay), plain(cost.pay)) for cost in costs]
    for index, cost in enumerate(costs):
        yield from formula_problems(cost.amount, replace(known, dice=False, target=False), (*path, index, "amount"))
        if variable_named(cost.pay).word not in (None, "hp", "clovers"):
            yield Problem(Message("A cost is paid in a counter, an item, HP or clovers."), (*path, index, "pay"))
        elif paid[index] in paid[:index]:
            yield Problem(Message("This is paid twice. Add the amounts together."), (*path, index, "pay"))
