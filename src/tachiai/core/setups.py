"""From a scenario's name, or a setup, to a game's rules."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from tachiai.core.errors import SetupError, not_a_choice
from tachiai.core.events import Data
from tachiai.core.protocol import AnyRules, Game
from tachiai.text import Message

SETUPS_KEPT = 48
Setup = TypeVar("Setup")
_encode = msgspec.json.Encoder(enc_hook=dict).encode


def rules_for(game: Game, setup: object) -> AnyRules:
    """`setup` is a setup, a scenario's name, or None for the game's first scenario."""
    if isinstance(setup, Mapping):
        return game.prepare(setup, None)
    if setup is not None and not isinstance(setup, str):
        raise SetupError(Message("A setup is a table of options, or the name of a scenario."), field="setup")
    scenarios = game.scenarios()
    name = next(iter(scenarios)) if setup is None else setup
    if name not in scenarios:
        message = not_a_choice(
            Message("There is no scenario called {name}. These exist: {names}.", name=name, names=list(scenarios))
        )
        raise SetupError(message, field="setup")
    return game.prepare(scenarios[name], None)


class SetupCache(Generic[Setup]):
    """Cached `prepare` and `restore` functions for a `Game`, since simulations and servers open one setup often."""

    def __init__(
        self,
        shape: type[Setup],
        check: Callable[[Mapping[str, Any], Setup | None], Setup],
        make: Callable[[Setup], AnyRules],
    ) -> None:
        self._check = check
        self._make = make
        self._prepared = lru_cache(SETUPS_KEPT)(lambda text: make(check(msgspec.json.decode(text), None)))
        self._restored = lru_cache(SETUPS_KEPT)(lambda text: make(msgspec.json.decode(text, type=shape)))

    def prepare(self, setup: Mapping[str, Any], base: Any) -> AnyRules:
        return self._make(self._check(setup, base.setup)) if base else self._prepared(_encoded(setup))

    def restore(self, data: Data, revision: int) -> AnyRules:
        return self._restored(msgspec.json.encode(data))


def _encoded(setup: Mapping[str, object]) -> bytes:
    try:
        return _encode(setup)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        message = Message("A setup holds only what JSON can: {reason}", reason=str(error)[:200])
        raise SetupError(message, field="setup") from error
