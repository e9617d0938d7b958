"""Random tables, which BCDice calls original tables: a name, the dice, and a result for each roll (dice-7)."""

import re
from collections.abc import Sequence

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.formulas import TWO_DIGITS, plain
from tachiai.dice.results import Result
from tachiai.dice.source import DiceSource
from tachiai.dice.sums import TwoDigits
from tachiai.text import Name, render

SUMMED = re.compile(r"([0-9]{1,5})D([0-9]{1,5})")
FACES = range(1, 7)


class SummedDice(Struct, frozen=True):
    count: int
    sides: int

    @property
    def least_draws(self) -> int:
        return self.count


TableDice = SummedDice | TwoDigits


def read_table_dice(word: str) -> TableDice | None:
    """The dice that a table's second line names: nDm, or D66 in one of its orders."""
    formula = plain(word.strip())
    if found := TWO_DIGITS.fullmatch(formula):
        return TwoDigits(found[1])
    if found := SUMMED.fullmatch(formula):
        count, sides = int(found[1]), int(found[2])
        if 1 <= count <= limits.MAX_DICE and sides >= 1 and count * sides <= limits.MAX_TABLE_ROLL:
            return SummedDice(count, sides)
    return None


def possible_rolls(dice: TableDice) -> Sequence[int]:
    """All that the dice can give, from the lowest."""
    if isinstance(dice, SummedDice):
        return range(dice.count, dice.count * dice.sides + 1)
    pairs = [(tens, ones) for tens in FACES for ones in FACES]
    if dice.order in ("A", "S"):
        pairs = [(tens, ones) for tens, ones in pairs if tens <= ones]
    elif dice.order == "D":
        pairs = [(tens, ones) for tens, ones in pairs if tens >= ones]
    return [10 * tens + ones for tens, ones in pairs]


class TableRow(Struct, frozen=True):
    """The result of each roll from `first` to `last`."""

    first: int
    last: int
    result: str


class TableRoll(Struct, frozen=True):
    """A table whose rows have been checked, so that every roll has just one."""

    name: Name
    dice: TableDice
    rows: tuple[TableRow, ...]

    @property
    def least_draws(self) -> int:
        return self.dice.least_draws

    def answer(self, source: DiceSource) -> Result:
        dice = self.dice
        roll = sum(source.draw(dice.count, dice.sides)) if isinstance(dice, SummedDice) else dice.answer(source).total
        assert roll is not None
        result = next(row.result for row in self.rows if row.first <= roll <= row.last)
        japanese, english = render(self.name, "ja"), render(self.name, "en")
        return Result(f"{japanese}({roll}) ＞ {result}", f"{english}({roll}) → {result}", total=roll)
