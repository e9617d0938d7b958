"""Reading the arithmetic that most commands are made of.

    expression = product {("+" | "-") product}
    product    = signed {"*" signed | "/" signed ["U" | "C" | "R" | "F"]}
    signed     = {"+" | "-"} term
    term       = atom | atom "D" [atom] [selection] | "D" atom [selection]
    selection  = ("KH" | "KL" | "DH" | "DL") [atom] | "MAX" | "MIN"
    atom       = number | "(" expression ")"

Dice cannot stand inside a count, a number of sides or a target.
"""

import re
from collections.abc import Container

from tachiai.dice import limits
from tachiai.dice.expressions import (
    COMPARISONS,
    Bracketed,
    Constant,
    Criterion,
    DiceTerm,
    Expression,
    Negated,
    Operation,
    Operations,
    Selection,
)
from tachiai.dice.limits import DiceError
from tachiai.dice.source import DiceSource
from tachiai.text import Message

TOKEN = re.compile(r"[0-9]+|[<>=!]=|<>|=[<>]|[KD][HL]|MAX|MIN|T[YZ]|.")
SYNONYMS = {"==": "=", "!=": "<>", "=>": ">=", "=<": "<="}
EXTREMES = {"MAX": Selection("KH", 1), "MIN": Selection("KL", 1)}
IMPLIED_SIDES = 6
END = ""


class NotACommandError(Exception):
    """The text is only chat."""


class FormulaParser:
    def __init__(self, formula: str) -> None:
        self.formula = formula
        self.tokens: list[str] = [*TOKEN.findall(formula), END]
        self.place = 0
        self.depth = 0
        self.dice: list[DiceTerm] = []
        # A broken limit waits until the whole text has proved to be a command: mere chat is never an error.
        self.fault: Message | None = None

    def take(self, wanted: Container[str]) -> str:
        """The next token if it is one of those wanted, and otherwise nothing."""
        token = self.tokens[self.place]
        if token not in wanted:
            return ""
        self.place += 1
        return token

    def expect(self, token: str) -> None:
        if not self.take((token,)):
            raise NotACommandError

    def at_atom(self) -> bool:
        token = self.tokens[self.place]
        return token == "(" or token.isdigit()

    def require(self, within_limit: bool, fault: Message) -> None:
        if not within_limit:
            self.fault = self.fault or fault

    def require_rollable(self, count: int, sides: int) -> None:
        self.require(0 <= count <= limits.MAX_DICE, limits.DICE)
        self.require(1 <= sides <= limits.MAX_SIDES, limits.SIDES)

    def expect_end(self) -> None:
        if self.tokens[self.place] != END:
            raise NotACommandError

    def finish(self) -> None:
        self.expect_end()
        if self.fault:
            raise limits.past(self.fault)

    def comparison(self) -> str:
        synonym = self.take(SYNONYMS)
        return SYNONYMS[synonym] if synonym else self.take(COMPARISONS)

    def target(self) -> Criterion | None:
        sign = self.comparison()
        return Criterion(sign, self.fixed_expression()) if sign else None

    def modifier(self) -> int:
        """What is added or taken away next. `-7/2` takes away 3, as it would at the end of a sum."""
        rolled = len(self.dice)
        return self.value_of(self.added_to(Constant(0)), rolled)

    def fixed_expression(self) -> int:
        rolled = len(self.dice)
        return self.value_of(self.expression(), rolled)

    def fixed_atom(self) -> int:
        rolled = len(self.dice)
        return self.value_of(self.atom(), rolled)

    def value_of(self, expression: Expression, dice_before: int) -> int:
        """The value of what has just been read, which must have added no dice."""
        if len(self.dice) > dice_before:
            raise NotACommandError
        if isinstance(expression, Constant):
            return expression.value
        try:
            return expression.work(DiceSource((), None, None))[0]
        except DiceError as error:
            self.require(False, error.message)
            return 1

    def expression(self) -> Expression:
        return self.added_to(self.product())

    def added_to(self, first: Expression) -> Expression:
        links = []
        while sign := self.take(("+", "-")):
            operand = self.product()
            if isinstance(operand, Negated):
                sign, operand = "+" if sign == "-" else "-", operand.inner
            links.append(Operation(sign, operand))
        return Operations(first, tuple(links)) if links else first

    def product(self) -> Expression:
        first, links = self.signed(), []
        while sign := self.take(("*", "/")):
            rolled, operand = len(self.dice), self.signed()
            if sign == "/" and len(self.dice) == rolled:
                self.require(self.value_of(operand, rolled) != 0, limits.DIVISION_BY_ZERO)
            rounding = self.take(("U", "C", "R", "F")) if sign == "/" else ""
            links.append(Operation(sign, operand, "U" if rounding == "C" else rounding))
        return Operations(first, tuple(links)) if links else first

    def signed(self) -> Expression:
        negative = False
        while sign := self.take(("+", "-")):
            negative ^= sign == "-"
        return Negated(self.term()) if negative else self.term()

    def term(self) -> Expression:
        if self.take(("D",)):
            count, sides = 1, self.fixed_atom()
        else:
            rolled, atom = len(self.dice), self.atom()
            if not self.take(("D",)):
                return atom
            count = self.value_of(atom, rolled)
            sides = self.fixed_atom() if self.at_atom() else IMPLIED_SIDES
        self.require_rollable(count, sides)
        dice = DiceTerm(count, sides, self.selection())
        self.dice.append(dice)
        return dice

    def selection(self) -> Selection | None:
        if kind := self.take(("KH", "KL", "DH", "DL")):
            count = self.fixed_atom() if self.at_atom() else 1
            self.require(count >= 0, limits.NEGATIVE_SELECTION)
            return Selection(kind, count)
        return EXTREMES.get(self.take(EXTREMES))

    def atom(self) -> Expression:
        token = self.tokens[self.place]
        if token.isdigit():
            self.place += 1
            return Constant(int(token))
        self.expect("(")
        self.depth += 1
        if self.depth > limits.MAX_NESTING:
            raise limits.past(limits.NESTING)
        inner = self.expression()
        self.expect(")")
        self.depth -= 1
        return Bracketed(inner)
