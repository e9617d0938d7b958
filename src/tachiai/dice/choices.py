"""choice: picking from a list (dice-2)."""

import re

from msgspec import Struct

from tachiai.dice import limits
from tachiai.dice.results import Result, Rollable, answered, refusal
from tachiai.dice.source import DiceSource
from tachiai.text import Message
from tachiai.text.spelling import narrow

MAX_ITEMS = 100
TOO_MANY_ITEMS = Message("A list can have at most {limit} items", limit=MAX_ITEMS)

OPENING = re.compile(r"(?ai:choice)([0-9]{0,100})(?:([\[(])|[^\S\r\n])")
CLOSERS = {"[": "]", "(": ")"}
NUMBERS = re.compile(r"([0-9]+)-([0-9]+)")
LETTERS = re.compile(r"[A-Z]-[A-Z]|[a-z]-[a-z]")


class ChoiceRoll(Struct, frozen=True):
    items: tuple[str, ...]
    count: int
    opener: str

    @property
    def least_draws(self) -> int:
        return self.count

    def answer(self, source: DiceSource) -> Result:
        left = list(self.items)
        picked = [left.pop(source.draw(1, len(left))[0] - 1) for _ in range(self.count)]
        name = f"choice{self.count}" if self.count > 1 else "choice"
        if self.opener:
            return answered((f"({name}{self.opener}{','.join(self.items)}{CLOSERS[self.opener]})", ", ".join(picked)))
        return answered((f"({name} {' '.join(self.items)})", " ".join(picked)))


def read_choice(text: str) -> tuple[Rollable, int] | None:
    """The command that starts the text, and where it ends.

    Items are prose, so they stay as typed unless the command only makes sense when read as half-width.
    """
    return _read(text) or (None if text.isascii() else _read(narrow(text)))


def _read(text: str) -> tuple[Rollable, int] | None:
    opening = OPENING.match(text)
    if not opening:
        return None
    count, opener, start = int(opening[1] or 1), opening[2] or "", opening.end()
    found = _bracketed(text, start, CLOSERS[opener]) if opener else _spaced(text, start)
    if not found or count < 1:
        return None
    items, end = found
    if end > limits.MAX_LENGTH:
        raise limits.past(limits.LENGTH)
    if len(items) == 1:
        items = _spelt_out(items[0])
    if len(items) > MAX_ITEMS:
        return refusal(TOO_MANY_ITEMS), end
    return (ChoiceRoll(tuple(items), count, opener), end) if len(items) >= max(count, 2) else None


def _bracketed(text: str, start: int, closer: str) -> tuple[list[str], int] | None:
    inside, closed, after = text[start:].partition(closer)
    # In `choice[a,[b],c]` the first closing bracket is not the end that was meant.
    if not closed or closer in re.split(r"\s", after, maxsplit=1)[0]:
        return None
    return [item for part in inside.split(",") if (item := part.strip())], start + len(inside) + 1


def _spaced(text: str, start: int) -> tuple[list[str], int]:
    line = re.split(r"[\r\n]", text[start:], maxsplit=1)[0]
    return line.split(), start + len(line)


def _spelt_out(item: str) -> list[str]:
    """The items that `A-F` or `3-10` stands for, up to one more than a list may have."""
    if LETTERS.fullmatch(item):
        return [chr(code) for code in range(ord(item[0]), ord(item[2]) + 1)]
    if found := NUMBERS.fullmatch(item):
        first, last = int(found[1]), int(found[2])
        return [str(number) for number in range(first, min(last, first + MAX_ITEMS) + 1)]
    return []
