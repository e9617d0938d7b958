"""nRm: each die that meets a condition earns one more die, and the successes among them all are counted (dice-2)."""

from collections import deque
from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from tachiai.dice.expressions import Condition
from tachiai.dice.parser import Parser
from tachiai.dice.pools import Handful, Pool, counting, read_pool
from tachiai.dice.results import Action, Answer, listed, refusal
from tachiai.dice.source import Cup
from tachiai.text import Message

BAD_CONDITION = Message("The condition is wrong. Say which dice earn another, as in 2R6>=5 or 2R6[5].")


class Rerolls(Struct, frozen=True):
    pool: Pool
    again: Condition
    target: Condition | None

    @property
    def least_draws(self) -> int:
        return self.pool.size

    def answer(self, cup: Cup) -> Answer:
        waiting = deque(self.pool.handfuls)
        throws: list[Sequence[int]] = []
        while waiting:
            handful = waiting.popleft()
            throws.append(cup.draw(handful.count, handful.sides))
            if earned := sum(map(self.again.holds, throws[-1])):
                waiting.append(Handful(earned, handful.sides))
        again = self.again.number if self.target and self.target.sign == self.again.sign else self.again
        steps = (f"({self.pool.name}[{again}]{self.target or ''})", " + ".join(map(listed, throws)))
        return counting(steps, chain.from_iterable(throws), self.target)


def read_rerolls(formula: str) -> Action:
    parser = Parser(formula)
    pool = read_pool(parser, "R")
    sign, number = "", None
    if parser.take(("[",)):
        sign, number = parser.comparison(), parser.fixed_expression()
        parser.expect("]")
    target = parser.target()
    if number is None and parser.take(("@",)):
        sign, number = parser.comparison(), parser.fixed_expression()
    parser.finish()
    again = target if number is None else Condition(sign or (target.sign if target else ">="), number)
    if again is None or any(always_holds(again, handful.sides) for handful in pool.handfuls):
        return refusal(BAD_CONDITION, formula)
    return Rerolls(pool, again, target)


def always_holds(condition: Condition, sides: int) -> bool:
    if condition.sign == "<>":
        return not 1 <= condition.number <= sides
    return condition.holds(1) and condition.holds(sides)
