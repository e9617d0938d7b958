"""Commands that come to one number: sums (dice-1), D66 and calculations (dice-2)."""

from msgspec import Struct

from tachiai.dice.expressions import Bracketed, Criterion, DiceTerm, Expression
from tachiai.dice.parser import FormulaParser, NotACommandError
from tachiai.dice.results import FixedAnswer, Result, answered, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message

SUCCESS = Message("dice::Success")
FAILURE = Message("dice::Failure")
NOT_CALCULATED = Message("This cannot be worked out, because it divides by zero")


class Sum(Struct, frozen=True):
    heading: str
    expression: Expression
    target: Criterion | None
    least_draws: int

    def answer(self, source: DiceSource) -> Result:
        total, working = self.expression.work(source)
        steps = (self.heading, str(total)) if self.is_one_die() else (self.heading, working, str(total))
        if self.target is None:
            return answered(steps, total=total)
        success = self.target.holds(total)
        return answered(steps, SUCCESS if success else FAILURE, total, success)

    def is_one_die(self) -> bool:
        return isinstance(self.expression, DiceTerm) and self.expression.count == 1 and not self.expression.selection


def read_sum(parser: FormulaParser) -> Sum:
    expression, sign = parser.expression(), parser.comparison()
    target = None if not sign or parser.take(("?",)) else Criterion(sign, parser.fixed_expression())
    if not parser.dice:
        raise NotACommandError
    parser.finish()
    aim = target or (f"{sign}?" if sign else "")
    return Sum(f"({expression}{aim})", expression, target, sum(dice.draws for dice in parser.dice))


def read_amount(formula: str) -> Sum:
    """A sum that has no target, and need have no dice."""
    parser = FormulaParser(formula)
    expression = parser.expression()
    parser.finish()
    return Sum(f"({expression})", expression, None, sum(dice.draws for dice in parser.dice))


class TwoDigits(Struct, frozen=True):
    """D66. A and S put the smaller die first, D the larger, and N or nothing leaves them as they fell."""

    order: str
    least_draws: int = 2

    def answer(self, source: DiceSource) -> Result:
        digits = source.draw(2, 6)
        tens, ones = digits if self.order in ("", "N") else sorted(digits, reverse=self.order == "D")
        return answered((f"(D66{self.order})", f"{tens}{ones}"), total=10 * tens + ones)


def read_calculation(parser: FormulaParser) -> FixedAnswer:
    expression = parser.expression()
    value = parser.value_of(expression, dice_before=0)
    parser.expect_end()
    heading = f"c{parser.formula}" if isinstance(expression, Bracketed) else f"c({parser.formula})"
    if parser.fault:
        return refusal(NOT_CALCULATED, heading)
    return FixedAnswer(answered((heading, str(value)), total=value))
