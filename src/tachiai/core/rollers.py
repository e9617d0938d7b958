"""Whose roll a master means, in setting one that is to come (table-13)."""

from collections.abc import Mapping

from tachiai.core.errors import OrderError
from tachiai.core.files import fold
from tachiai.text import LANGUAGES, Message, Name, render


def named_roller(rollers: Mapping[str, Name], wanted: str | None) -> str | None:
    """The `actor` of someone's rolls, from that ID or from their name in either language. None is anyone."""
    if wanted is None or wanted in rollers:
        return wanted
    found = [actor for actor, name in rollers.items() if _plain(wanted) in _spellings(actor, name)]
    if len(found) == 1:
        return found[0]
    if found:
        message = Message("More than one is called {name}. Choose from: {known}.", name=wanted[:100], known=found)
    else:
        known = list(rollers.values())
        message = Message("Nobody called {name} rolls here. Choose from: {known}.", name=wanted[:100], known=known)
    raise OrderError(message, field="actor", rule="table-13")


def _spellings(actor: str, name: Name) -> set[str]:
    return {_plain(actor), *(_plain(render(name, language)) for language in LANGUAGES)}


def _plain(text: str) -> str:
    return fold(text).replace(" ", "")
