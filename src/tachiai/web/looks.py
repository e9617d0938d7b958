"""Which templates show a game. A game with none of its own gets plain ones, and can still be played."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tachiai.core.events import Data
from tachiai.server.calls import Call
from tachiai.web.duels.profile import with_careers
from tachiai.web.gamebook.scene import Scene


@dataclass(frozen=True)
class Look:
    folder: str
    """It has `parts.html`, with the macros `stage`, `glance`, `orders`, `acts`, `setup` and `content`."""
    scene: Callable[[Data, list[Data]], Any]
    """What those macros show, from a view and the events that led to it."""
    own_terms: Callable[[Call, Data], Data] = lambda _, terms: terms
    """The terms for the macro `setup`, with whatever this player could bring to the match."""

    @property
    def parts(self) -> str:
        return f"{self.folder}/parts.html"


LOOKS = {"gamebook": Look("gamebook", Scene.of, with_careers)}
PLAIN = Look("plain", lambda view, _: view)


def look_of(game: str) -> Look:
    return LOOKS.get(game, PLAIN)
