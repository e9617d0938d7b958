"""The fighters that come with the referee."""

from functools import cache
from importlib.resources import files

import msgspec

from tachiai.core.errors import SetupError, not_a_choice
from tachiai.games.gamebook.content.books.model import Book
from tachiai.games.gamebook.content.fighters.derivation import derive_book
from tachiai.games.gamebook.content.fighters.style import Style
from tachiai.text import Message

BUNDLED = ("knight", "skeleton", "spearman", "ogre", "duellist", "witch", "shinobi", "bandit")


def bundled_style(name: str) -> Style:
    if name not in BUNDLED:
        raise SetupError(
            not_a_choice(Message("No bundled fighter is called {name}. Choose from: {names}", name=name, names=BUNDLED))
        )
    return msgspec.toml.decode((files(__package__) / "styles" / f"{name}.toml").read_bytes(), type=Style)


@cache
def bundled_book(name: str) -> Book:
    """The book of a bundled fighter. Every caller gets the same object, so none may change its tables."""
    return derive_book(bundled_style(name))
