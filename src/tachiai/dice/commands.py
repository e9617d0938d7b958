"""A line of chat, taken apart into repeats, the mark of secrecy, the command and its comment (dice-2, dice-3)."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tachiai.dice import limits
from tachiai.dice.choices import read_choice
from tachiai.dice.formulas import plain, read_formula
from tachiai.dice.limits import DiceError
from tachiai.dice.results import Result, Rollable, Slip, refusal
from tachiai.dice.source import DiceSource, Throw
from tachiai.text import Message
from tachiai.text.spelling import narrow

PREFIX = re.compile(r"(?ai:(s?)(?:x|rep|repeat))([0-9]{1,100})\s+")
NESTED = Message("A repeat cannot be repeated")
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
        values, sides = tuple(source.values), tuple(source.sides)
        return replace(answer, secret=self.secret, comment=self.comment, dice=values, sides=sides, slip=self.slip)


class Prefixes(Struct, frozen=True):
    """What stands before a command: the mark of secrecy, and each repeat's count."""

    secret: bool = False
    counts: tuple[int, ...] = ()
    end: int = 0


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
    prefixes = read_prefixes(narrowed)
    start = prefixes.end
    words = narrowed[start:].split(maxsplit=1)
    if not words:
        return None
    word = words[0]
    if word[0] in "sS":
        prefixes, start, word = replace(prefixes, secret=True), start + 1, word[1:]

    formula = plain(word)
    if action := read_formula(formula):
        end = start + len(word)
        slip = slip_in(formula, words[1]) if len(words) > 1 else None
    elif word.startswith(("c", "C")) and (choice := read_choice(line[start:])):
        action, end, slip = choice[0], start + choice[1], None
    else:
        return None
    return command_of(action, prefixes, line[end:].strip(), slip)


def read_prefixes(narrowed: str) -> Prefixes:
    secret, counts, end = False, [], len(narrowed) - len(narrowed.lstrip())
    while prefix := PREFIX.match(narrowed, end):
        secret, end = secret or bool(prefix[1]), prefix.end()
        counts.append(int(prefix[2]))
    return Prefixes(secret, tuple(counts), end)


def command_of(action: Rollable, prefixes: Prefixes, comment: str, slip: Slip | None = None) -> Command:
    if prefixes.counts:
        action = repeated(action, prefixes.counts)
    if action.least_draws > limits.MAX_DRAWS:
        raise limits.past(limits.DRAWS)
    return Command(action, prefixes.secret, comment, slip)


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


class Repeat(Struct, frozen=True):
    """x3, rep3 or repeat3: one command, rolled several times."""

    times: int
    action: Rollable

    @property
    def least_draws(self) -> int:
        return self.times * self.action.least_draws

    def answer(self, source: DiceSource) -> Result:
        answers, length = [], 0
        for _ in range(self.times):
            answers.append(self.action.answer(source))
            length += len(answers[-1].text)
            if length > limits.MAX_ANSWER:
                raise limits.past(limits.ANSWER)
        japanese, english = numbered(each.text for each in answers), numbered(each.english for each in answers)
        return Result(japanese, english, refused=answers[0].refused)


def numbered(texts: Iterable[str]) -> str:
    return "\n\n".join(f"#{number}\n{text}" for number, text in enumerate(texts, 1))


def repeated(action: Rollable, counts: Sequence[int]) -> Rollable:
    """The action under each of the prefixes that came before it."""
    if len(counts) > 1:
        return refusal(NESTED)
    if not 1 <= counts[0] <= limits.MAX_REPEATS:
        raise limits.past(limits.REPEATS)
    return Repeat(counts[0], action)
