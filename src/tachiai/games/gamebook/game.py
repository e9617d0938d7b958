"""The paired-gamebook duel."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import Any

import msgspec

from tachiai.core.choosing import encoded_setup
from tachiai.core.events import Data
from tachiai.core.protocol import Game
from tachiai.games.gamebook.bots import RandomBot, SteadyBot
from tachiai.games.gamebook.fighters import BUNDLED
from tachiai.games.gamebook.rules import DuelRules
from tachiai.games.gamebook.setup import Setup, checked_setup
from tachiai.text import Message

# Simulations start the same duel many times, and a server opens the same one again: both reuse its rules.
SETUPS_KEPT = 48


@cache
def scenarios() -> Mapping[str, Data]:
    pairs = sorted(product(BUNDLED, repeat=2), key=lambda pair: pair[0] == pair[1])
    return {f"{first}-{second}": {"fighters": {"a": {"book": first}, "b": {"book": second}}} for first, second in pairs}


def prepare(setup: Mapping[str, Any], base: DuelRules | None) -> DuelRules:
    return DuelRules(checked_setup(setup, base.setup)) if base else _prepared(encoded_setup(setup))


@lru_cache(maxsize=SETUPS_KEPT)
def _prepared(setup: bytes) -> DuelRules:
    return DuelRules(checked_setup(msgspec.json.decode(setup), None))


def restore(data: Data, revision: int) -> DuelRules:
    return _restored(msgspec.json.encode(data))


@lru_cache(maxsize=SETUPS_KEPT)
def _restored(setup: bytes) -> DuelRules:
    return DuelRules(msgspec.json.decode(setup, type=Setup))


GAME = Game(
    name="gamebook",
    title=Message("Gamebook duel"),
    revision=1,
    rolls_dice=False,
    scenarios=scenarios,
    prepare=prepare,
    restore=restore,
    bots={"random": RandomBot, "steady": SteadyBot},
)
