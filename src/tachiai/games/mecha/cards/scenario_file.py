"""A scenario as its file has it, with the machines, pilots and tables that it brings along."""

from typing import Any

from msgspec import field

from tachiai.core.events import Data
from tachiai.games.mecha.content.bundled import SCENARIOS, bundled
from tachiai.games.mecha.content.scenario import Scenario
from tachiai.games.mecha.content.values import Id
from tachiai.text.spelling import fold


class ScenarioFile(Scenario, frozen=True):
    scenario: Id | None = None
    units: dict[Id, Any] = field(default_factory=dict)
    pilots: dict[Id, Any] = field(default_factory=dict)
    rules: dict[str, Any] = field(default_factory=dict)


def spelt_out(battle: Data) -> Data:
    """With the bundled scenario that it starts from, if any, written into it."""
    if (start := fold(battle.get("scenario", ""))) not in SCENARIOS:
        return battle
    return bundled(f"scenarios/{start}") | {key: value for key, value in battle.items() if key != "scenario"}
