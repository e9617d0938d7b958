"""Whose roll a master means, in setting one that is to come (table-13)."""

from collections.abc import Mapping

from tachiai.core.errors import OrderError
from tachiai.core.names import plain, spellings
from tachiai.text import Message, Name


def named_roller(rollers: Mapping[str, Name], wanted: str | None) -> str | None:
    """The `actor` of someone's rolls, from that ID or from their name in either language. None is anyone."""
    if wanted is None or wanted in rollers:
        return wanted
    found = [actor for actor, name in rollers.items() if plain(wanted) in {plain(actor), *spellings(name)}]
    if len(found) == 1:
        return found[0]
    if found:
        message = Message("More than one is called {name}. Choose from: {known}.", name=wanted[:100], known=found)
    else:
        known = list(rollers.values())
        message = Message("Nobody called {name} rolls here. Choose from: {known}.", name=wanted[:100], known=known)
    raise OrderError(message, field="actor", rule="table-13")
