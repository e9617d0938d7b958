"""The compiled kernel against the Python rules."""

from collections import Counter

import msgspec
import pytest
from scipy import stats

from tachiai.games.gamebook.simulation import compiled
from tachiai.games.gamebook.simulation.rng import keys_of, one_of, random_number
from tachiai.simulation import jobs
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, WAIT, fighter, setup_of
from tests.games.gamebook.simulation.shadowing import events_by_the_rules, exchanges_checked
from tests.games.gamebook.solver.books import random_pairing, rare_pairing


def test_both_moves_and_successive_matches_are_drawn_independently():
    keys = keys_of("1 knight-ogre")
    places = ((0, 0, 0), (0, 0, 1), (0, 1, 0), (1, 0, 0))
    draws = (tuple(one_of(3, random_number(keys, n + m, e, p)) for m, e, p in places) for n in range(0, 16_000, 2))
    counts = Counter(draws)
    assert len(counts) == 81
    assert stats.chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize("seed", range(6))
def test_the_kernel_reaches_the_states_that_the_rules_do(seed):
    assert exchanges_checked(random_pairing(seed, body=4 + seed), seed, 300) == 300


@pytest.mark.rule(*(f"duel-{number}" for number in range(37, 46)))
@pytest.mark.parametrize("seed", range(5))
def test_the_kernel_follows_the_rarer_rules(seed):
    assert exchanges_checked(rare_pairing(seed), seed, 400) == 400


def test_those_books_use_every_rarer_rule():
    events = [event for seed in range(5) for event in events_by_the_rules(rare_pairing(seed), seed, 400)]
    kinds = {"Diverted", "Boosted", "CountChanged", "EffectBegan", "EffectEnded", "EffectHurt", "Recoiled"}
    assert {type(event).__name__ for event in events} >= kinds | {"CriticalSuffered", "Redirected"}
    extras = {key for event in events for key in msgspec.to_builtins(event).get("extras", ())}
    assert extras == {"is_second_column", "lasting", "weakness", "boost", "is_doubled", "guard"}


def test_a_report_is_the_same_by_the_kernel_by_the_rules_and_after_a_duel_proves_too_large(simulate, monkeypatch):
    arguments = ("gamebook", "skeleton-ogre", "--matches", 60)
    by_the_rules = simulate(*arguments)
    monkeypatch.setattr(jobs, "WORTH_COMPILING", 1)
    monkeypatch.setattr("tachiai.games.gamebook.simulation.subject.EXCHANGES_IN_A_BATCH", 200 * 25)
    with monkeypatch.context() as without_python:
        without_python.setattr("tachiai.simulation.bot_match.BotMatch.play", None)
        assert simulate(*arguments) == by_the_rules
    compiled._tables.cache_clear()
    monkeypatch.setattr("tachiai.games.gamebook.solver.tables.MOST_POSITIONS", 5)
    assert simulate(*arguments) == by_the_rules


@pytest.mark.long
def test_the_solver_finds_the_moves_that_are_never_worth_using(simulate, written):
    """A lunge wins outright, and Bob's blows never land. Waiting only puts the win off."""
    doomed = fighter(body=2, pages={35: {"score": 9}}, when={LUNGE: 35})
    report = simulate("gamebook", written(setup_of(fighter(body=2), doomed)), "--matches", 20, "--worth")
    ann, bob = ({int(option["key"]): option for option in kit["options"]} for kit in report["kits"])
    assert report["matchups"][0]["value"] == 1
    assert (ann[LUNGE]["verdict"], ann[LUNGE]["perfect_use"], ann[LUNGE]["least_cost"]) == ("useful", 1, 0)
    assert (ann[WAIT]["verdict"], ann[WAIT]["perfect_use"]) == ("never", 0)
    # By one exchange, or by two if Bob closes the range, which he may or may not do in a lost duel.
    assert ann[WAIT]["least_cost"] in (pytest.approx(1 - 0.99), pytest.approx(1 - 0.99**2))
    assert ann[CHARGE]["verdict"] == "never"
    assert "never" not in {option["verdict"] for option in bob.values()}
