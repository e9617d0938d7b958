"""Numbers and formulas in words: `target.hp/2` is "the target's HP ÷ 2, rounded down"."""

from typing import NamedTuple

from tachiai.games.dream.content.formulas import (
    FormulaError,
    Operation,
    Operator,
    Term,
    Variable,
    Who,
    Word,
    leaves,
    term_of,
)
from tachiai.games.dream.content.values import Dice
from tachiai.games.dream.narration.skill_sentences.parties import Roles
from tachiai.games.dream.narration.words import STAT_NAMES
from tachiai.text import Message, numeral

ON_A_SHEET: dict[Word, Message] = {
    "hp": STAT_NAMES["hp"],
    "max_hp": STAT_NAMES["max_hp"],
    "speed": STAT_NAMES["speed"],
    "depth": STAT_NAMES["depth"],
    "clovers": STAT_NAMES["clovers"],
    "allies": Message("formula::number of allies"),
    "enemies": Message("formula::number of enemies"),
}
SIGNS: dict[Operator, str] = {"+": "+", "-": "−", "*": "×"}


class Amount(NamedTuple):
    """What a change adds or takes away."""

    size: object
    is_loss: bool


def amount(value: int | str, roles: Roles) -> Amount:
    if isinstance(value, int):
        return Amount(abs(value), value < 0)
    match term := _read(value):
        case Operation("-", 0, size):
            return Amount(_set_off(size, roles, "self"), is_loss=True)
    return Amount(value if term is None else _set_off(term, roles, "self"), is_loss=False)


def quantity(value: int | str, roles: Roles, about: Who = "self") -> object:
    """A value where a number would stand. Japanese rulebooks put a formula in brackets there."""
    return value if (term := _read(value)) is None else _set_off(term, roles, about)


def in_words(value: int | str, roles: Roles, about: Who = "self") -> object:
    return value if (term := _read(value)) is None else _worded(term, roles, about)


def variables(*values: int | str | None) -> list[Variable]:
    terms = (term for value in values if value is not None and (term := _read(value)) is not None)
    return [leaf for term in terms for leaf in leaves(term) if isinstance(leaf, Variable)]


def _read(value: int | str) -> Term | None:
    """None for a draft's formula that has a mistake. It is shown as typed, and the editor marks it."""
    try:
        return term_of(value)
    except FormulaError:
        return None


def _set_off(term: Term, roles: Roles, about: Who) -> object:
    words = _worded(term, roles, about)
    return words if isinstance(term, int | Dice) else Message("formula::{formula}", formula=words)


def _worded(term: Term, roles: Roles, about: Who) -> object:
    match term:
        case int():
            return numeral(term)
        case Dice(count, sides):
            return f"{count}D{sides}"
        case Variable():
            return _variable(term, roles, about)
        case Operation():
            return _operation(term, roles, about)


def _variable(variable: Variable, roles: Roles, about: Who) -> Message:
    match variable.word:
        case "damage":
            return roles.damage
        case "distance":
            return Message("the distance to {whom}", whom=roles.target.name)
        case "round":
            return Message("the round's number")
        case word:
            return roles.party(variable.who or about).own(ON_A_SHEET[word] if word else variable.counter)


def _operation(term: Operation, roles: Roles, about: Who) -> Message:
    left, right = _worded(term.left, roles, about), _worded(term.right, roles, about)
    if term.operator == "min":
        return Message("(the lower of {left} and {right})", left=left, right=right)
    if term.operator == "max":
        return Message("(the higher of {left} and {right})", left=left, right=right)
    is_a_sum = term.operator in ("+", "-")
    if _is_a_sum(term.left) and not is_a_sum:
        left = Message("formula::({formula})", formula=left)
    if _is_a_sum(term.right) or (isinstance(term.right, Operation) and not is_a_sum):
        right = Message("formula::({formula})", formula=right)
    if term.operator == "/":
        return Message("{left} ÷ {right} (rounded down)", left=left, right=right)
    if term.operator == "/U":
        return Message("{left} ÷ {right} (rounded up)", left=left, right=right)
    sign = SIGNS[term.operator]
    if (term.operator, term.left) == ("-", 0):
        return Message("formula::−{right}", right=right)
    if any(isinstance(leaf, Variable) for leaf in leaves(term)):
        return Message("formula::{left} {sign} {right}", left=left, sign=sign, right=right)
    return Message("formula::{left}{sign}{right}", left=left, sign=sign, right=right)


def _is_a_sum(term: Term) -> bool:
    return isinstance(term, Operation) and term.operator in ("+", "-")
