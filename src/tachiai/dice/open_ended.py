"""nUm: a die that reaches a threshold is rolled again and added to, for as long as it keeps reaching it (dice-2)."""

from tachiai.dice.parser import FormulaParser
from tachiai.dice.pools import PoolRoll, PoolTerm, counting, read_pool
from tachiai.dice.results import Result, Rollable, answered, listed, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message

BAD_THRESHOLD = Message("An open-ended roll needs a threshold of 2 or more, as in 2U6[6]")


class OpenEnded(PoolRoll, frozen=True):
    threshold: int
    modifier: int

    @property
    def bonus(self) -> str:
        return f"{self.modifier:+d}" if self.modifier else ""

    @property
    def heading(self) -> str:
        return f"({self.pool.name}[{self.threshold}]{self.bonus}{self.target or ''})"

    def answer(self, source: DiceSource) -> Result:
        runs = [run for term in self.pool.terms for run in self.runs_of(term, source)]
        shown = ",".join(f"{sum(run)}[{listed(run)}]" if len(run) > 1 else listed(run) for run in runs)
        steps = (self.heading, shown + self.bonus)
        scores = [sum(run) + self.modifier for run in runs]
        if self.target:
            return counting(steps, scores, self.target)
        total = sum(map(sum, runs)) + self.modifier
        return answered(steps, Message("{highest}/{total} (highest/total)", highest=max(scores), total=total), total)

    def runs_of(self, term: PoolTerm, source: DiceSource) -> list[list[int]]:
        """Each die's run of rolls, one after another. Every unfinished run needs a die, so none is drawn in vain."""
        ended: list[list[int]] = []
        run: list[int] = []
        while len(ended) < term.count:
            for value in source.draw(term.count - len(ended), term.sides):
                run.append(value)
                if value < self.threshold:
                    ended.append(run)
                    run = []
        return ended


def read_open_ended(parser: FormulaParser) -> Rollable:
    pool = read_pool(parser, "U")
    threshold = None
    if parser.take(("[",)):
        threshold = parser.fixed_expression()
        parser.expect("]")
    modifier = parser.modifier()
    target = parser.target()
    if threshold is None and parser.take(("@",)):
        threshold = parser.fixed_expression()
    parser.finish()
    action = OpenEnded(pool, target, threshold or 0, modifier)
    return action if action.threshold > 1 else refusal(BAD_THRESHOLD, action.heading)
