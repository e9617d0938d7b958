"""Formulas, such as `1D6+1` or `target.hp/2`: arithmetic on dice, stats and counters, and nothing else (dream-28)."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tachiai.core.names import plain
from tachiai.games.dream.content.values import BAD_DICE, LARGEST, Amount, Dice, Number, dice_in
from tachiai.text import Message, Technical
from tachiai.text.spelling import closest, narrow

Formula = Annotated[str, Meta(min_length=1, max_length=100)]
Value = Number | Formula
Size = Amount | Formula
"""A value that is never below 0."""

Who = Literal["self", "target"]
Word = Literal["hp", "max_hp", "speed", "depth", "clovers", "allies", "enemies", "damage", "distance", "round"]
Operator = Literal["+", "-", "*", "/", "/U", "min", "max"]
"""`/` rounds down, and `/U` up."""

SPELLINGS: dict[Word, tuple[str, ...]] = {
    "hp": ("HP",),
    "max_hp": ("max_hp", "最大HP", "maxHP"),
    "speed": ("speed", "速度点", "速度"),
    "depth": ("depth", "深度"),
    "clovers": ("clovers", "クローバー", "四つ葉のクローバー"),
    "allies": ("allies", "味方の数"),
    "enemies": ("enemies", "敵の数"),
    "damage": ("damage", "ダメージ", "与えたダメージ", "受けたダメージ", "dealt"),
    "distance": ("distance", "距離"),
    "round": ("round", "ラウンド", "ラウンド数"),
}
WORDS = {plain(spelling): word for word, spellings in SPELLINGS.items() for spelling in spellings}
ON_A_SHEET: tuple[Word, ...] = ("hp", "max_hp", "speed", "depth", "clovers")
OWNERS: dict[str, Who] = {
    **dict.fromkeys(("self.", "自分の", "自身の"), "self"),
    **dict.fromkeys(("target.", "対象の", "相手の"), "target"),
}
SIGNS = dict(zip("×÷−‐–ーｰ", "*/-----", strict=True))
# The long-vowel mark that a Japanese keyboard gives for a minus is part of a word when it follows kana.
# A name in braces is matched too, so that what looks like a sign in it is left alone.
TYPED_SIGN = re.compile(r"\{[^{}]+\}|[×÷−‐–]|(?<![ぁ-ヿｦ-ﾟ])[ーｰ]")
TOKEN = re.compile(r"\{[^{}]+\}|[0-9]*[dD][0-9]+|[0-9]+|[-+*/(),]|[^-+*/(),{}\s]+|\S")
UNREADABLE = Message("Write a number, or a formula such as 1D6+1, speed*2 or {example}-1.", example="{気力}")
UNKNOWN_WORD = Message("This formula has a word that it cannot read. A counter's name goes in curly brackets.")


class FormulaError(ValueError):
    def __init__(self, message: Message) -> None:
        self.message = message


class Variable(Struct, frozen=True):
    """A word such as `speed` or, with no `word`, a counter or an item."""

    word: Word | None
    counter: str = ""
    who: Who | None = None
    """None is whoever the formula is about: a skill's user, or the `who` of a requirement."""


class Operation(Struct, frozen=True):
    operator: Operator
    left: "Term"
    right: "Term"


Term = int | Dice | Variable | Operation


def term_of(value: int | str) -> Term:
    """Raises FormulaError."""
    return value if isinstance(value, int) else _read(value)


def variable_named(name: str, who: Who | None = None) -> Variable:
    """What a name in braces, or the name in a cost, stands for. As in chat, `HP` is the stat and no counter."""
    word = WORDS.get(plain(name))
    return Variable(word, who=who) if word in ON_A_SHEET else Variable(None, name.strip(), who)


def _as_ascii(found: re.Match[str]) -> str:
    return SIGNS.get(found[0], found[0])


