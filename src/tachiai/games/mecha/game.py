"""Mecha tactics: hex battles in space, by secret plans."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from tachiai.core.choosing import encoded_setup
from tachiai.core.events import Data, Viewer
from tachiai.core.protocol import Game
from tachiai.games.mecha.bots.erratic import RandomBot
from tachiai.games.mecha.bots.steady import SteadyBot
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.content.scenario import Setup
from tachiai.games.mecha.content.setup import load_setup
from tachiai.games.mecha.preview import PlanPreview, preview
from tachiai.games.mecha.rules import BattleRules
from tachiai.games.mecha.state import Battle
from tachiai.text import Message

# Simulations start the same battle many times, and a server opens the same one again: both reuse its rules.
SETUPS_KEPT = 48


def scenarios() -> Mapping[str, Data]:
    return {name: {"scenario": name} for name in SCENARIOS}


def prepare(setup: Mapping[str, Any], base: BattleRules | None) -> BattleRules:
    return BattleRules(load_setup(setup, base.setup)) if base else _prepared(encoded_setup(setup))


@lru_cache(maxsize=SETUPS_KEPT)
def _prepared(setup: bytes) -> BattleRules:
    return BattleRules(load_setup(msgspec.json.decode(setup)))


def restore(data: Data, revision: int) -> BattleRules:
    return _restored(msgspec.json.encode(data))


@lru_cache(maxsize=SETUPS_KEPT)
def _restored(setup: bytes) -> BattleRules:
    return BattleRules(msgspec.json.decode(setup, type=Setup))


def preview_plan(rules: BattleRules, state: Battle, viewer: Viewer, query: object) -> PlanPreview:
    return preview(rules.field, state, viewer, query)


GAME = Game(
    name="mecha",
    title=Message("Mecha tactics"),
    revision=1,
    rolls_dice=True,
    scenarios=scenarios,
    prepare=prepare,
    restore=restore,
    bots={"random": RandomBot, "steady": SteadyBot},
    preview=preview_plan,
)
