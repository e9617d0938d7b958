"""What a skill or an effect needs, and what a skill costs (dream-29, dream-32)."""

from collections.abc import Callable, Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from tachiai.core.names import plain, spellings
from tachiai.games.dream.content.formulas import Formula, Size, Value, Variable, Who, variables_in
from tachiai.games.dream.content.values import Content, Line
from tachiai.text import Name

Happening = Literal["boosted", "attacked", "hit", "missed", "critical", "dodged", "hurt", "moved", "fell"]
Span = Literal["battle", "round", "last_round", "earlier"]
"""At any time so far, in this round, in the one before it, or at any time before this round."""


class Requirement(Content, frozen=True, kw_only=True):
    """One thing that must be so of a character: it has just one of `value`, `has` and `happened`."""

    who: Who = "self"
    value: Formula | None = None
    at_least: Value | None = None
    at_most: Value | None = None
    has: Line | None = None
    """The name of a lasting condition."""
    happened: Happening | None = None
    during: Span = "battle"
    unless: bool = False
    """It must not be so."""

    @property
    def values(self) -> tuple[int | str | None, ...]:
        return self.value, self.at_least, self.at_most

    @property
    def reads_the_target(self) -> bool:
        return self.who == "target" or any(map(is_of_the_target, variables_in(*self.values)))

    def is_met(self, work_out: Callable[[int | str], float], conditions: Iterable[Name], past: Collection[str]) -> bool:
        """Judge it of a character who has these conditions, and to whom these things have happened `during`."""
        if self.has:
            is_so = any(plain(self.has) in spellings(name) for name in conditions)
        elif self.happened:
            is_so = self.happened in past
        else:
            number = work_out(self.value or 0)
            is_enough = self.at_least is None or number >= work_out(self.at_least)
            is_so = is_enough and (self.at_most is None or number <= work_out(self.at_most))
        return is_so != self.unless


def is_of_the_target(variable: Variable) -> bool:
    return variable.who == "target" or variable.word == "distance"


Requirements = Annotated[tuple[Requirement, ...], Meta(max_length=6)]


class Cost(Content, frozen=True, kw_only=True):
    pay: Line
    """The name of a counter or an item, or `HP` or `clovers`."""
    amount: Size = 1


Costs = Annotated[tuple[Cost, ...], Meta(max_length=4)]
