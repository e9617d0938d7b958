"""A line of chat, taken apart into repeats, the mark of secrecy, the command and its comment (dice-3)."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.choices import read_choice
from tachiai.dice.formulas import plain, read_formula
from tachiai.dice.limits import DiceError
from tachiai.dice.repeats import PREFIX, repeated
from tachiai.dice.results import Result, Rollable, Slip
from tachiai.dice.source import DiceSource, Throw
from tachiai.text.spelling import narrow

STRAY = re.compile(r"(?:([<>=!]{1,2}) *-?|[-+*/] *)[0-9]{1,100}")
LONGEST_REMEMBERED = 100


class Command(Struct, frozen=True):
    """A line that has been read, and can be rolled any number of times."""

    action: Rollable
    secret: bool = False
    comment: str = ""
    slip: Slip | None = None

    def roll(self, *, dice: Sequence[int] | None = None, seed: int | None = None, throw: Throw | None = None) -> Result:
        source = DiceSource(dice, seed, throw)
        answer = self.action.answer(source)
        if not answer.refused:
            source.check_none_left()
        return Result(
            text=answer.text,
            english=answer.english,
            secret=self.secret,
            success=answer.success is True,
            failure=answer.success is False,
            total=answer.total,
            comment=self.comment,
            dice=tuple(source.values),
            sides=tuple(source.sides),
            refused=answer.refused,
            slip=self.slip,
        )


def roll(
    line: str, dice: Sequence[int] | None = None, *, seed: int | None = None, throw: Throw | None = None
) -> Result | None:
    """Answer a line of chat, or give None if it is not a command.

    The dice are random, unless one of these is given:

    - `dice`: the value of every die, in rolling order.
    - `seed`: one seed always gives one result.
    - `throw`: called with a count and a number of sides, once for each term and again for dice that it earns.

    Raises `DiceError` past a limit, and for dice that do not fit the command.
    """
    command = parse(line)
    return command.roll(dice=dice, seed=seed, throw=throw) if command else None


def parse(line: str) -> Command | None:
    """Read a line without rolling it. Raises `DiceError` past a limit, except one that only rolling can show."""
    return remembered(line) if len(line) <= LONGEST_REMEMBERED else read_line(line)


def read_line(line: str) -> Command | None:
    # Narrowing keeps each character's position, so items and comments can be cut from what was typed.
    narrowed = line if line.isascii() else narrow(line)
    start = len(narrowed) - len(narrowed.lstrip())
    secret, counts = False, []
    while prefix := PREFIX.match(narrowed, start):
        secret, start = secret or bool(prefix[1]), prefix.end()
        counts.append(int(prefix[2]))
    words = narrowed[start:].split(maxsplit=1)
    if not words:
        return None
    word = words[0]
    if word[0] in "sS":
        secret, start, word = True, start + 1, word[1:]

    formula = plain(word)
    if action := read_formula(formula):
        end = start + len(word)
        slip = slip_in(formula, words[1]) if len(words) > 1 else None
    elif word.startswith(("c", "C")) and (choice := read_choice(line[start:])):
        action, end, slip = choice[0], start + choice[1], None
    else:
        return None

    if counts:
        action = repeated(action, counts)
    if action.least_draws > limits.MAX_DRAWS:
        raise limits.past(limits.DRAWS)
    return Command(action, secret, line[end:].strip(), slip)


# Players send the same few lines from their palettes all evening.
remembered = lru_cache(maxsize=1024)(read_line)


def slip_in(formula: str, comment: str) -> Slip | None:
    """Whether the comment starts with what would have been part of the command, but for a space."""
    stray = STRAY.match(comment)
    try:
        if not stray or not read_formula(formula + stray[0].replace(" ", "")):
            return None
    except DiceError:
        return None
    return "target" if stray[1] else "modifier"
