"""Arithmetic on whole numbers and dice (dice-1). Each part gives its value, and its working with the dice shown."""

import operator
from collections.abc import Callable, Sequence

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.results import listed
from tachiai.dice.source import DiceSource

D66 = 66
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}


class Criterion(Struct, frozen=True):
    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"


class Constant(Struct, frozen=True):
    value: int

    def work(self, source: DiceSource) -> tuple[int, str]:
        return self.value, str(self.value)

    def __str__(self) -> str:
        return str(self.value)


class Selection(Struct, frozen=True):
    """Keep or drop so many of the highest or lowest dice."""

    kind: str
    count: int

    def kept(self, ascending: Sequence[int]) -> Sequence[int]:
        ordered = ascending[::-1] if self.kind in ("KH", "DH") else ascending
        return ordered[: self.count] if self.kind in ("KH", "KL") else ordered[self.count :]

    def __str__(self) -> str:
        return f"{self.kind}{self.count}"


class DiceTerm(Struct, frozen=True):
    count: int
    sides: int
    selection: Selection | None = None

    @property
    def draws(self) -> int:
        return self.count * 2 if self.sides == D66 else self.count

    def work(self, source: DiceSource) -> tuple[int, str]:
        if self.sides == D66:
            digits = source.draw(self.draws, 6)
            values: Sequence[int] = [10 * tens + ones for tens, ones in zip(digits[::2], digits[1::2], strict=True)]
        else:
            values = source.draw(self.count, self.sides)
        if self.selection:
            values = sorted(values)
        total = sum(self.selection.kept(values) if self.selection else values)
        return total, f"{total}[{listed(values)}]"

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}{self.selection or ''}"


class Negated(Struct, frozen=True):
    inner: "Expression"

    def work(self, source: DiceSource) -> tuple[int, str]:
        value, working = self.inner.work(source)
        return -value, f"-{working}"

    def __str__(self) -> str:
        return f"-{self.inner}"


class Bracketed(Struct, frozen=True):
    inner: "Expression"

    def work(self, source: DiceSource) -> tuple[int, str]:
        value, working = self.inner.work(source)
        return value, f"({working})"

    def __str__(self) -> str:
        return f"({self.inner})"


class Operation(Struct, frozen=True):
    sign: str
    operand: "Expression"
    rounding: str = ""


class Operations(Struct, frozen=True):
    """Operations of one precedence, from left to right. It is flat, so that a long sum needs no deep recursion."""

    first: "Expression"
    links: tuple[Operation, ...]

    def work(self, source: DiceSource) -> tuple[int, str]:
        total, working = self.first.work(source)
        for link in self.links:
            value, shown = link.operand.work(source)
            total = divide(total, value, link.rounding) if link.sign == "/" else OPERATIONS[link.sign](total, value)
            working += f"{link.sign}{shown}{link.rounding}"
        return total, working

    def __str__(self) -> str:
        return str(self.first) + "".join([f"{link.sign}{link.operand}{link.rounding}" for link in self.links])


Expression = Constant | DiceTerm | Negated | Bracketed | Operations
OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def divide(dividend: int, divisor: int, rounding: str) -> int:
    """U rounds up, R to the nearest with a half going away from zero, and F or nothing rounds down."""
    if divisor == 0:
        raise limits.past(limits.DIVISION_BY_ZERO)
    if rounding == "U":
        return -(-dividend // divisor)
    if rounding == "R":
        size = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
        return size if (dividend < 0) == (divisor < 0) else -size
    return dividend // divisor
