"""From a setup to a game's rules, cached: simulations start one setup many times, and a server reopens it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from tachiai.core.errors import SetupError
from tachiai.core.events import Data
from tachiai.core.protocol import AnyRules
from tachiai.text import Message

SETUPS_KEPT = 48
Setup = TypeVar("Setup")
_encode = msgspec.json.Encoder(enc_hook=dict).encode


class SetupCache(Generic[Setup]):
    """Cached `prepare` and `restore` functions for a `Game`, whose rules must keep the checked setup as `setup`."""

    def __init__(
        self,
        shape: type[Setup],
        check: Callable[[Mapping[str, Any], Setup | None], Setup],
        rules_for: Callable[[Setup], AnyRules],
    ) -> None:
        self._check = check
        self._rules_for = rules_for
        self._prepared = lru_cache(SETUPS_KEPT)(lambda text: rules_for(check(msgspec.json.decode(text), None)))
        self._restored = lru_cache(SETUPS_KEPT)(lambda text: rules_for(msgspec.json.decode(text, type=shape)))

    def prepare(self, setup: Mapping[str, Any], base: Any) -> AnyRules:
        return self._rules_for(self._check(setup, base.setup)) if base else self._prepared(_encoded(setup))

    def restore(self, data: Data, revision: int) -> AnyRules:
        return self._restored(msgspec.json.encode(data))


def _encoded(setup: Mapping[str, object]) -> bytes:
    try:
        return _encode(setup)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        message = Message("A setup holds only what JSON can: {reason}", reason=str(error)[:200])
        raise SetupError(message, field="setup") from error
