"""One numbered battle: its scenario, its edition, its checks, and the rules that its events cite."""

import inspect
import traceback
from dataclasses import dataclass
from unittest.mock import patch

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.games.mecha.content.amendments import EDITIONS
from tests.games.conformance import test_games
from tests.games.mecha.rules.battles import check_sound, orders_of

CHECKS = {
    name: test
    for name, test in vars(test_games).items()
    if name.startswith("test_") and "seed" in inspect.signature(test).parameters
}


@dataclass(frozen=True)
class Trial:
    seed: int
    scenario: str
    edition: str
    checks: tuple[str, ...]


@dataclass(frozen=True)
class Verdict:
    trial: Trial
    rules: frozenset[str]
    failure: str | None


def numbered(seed: int, scenarios: list[str], every_check: bool) -> Trial:
    """Counting up goes through every combination of a scenario, an edition and a check."""
    lap, scenario = divmod(seed, len(scenarios))
    rounds, edition = divmod(lap, len(EDITIONS))
    in_turn = list(CHECKS)[(rounds + scenario + edition) % len(CHECKS)]
    return Trial(seed, scenarios[scenario], EDITIONS[edition], tuple(CHECKS) if every_check else (in_turn,))


def rules_in(data: object) -> set[str]:
    """An event's own, and those of its modifiers."""
    if isinstance(data, dict):
        own = {data["rule"]} if isinstance(data.get("rule"), str) else set()
        return own | rules_in(list(data.values()))
    return set().union(*map(rules_in, data)) if isinstance(data, list) else set()


def tried(trial: Trial) -> Verdict:
    try:
        return Verdict(trial, frozenset(rules_in(_checked_battles(trial))), None)
    except (Exception, pytest.fail.Exception):  # noqa: BLE001 (whatever it is, it is reported)
        return Verdict(trial, frozenset(), traceback.format_exc())


def _checked_battles(trial: Trial) -> list[object]:
    """The events of whatever the checks played. Where a check stops early, the steady bot fights on to the end."""
    matches, start = [], tachiai.start

    def start_and_keep(*arguments: object) -> tachiai.Match:
        matches.append(start(*arguments))
        return matches[-1]

    with patch.object(tachiai, "start", start_and_keep):
        for check in trial.checks:
            CHECKS[check]("mecha", {"scenario": trial.scenario, "edition": trial.edition}, trial.seed)
    for _ in orders_of(matches[0], "steady", trial.seed):
        pass
    for match in matches:
        check_sound(match)
    return [match.events(MASTER) for match in matches]
