"""From a scenario's name, or a setup, to a game's rules."""

from collections.abc import Mapping

from tachiai.core.errors import SetupError
from tachiai.core.protocol import AnyRules, Game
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