@lru_cache(maxsize=4096)
def _read(text: str) -> Term:
    reader = _Reader(TOKEN.findall(TYPED_SIGN.sub(_as_ascii, narrow(text))))
    term = reader.sum()
    if reader.tokens:
        raise FormulaError(UNREADABLE)
    return term


class _Reader(Struct):
    tokens: list[str]

    def take(self, *wanted: str) -> str | None:
        return self.tokens.pop(0).lower() if self.tokens and self.tokens[0].lower() in wanted else None

    def expect(self, wanted: str) -> None:
        if not self.take(wanted):
            raise FormulaError(UNREADABLE)

    def sum(self) -> Term:
        term = Operation("-", 0, self.product()) if self.take("+", "-") == "-" else self.product()
        while sign := self.take("+", "-"):
            term = Operation("+" if sign == "+" else "-", term, self.product())
        return term

    def product(self) -> Term:
        term = self.factor()
        while sign := self.take("*", "/"):
            right = self.factor()
            if sign == "/" and right == 0:
                raise FormulaError(Message("A formula cannot divide by 0."))
            term = Operation("*" if sign == "*" else "/U" if self.take("u", "c") else "/", term, right)
        return term

    def factor(self) -> Term:
        if self.take("("):
            inner = self.sum()
            self.expect(")")
            return inner
        if function := self.take("min", "max"):
            self.expect("(")
            left = self.sum()
            self.expect(",")
            right = self.sum()
            self.expect(")")
            return Operation("min" if function == "min" else "max", left, right)
        if not self.tokens or self.tokens[0] in "+-*/),{}":
            raise FormulaError(UNREADABLE)
        token = self.tokens.pop(0)
        return _number(token) if re.fullmatch("[0-9]*[dD]?[0-9]+", token) else self.variable(token)

    def variable(self, token: str) -> Variable:
        owner = next((each for each in OWNERS if token.lower().startswith(each)), "")
        name = token[len(owner) :] or (self.tokens.pop(0) if self.tokens else token)
        if name.startswith("{") and name[1:-1].strip():
            return variable_named(name[1:-1], OWNERS.get(owner))
        if word := WORDS.get(plain(name)):
            return Variable(word, who=OWNERS.get(owner))
        if meant := closest(name, (spelling for spellings in SPELLINGS.values() for spelling in spellings)):
            raise FormulaError(Message("A formula has no word {name}; did you mean {meant}?", name=name, meant=meant))
        braced = "{" + name + "}"
        message = Message("A formula has no word {name}. Write a counter as {braced}.", name=name, braced=braced)
        raise FormulaError(Technical(message, UNKNOWN_WORD))


def _number(token: str) -> int | Dice:
    if not token.isdecimal():
        try:
            return dice_in(token if token[0].isdecimal() else f"1{token}")
        except ValueError:
            raise FormulaError(BAD_DICE) from None
    if int(token) > LARGEST:
        raise FormulaError(Message("A number in a formula is at most {limit}.", limit=LARGEST))
    return int(token)


def leaves(term: Term) -> Iterator[int | Dice | Variable]:
    if isinstance(term, Operation):
        yield from leaves(term.left)
        yield from leaves(term.right)
    else:
        yield term


def variables_in(*values: int | str | None) -> list[Variable]:
    terms = (term_of(value) for value in values if isinstance(value, str))
    return [leaf for term in terms for leaf in leaves(term) if isinstance(leaf, Variable)]


def rolls_dice(*values: int | str | None) -> bool:
    return any(isinstance(leaf, Dice) for value in values if isinstance(value, str) for leaf in leaves(term_of(value)))


def evaluate(term: Term, read: Callable[[Dice | Variable], int]) -> int:
    """A formula's value, with its dice and variables read from left to right."""
    if not isinstance(term, Operation):
        return term if isinstance(term, int) else read(term)
    left, right = evaluate(term.left, read), evaluate(term.right, read)
    match term.operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "/" | "/U" if right == 0:
            return 0
        case "/":
            return left // right
        case "/U":
            return -(-left // right)
    return min(left, right) if term.operator == "min" else max(left, right)
