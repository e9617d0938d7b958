"""A line of chat with several changes to a character's values, such as `:HP-3 :MP-1D6` (dice-5)."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from tachiai.dice.formulas import plain
from tachiai.dice.limits import DiceError
from tachiai.dice.palette import CHANGE, ValueChange, checked_change
from tachiai.text import Message
from tachiai.text.spelling import narrow, quotable

MOST_CHANGES = 20
NEXT_CHANGE = re.compile(r"(?<!\S):")
SIGN_AND_AMOUNT = r"([-+*/=]|[ーｰ](?=[0-9(]))([^\s:]*)"


def read_changes(line: str, names: Iterable[str]) -> tuple[ValueChange, ...]:
    """The changes of a filled line that starts with one, and otherwise none. The first has the rest as its comment.

    The character's own `names` are read even where they hold a space or a sign. Raises `DiceError` past a limit.
    """
    line = line.strip()
    narrowed = narrow(line)
    if not narrowed.startswith(":"):
        return ()
    known = "|".join(re.escape(narrow(name)) for name in sorted(names, key=len, reverse=True)) or "(?!)"
    of_a_known_name = re.compile(f":({known}){SIGN_AND_AMOUNT}", re.IGNORECASE)
    changes: list[ValueChange] = []
    comments, start = [], 0
    while start < len(line):
        found = of_a_known_name.match(narrowed, start) or CHANGE.match(narrowed, start)
        if found and (change := checked_change(line[start + 1 : found.end(1)], plain(found[2]), plain(found[3]))):
            changes.append(change)
            start = found.end()
        elif not changes:
            return ()
        elif found and found.re is of_a_known_name:
            message = Message("This change cannot be read: {change}", change=quotable(line[start : found.end()]))
            raise DiceError(message, rule="dice-5")
        else:
            following = NEXT_CHANGE.search(narrowed, start + 1)
            end = following.start() if following else len(line)
            comments.append(line[start:end].strip())
            start = end
        if len(changes) > MOST_CHANGES:
            message = Message("A line can make up to {limit} changes.", limit=MOST_CHANGES)
            raise DiceError(message, code="dice_limit", rule="dice-5")
    return (replace(changes[0], comment=" ".join(filter(None, comments))), *changes[1:])
