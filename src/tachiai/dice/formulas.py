"""Reading one word as a dice command, for the kinds of command that hold no spaces."""

import re
from collections.abc import Callable

from tachiai.dice import limits
from tachiai.dice.open_ended import read_open_ended
from tachiai.dice.parser import FormulaParser, NotACommandError
from tachiai.dice.pools import read_separate, read_tally
from tachiai.dice.rerolls import read_rerolls
from tachiai.dice.results import Rollable
from tachiai.dice.sums import TwoDigits, read_calculation, read_sum
from tachiai.text.spelling import narrow

SIGNS = re.compile(r"[-+*/()\[\]<>=!?@0-9ABCDFHIKLMNRTUXYZ]+")
# A long word is refused unread, but only if it looks like a command: a row of 8s is applause.
COMMAND_MARK = re.compile(r"\AC[-+(0-9]|[0-9)]D|D[0-9(]|[0-9)](?:[BRU]|T[YZ])[0-9(]")
TWO_DIGITS = re.compile(r"D66([ASDN]?)")
# R and U are also roundings, so the letters of a formula only narrow down its kind.
READERS: dict[str, Callable[[FormulaParser], Rollable]] = {
    "D": read_sum,
    "B": read_separate,
    "T": read_tally,
    "R": read_rerolls,
    "U": read_open_ended,
}
# A Japanese keyboard's minus key gives a long-vowel mark.
LONG_VOWELS = str.maketrans("ーｰ", "--")


def plain(word: str) -> str:
    """A word in half-width capitals (dice-3), or the empty string if it is then not all ASCII."""
    if not word.isascii():
        word = narrow(word).translate(LONG_VOWELS)
    return word.upper() if word.isascii() else ""


def read_formula(formula: str) -> Rollable | None:
    """The command that a `plain` word is, without its S."""
    if found := TWO_DIGITS.fullmatch(formula):
        return TwoDigits(found[1])
    if not is_readable(formula):
        return None
    if formula.startswith("C"):
        return _attempt(read_calculation, formula[1:])
    for letter, reader in READERS.items():
        if letter in formula and (action := _attempt(reader, formula)):
            return action
    return None


def is_readable(formula: str) -> bool:
    if not SIGNS.fullmatch(formula):
        return False
    if "(" * (limits.MAX_NESTING + 1) in formula:
        raise limits.past(limits.NESTING)
    if len(formula) > limits.MAX_LENGTH and COMMAND_MARK.search(formula):
        raise limits.past(limits.LENGTH)
    return len(formula) <= limits.MAX_LENGTH


def _attempt(reader: Callable[[FormulaParser], Rollable], formula: str) -> Rollable | None:
    try:
        return reader(FormulaParser(formula))
    except NotACommandError:
        return None
