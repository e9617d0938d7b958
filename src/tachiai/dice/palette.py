"""A character's values in chat: `{HP}`, `:HP-3`, and the palette of saved lines (dice-5)."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from tachiai.core.names import plain as plain_name
from tachiai.dice.commands import Command
from tachiai.dice.formulas import is_readable
from tachiai.dice.limits import DiceError
from tachiai.dice.parser import NotACommandError
from tachiai.dice.results import Result
from tachiai.dice.source import Throw
from tachiai.dice.sums import Sum, read_amount
from tachiai.text import Message
from tachiai.text.spelling import fold

MAX_FILLED = 10_000
MAX_REPLACEMENTS = 1_000
MAX_DEPTH = 20
MAX_VALUE = 999_999_999
VALUE_TOO_LARGE = Message("A character's value can have at most {limit} digits.", limit=len(str(MAX_VALUE)))
TOO_MUCH_FILLING = Message("The values in braces make this line too long, or refer to each other too deeply.")

REFERENCE = re.compile(r"[{｛]([^{}｛｝]+)[}｝]")
VARIABLE = re.compile(r"[/／]{2}([^=＝{}｛｝]+)[=＝](.*)")
# The long-vowel mark that a Japanese keyboard gives for a minus is part of the name when it follows kana.
CHANGE = re.compile(r":([^\s:=+*/-]{1,100}?)([-+*/=]|(?<![ぁ-ヿｦ-ﾟ])[ーｰ](?=[0-9(]))([^\s:]+)")

Values = Mapping[str, int | str]


def fill(line: str, values: Values) -> str:
    """Replace each `{name}` by its value, which may hold further names. Case and width do not matter.

    An unknown name stays as typed, and so does a name inside its own value.
    """
    folded = {fold(name): value for name, value in values.items()}
    replacements, added = 0, 0

    def filled(text: str, within: tuple[str, ...]) -> str:
        def value_for(reference: re.Match[str]) -> str:
            nonlocal replacements, added
            name = fold(reference[1])
            if name not in folded or name in within:
                return reference[0]
            value = str(values.get(reference[1], folded[name]))
            replacements, added = replacements + 1, added + len(value)
            if replacements > MAX_REPLACEMENTS or added > MAX_FILLED or len(within) >= MAX_DEPTH:
                raise DiceError(TOO_MUCH_FILLING, code="dice_limit", rule="dice-5")
            return filled(value, (*within, name))

        return REFERENCE.sub(value_for, text)

    return filled(line, ())


class Palette(Struct, frozen=True):
    lines: tuple[str, ...] = ()
    """What a player can pick to say, as typed."""
    variables: dict[str, str] = {}

    def fill(self, line: str, values: Values) -> str:
        """Fill in a line. A character's own value hides a variable of its name, so that `{HP}` is never stale."""
        own = {fold(name) for name in values}
        variables = {name: value for name, value in self.variables.items() if fold(name) not in own}
        return fill(line, {**variables, **values})


def read_palette(text: str) -> Palette:
    """Each line is one thing to say, except that `//name=value` sets a variable. The last setting of a name counts."""
    lines: list[str] = []
    variables: dict[str, tuple[str, str]] = {}
    for line in filter(None, map(str.strip, text.removeprefix("\ufeff").splitlines())):
        found = VARIABLE.fullmatch(line)
        if found and (name := found[1].strip()):
            variables[fold(name)] = (name, found[2].strip())
        else:
            lines.append(line)
    return Palette(tuple(lines), dict(variables.values()))


class ChangedValue(Struct, frozen=True):
    after: int
    roll: Result | None
    """The working, if dice were rolled. It shows the value, so it is only for those who may see that."""


class ValueChange(Struct, frozen=True):
    """A change to a character's value, typed in chat: `:HP-1D6+2` gives it `HP-1D6+2`, and `:HP=5` gives it 5."""

    name: str
    sign: str
    amount: str
    comment: str = ""

    def name_among(self, names: Iterable[str]) -> str | None:
        """Which of a character's values is meant. Case and width matter only between names that are otherwise one."""
        alike = [name for name in names if plain_name(name) == plain_name(self.name)]
        return self.name if self.name in alike else next(iter(alike), None)

    def sum_from(self, before: int) -> Sum:
        return read_amount(self.amount if self.sign == "=" else f"{before}{self.sign}{self.amount}")

    def apply(
        self, before: int, *, dice: Sequence[int] | None = None, seed: int | None = None, throw: Throw | None = None
    ) -> ChangedValue:
        """The new value, with no floor or ceiling: those are the game's. Dice are given as for `roll`."""
        result = Command(self.sum_from(before), comment=self.comment).roll(dice=dice, seed=seed, throw=throw)
        assert result.total is not None
        if abs(result.total) > MAX_VALUE:
            raise DiceError(VALUE_TOO_LARGE, code="dice_limit", rule="dice-5")
        return ChangedValue(result.total, result if result.dice else None)


def checked_change(name: str, sign: str, amount: str) -> ValueChange | None:
    """None if the `plain` amount is not a sum. Raises `DiceError` past a limit."""
    if not is_readable(amount):
        return None
    change = ValueChange(name, sign, amount)
    try:
        change.sum_from(0)
    except NotACommandError:
        return None
    return change
