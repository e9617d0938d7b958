"""nRm: each die that meets a condition earns one more die, and the successes among them all are counted (dice-2)."""

from collections import deque
from collections.abc import Sequence
from itertools import chain

from tachiai.dice.expressions import Criterion
from tachiai.dice.parser import FormulaParser
from tachiai.dice.pools import PoolRoll, PoolTerm, counting, read_pool
from tachiai.dice.results import Result, Rollable, listed, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message

BAD_CONDITION = Message("The condition is wrong. Say which dice earn another, as in 2R6>=5 or 2R6[5].")


class Rerolls(PoolRoll, frozen=True):
    again: Criterion

    def answer(self, source: DiceSource) -> Result:
        waiting = deque(self.pool.terms)
        throws: list[Sequence[int]] = []
        while waiting:
            term = waiting.popleft()
            throws.append(source.draw(term.count, term.sides))
            if earned := sum(map(self.again.holds, throws[-1])):
                waiting.append(PoolTerm(earned, term.sides))
        again = self.again.number if self.target and self.target.sign == self.again.sign else self.again
        steps = (f"({self.pool.name}[{again}]{self.target or ''})", " + ".join(map(listed, throws)))
        return counting(steps, chain.from_iterable(throws), self.target)


def read_rerolls(parser: FormulaParser) -> Rollable:
    pool = read_pool(parser, "R")
    sign, number = "", None
    if parser.take(("[",)):
        sign, number = parser.comparison(), parser.fixed_expression()
        parser.expect("]")
    target = parser.target()
    if number is None and parser.take(("@",)):
        sign, number = parser.comparison(), parser.fixed_expression()
    parser.finish()
    again = target if number is None else Criterion(sign or (target.sign if target else ">="), number)
    if again is None or any(always_holds(again, term.sides) for term in pool.terms):
        return refusal(BAD_CONDITION, parser.formula)
    return Rerolls(pool, target, again)


def always_holds(condition: Criterion, sides: int) -> bool:
    if condition.sign == "<>":
        return not 1 <= condition.number <= sides
    return condition.holds(1) and condition.holds(sides)
