"""Dice that are looked at one by one, and not added up: nBm, nTYm and nTZm (dice-2)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.expressions import Criterion
from tachiai.dice.parser import FormulaParser, NotACommandError
from tachiai.dice.results import Result, Rollable, answered, listed, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message

MAX_TALLY_SIDES = 20
TALLY_SIDES = Message("A tallied die has from 1 to {limit} sides", limit=MAX_TALLY_SIDES)


class PoolTerm(Struct, frozen=True):
    count: int
    sides: int


class DicePool(Struct, frozen=True):
    """Terms of one letter joined by plus signs, such as `2B6+1B10`."""

    name: str
    terms: tuple[PoolTerm, ...]
    size: int


def read_pool(parser: FormulaParser, letter: str) -> DicePool:
    terms: list[PoolTerm] = []
    while True:
        start = parser.place
        joined = not terms or parser.take(("+",))
        count = parser.fixed_atom() if joined and parser.at_atom() else None
        if count is None or not parser.take((letter,)):
            # What follows the last term may be a modifier, which begins as a term does.
            parser.place = start
            break
        terms.append(PoolTerm(count, parser.fixed_atom()))
        parser.require_rollable(count, terms[-1].sides)
    if not terms:
        raise NotACommandError
    name = "+".join(f"{term.count}{letter}{term.sides}" for term in terms)
    size = sum(term.count for term in terms)
    parser.require(size > 0, limits.NO_DICE)
    return DicePool(name, tuple(term for term in terms if term.count), size)


class PoolRoll(Struct, frozen=True):
    """A command that rolls a pool. With a target, it counts the dice that meet it."""

    pool: DicePool
    target: Criterion | None

    @property
    def least_draws(self) -> int:
        return self.pool.size


def counting(steps: Sequence[str], values: Iterable[int], target: Criterion | None) -> Result:
    successes = sum(map(target.holds, values)) if target else 0
    return answered(steps, Message("dice::Successes: {count}", count=successes), successes)


class SeparateRoll(PoolRoll, frozen=True):
    def answer(self, source: DiceSource) -> Result:
        values = [value for term in self.pool.terms for value in source.draw(term.count, term.sides)]
        steps = (f"({self.pool.name}{self.target or ''})", listed(values))
        return counting(steps, values, self.target) if self.target else answered(steps)


def read_separate(parser: FormulaParser) -> SeparateRoll:
    action = SeparateRoll(read_pool(parser, "B"), parser.target())
    parser.finish()
    return action


class TallyRoll(PoolRoll, frozen=True):
    with_zeros: bool

    def answer(self, source: DiceSource) -> Result:
        (term,) = self.pool.terms
        values = source.draw(term.count, term.sides)
        times = Counter(values)
        faces = range(1, term.sides + 1) if self.with_zeros else sorted(times)
        tally = ", ".join(f"[{face}]×{times[face]}" for face in faces)
        return answered((f"({self.pool.name})", listed(values), tally))


def read_tally(parser: FormulaParser) -> Rollable:
    count, kind, sides = parser.fixed_atom(), parser.take(("TY", "TZ")), parser.fixed_atom()
    if not kind or count < 1 or sides < 1:
        raise NotACommandError
    parser.require_rollable(count, sides)
    parser.finish()
    pool = DicePool(f"{count}{kind}{sides}", (PoolTerm(count, sides),), count)
    if sides > MAX_TALLY_SIDES:
        return refusal(TALLY_SIDES, f"({pool.name})")
    return TallyRoll(pool, None, with_zeros=kind == "TZ")
