"""A small run of `python -m bench.conformance`, and that it can fail."""

import subprocess
import sys

import pytest

import tachiai
from bench.conformance import battles
from tachiai.games.mecha.content.amendments import CLAUSES, EDITIONS
from tests.paths import ROOT


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, check=False)


def test_a_thousand_battles_put_every_scenario_in_every_edition_through_every_check():
    scenarios = tachiai.scenarios("mecha")
    trials = [battles.numbered(seed, scenarios, every_check=False) for seed in range(1000)]
    combinations = {(each.scenario, each.edition, *each.checks) for each in trials}
    assert len(combinations) == len(scenarios) * len(EDITIONS) * len(battles.CHECKS) > 500


def test_a_battle_that_breaks_a_check_is_reported(monkeypatch):
    monkeypatch.setitem(battles.CHECKS, "broken", lambda *_: pytest.fail("a secret leaks"))
    assert "a secret leaks" in battles.tried(battles.Trial(1, "duel", "undated", ("broken",))).failure


@pytest.mark.long
def test_a_few_battles_conform_and_every_amendment_that_they_miss_is_staged():
    run = python("-m", "bench.conformance", "--battles", "4", "--seed", "8", "--workers", "1")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "4 of 4 battles pass" in run.stdout
    assert all(f"{clause}\n" in run.stdout or f"{clause} " in run.stdout for clause in CLAUSES)


@pytest.mark.long
def test_a_marked_test_that_plays_no_turn_is_no_staged_match():
    """The tests of field-1 end before turn 1."""
    program = "from bench.conformance.stagings import staged_tests; print(sorted(staged_tests(['field-1', 'card-58'])))"
    assert python("-c", program).stdout.strip() == "['card-58']"
