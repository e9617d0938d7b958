"""Finding the games. A game is a folder in `tachiai/games` whose `game` module has a `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tachiai.text import Message

if TYPE_CHECKING:
    from tachiai.core.protocol import Game

GAMES = "tachiai.games"


@cache
def game_names() -> tuple[str, ...]:
    return tuple(module.name for module in pkgutil.iter_modules(import_module(GAMES).__path__) if module.ispkg)


def game_folder(name: str) -> Path:
    return Path(import_module(f"{GAMES}.{name}").__path__[0])


def find_game(name: str) -> "Game":
    if name not in game_names():
        from tachiai.core.errors import SetupError  # It imports msgspec, which `tachiai --help` does without.

        message = Message("There is no game called {name}. The games are {games}.", name=name, games=game_names())
        raise SetupError(message, field="game")
    game: Game = declared_by(name, "game", "GAME")
    return game


@cache
def declared_by(game: str, module: str, name: str) -> Any:
    """The value called `name` in a module of the game, such as "web.pages". None if the game has no such module."""
    path = GAMES
    for part in (game, *module.split(".")):
        path += f".{part}"
        if find_spec(path) is None:
            return None
    return getattr(import_module(path), name)


def declared_by_games(module: str, name: str) -> dict[str, Any]:
    """The same for every game that has the module, by game."""
    found = {game: declared_by(game, module, name) for game in game_names()}
    return {game: value for game, value in found.items() if value is not None}
