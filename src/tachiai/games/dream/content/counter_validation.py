"""Checking the names of a character's counters and items, by which chat and skills find them."""

from collections.abc import Collection, Iterator

from tachiai.core.errors import Problem
from tachiai.core.names import plain
from tachiai.games.dream.content.characters import Sheet
from tachiai.games.dream.content.formulas import variable_named
from tachiai.games.dream.content.values import Path
from tachiai.text import Message


def counter_problems(sheet: Sheet, path: Path) -> Iterator[Problem]:
    taken: set[str] = set()
    for key in ("counters", "items"):
        for index, each in enumerate(getattr(sheet, key)):
            if fault := fault_of_name(each.name, taken):
                yield Problem(fault, (*path, key, index, "name"))
            taken.add(plain(each.name))


def fault_of_name(name: str, taken: Collection[str]) -> Message | None:
    """What is wrong with a name, where others have those that are `taken`, in their `plain` form."""
    spelling = plain(name)
    if not spelling or "{" in spelling or "}" in spelling:
        return Message("A counter or an item needs a name, with no curly brackets in it.")
    if variable_named(name).word:
        return Message("Every character has {name} already. Choose another name.", name=name)
    if spelling in taken:
        return Message("This character already has a counter or an item called {name}.", name=name)
    return None
