"""Validating a large setup in a worker, since checking users' own content can take seconds."""

import threading
from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from typing import Any

import msgspec
from cachetools import FIFOCache
from msgspec.structs import replace

from tachiai.core.errors import TachiaiError
from tachiai.core.events import Data
from tachiai.core.protocol import AnyRules, Game
from tachiai.core.registry import find_game
from tachiai.server.jobs.worker_pool import WorkerPool

# Anything smaller only names bundled content, and is judged faster than a worker could be asked.
SMALL_BYTES = 1500
OUTCOMES_KEPT = 16

Outcome = bytes | TachiaiError
"""The JSON of the rules' `setup_data`, or the refusal."""


class SetupValidator:
    """Remembers what `validate` found, so its `find_game` prepares that setup at once, even under a match's lock."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._outcomes: FIFOCache[bytes, Outcome] = FIFOCache(OUTCOMES_KEPT)
        self._lock = threading.Lock()

    def validate(self, client: str, game: Game, setup: object, base: AnyRules | None = None) -> None:
        """Checks a large setup in a worker. A bad one is not refused here, but where it is prepared."""
        question = _question(game, setup, base) if setup and isinstance(setup, Mapping) else b""
        if len(question) <= SMALL_BYTES or (key := sha256(question).digest()) in self._outcomes:
            return
        outcome = self._pool.run(client, _judge, question)
        with self._lock:
            self._outcomes[key] = outcome

    def find_game(self, name: str) -> Game:
        game = find_game(name)
        return replace(game, prepare=partial(self._prepare, game))

    def _prepare(self, game: Game, setup: Mapping[str, Any], base: AnyRules | None) -> AnyRules:
        key = sha256(_question(game, setup, base)).digest()
        with self._lock:
            outcome = self._outcomes.get(key)
        if outcome is None:
            return game.prepare(setup, base)
        if isinstance(outcome, TachiaiError):
            raise outcome.with_traceback(None)
        return game.restore(msgspec.json.decode(outcome), game.revision)


def _question(game: Game, setup: Mapping[str, Any], base: AnyRules | None) -> bytes:
    try:
        return msgspec.json.encode([game.name, setup, base.setup_data if base else None])
    except (TypeError, ValueError, OverflowError, RecursionError):
        # The game refuses this at once.
        return b""


def _judge(question: bytes) -> Outcome:
    name, setup, base = msgspec.json.decode(question, type=tuple[str, Data, Data | None])
    game = find_game(name)
    try:
        rules = game.prepare(setup, None if base is None else game.restore(base, game.revision))
    except TachiaiError as refusal:
        return refusal
    return msgspec.json.encode(rules.setup_data)
