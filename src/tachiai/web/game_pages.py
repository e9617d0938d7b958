"""Which templates show a game. A game with none of its own gets plain ones, and can still be played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tachiai.core.events import Data
from tachiai.games.dream.web.room import Room
from tachiai.games.gamebook.web.live import live_scene
from tachiai.games.gamebook.web.profile import with_careers
from tachiai.games.gamebook.web.scene import Scene
from tachiai.games.mecha.web.differences import label_in
from tachiai.games.mecha.web.hangar import with_hangar
from tachiai.games.mecha.web.live import enlivened
from tachiai.games.mecha.web.scene import Scene as BattleScene
from tachiai.server.calls import Call, Caller
from tachiai.web.log import LoggedStep


@dataclass(frozen=True)
class Look:
    folder: str
    """It has `parts.html`, with the macros `stage`, `glance`, `orders`, `acts`, `setup` and `content`."""
    scene: Callable[[Data, list[Data]], Any]
    """What those macros show, from a view and the events that led to it."""
    own_terms: Callable[[Call, Data], Data] = lambda _, terms: terms
    """The terms for the macro `setup`, with whatever this player could bring to the match."""
    live: Callable[[Any, Call, Caller, list[LoggedStep]], Any] = lambda scene, *_: scene
    """The scene with what only the match page shows, such as the caller's drafts."""
    script: str | None = None
    """A module in static/js for the match page and the replay. It hears "dressed" after each update."""
    layout: str | None = None
    """A template in place of the board's two columns, which then has no use for `orders` and `acts`."""
    label: Callable[[Data, Sequence[str | int]], object] = lambda _, path: ".".join(map(str, path))
    """What to call the value at a path in a setup."""

    @property
    def parts(self) -> str:
        return f"{self.folder}/parts.html"


LOOKS = {
    "gamebook": Look("gamebook", Scene.of, with_careers, live_scene),
    "dream": Look("dream", Room.of, script="games/dream/js/room", layout="dream/layout.html"),
    "mecha": Look("mecha", BattleScene.of, with_hangar, enlivened, "games/mecha/js/page", label=label_in),
}
PLAIN = Look("plain", lambda view, _: view)


def look_of(game: str) -> Look:
    return LOOKS.get(game, PLAIN)
