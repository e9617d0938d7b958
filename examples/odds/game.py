"""Odds and evens."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from tachiai.core.protocol import Game
from tachiai.core.random_bot import RandomBot
from tachiai.core.setups import SetupCache
from tachiai.files import conform
from tachiai.text import Message

from .rules import OddsRules
from .state import Setup


def checked_setup(written: Mapping[str, Any], base: Setup | None) -> Setup:
    return conform({**asdict(base or Setup()), **written}, Setup)


SETUPS = SetupCache(Setup, checked_setup, OddsRules)

GAME = Game(
    name="odds",
    title=Message("Odds and evens"),
    revision=1,
    rolls_dice=False,
    scenarios=lambda: {"first-to-three": {}},
    prepare=SETUPS.prepare,
    restore=SETUPS.restore,
    bots={"random": RandomBot},
)
