"""The dream RPG."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from tachiai.core.choosing import RandomBot, encoded_setup
from tachiai.core.events import Data
from tachiai.core.protocol import Game
from tachiai.games.dream.bots import SteadyBot
from tachiai.games.dream.content.starter import scenarios
from tachiai.games.dream.previews import preview
from tachiai.games.dream.rules import DreamRules
from tachiai.games.dream.setup import Setup, checked_setup
from tachiai.text import Message

# Simulations start the same room many times, and a server opens the same one again: both reuse its rules.
SETUPS_KEPT = 24


def prepare(setup: Mapping[str, Any], base: DreamRules | None) -> DreamRules:
    return DreamRules(checked_setup(setup, base.setup)) if base else _prepared(encoded_setup(setup))


@lru_cache(maxsize=SETUPS_KEPT)
def _prepared(setup: bytes) -> DreamRules:
    return DreamRules(checked_setup(msgspec.json.decode(setup), None))


def restore(data: Data, revision: int) -> DreamRules:
    return _restored(msgspec.json.encode(data))


@lru_cache(maxsize=SETUPS_KEPT)
def _restored(setup: bytes) -> DreamRules:
    return DreamRules(msgspec.json.decode(setup, type=Setup))


GAME = Game(
    name="dream",
    title=Message("Dream RPG"),
    revision=1,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=prepare,
    restore=restore,
    bots={"random": RandomBot, "steady": SteadyBot},
    preview=lambda rules, state, viewer, query: preview(rules.stage(state), viewer, query),
)
