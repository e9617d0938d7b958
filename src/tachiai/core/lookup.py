"""Picking a game's scenario or bot by name, and the bot that any game with listed choices can use."""

import random
from collections.abc import Mapping

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.core.protocol import AnyRules, Bot, Game
from tachiai.core.requests import Request
from tachiai.text import Message


def rules_for(game: Game, setup: object) -> AnyRules:
    """`setup` is a setup, a scenario's name, or None for the game's first scenario."""
    if isinstance(setup, Mapping):
        return game.prepare(setup, None)
    if setup is not None and not isinstance(setup, str):
        raise SetupError(Message("A setup is a table of options, or the name of a scenario."), field="setup")
    scenarios = game.scenarios()
    name = next(iter(scenarios)) if setup is None else setup
    if name not in scenarios:
        message = Message("There is no scenario called {name}. These exist: {names}.", name=name, names=list(scenarios))
        raise SetupError(message, field="setup")
    return game.prepare(scenarios[name], None)


def bot_for(game: Game, name: str, seed: int | None = None) -> Bot:
    check_bot(game, name)
    return game.bots[name](seed)


def check_bot(game: Game, name: str) -> None:
    if name not in game.bots:
        message = Message("There is no bot called {name}. These exist: {names}.", name=name, names=list(game.bots))
        raise SetupError(message, field="bot")


def usual_bot(game: Game) -> str:
    """For a seat where none is named: quick, sensible, and one that a newcomer can beat."""
    return "steady" if "steady" in game.bots else "random"


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Data, request: Request) -> Data:
        return self.chance.choice(request.choices or [])
