"""Games by name. A game is a folder here whose `game` module has a `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from tachiai.core.errors import SetupError
from tachiai.core.files.kinds import FileKind
from tachiai.core.protocol import Game
from tachiai.text import Message


@cache
def game_names() -> tuple[str, ...]:
    return tuple(module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg)


def find_game(name: str) -> Game:
    if name not in game_names():
        message = Message("There is no game called {name}. The games are {games}.", name=name, games=game_names())
        raise SetupError(message, field="game")
    return _load(name)


@cache
def _load(name: str) -> Game:
    game: Game = import_module(f"tachiai.games.{name}.game").GAME
    return game


@cache
def file_kinds() -> tuple[FileKind, ...]:
    """What `tachiai check` and the shelf take: the `KINDS` of each game that has a `file_kinds` module."""
    modules = (f"tachiai.games.{name}.file_kinds" for name in game_names())
    return tuple(kind for module in modules if find_spec(module) for kind in import_module(module).KINDS)
