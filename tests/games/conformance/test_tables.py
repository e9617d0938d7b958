"""Any mix of orders, acts, objections, corrections, deadlines and restarts, at a table of any game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tachiai.core.registry import find_game
from tests.games.conformance.mischief import DOINGS, Mischief, play_with
from tests.games.conformance.playing import SCENARIOS
from tests.table.sitting import Sitting

OPTIONS = st.fixed_dictionaries(
    {
        "pace": st.sampled_from(["live", "mail"]),
        "master": st.booleans(),
        "deadline": st.sampled_from([None, 60]),
        "on_deadline": st.sampled_from(["harmless", "bot", "forfeit"]),
        "real_dice": st.booleans(),
    }
)


def play_at_a_table(scenario, options, seed, length, check_every):
    game, setup = scenario
    options = options | {"real_dice": options["real_dice"] and find_game(game).rolls_dice}
    sitting = Sitting(game, setup, seed=seed, **options)
    play_with(Mischief(sitting, random.Random(seed)), DOINGS, length, check_every)


ANY_TABLE = {"scenario": st.sampled_from(SCENARIOS), "options": OPTIONS, "seed": st.integers(0, 2**32)}


@settings(max_examples=30)
@given(**ANY_TABLE)
def test_the_replay_equals_the_live_state_the_record_verifies_and_awards_add_up(scenario, options, seed):
    play_at_a_table(scenario, options, seed, length=40, check_every=20)


@pytest.mark.soak
@settings(max_examples=80)
@given(**ANY_TABLE)
def test_the_same_holds_at_many_more_tables(scenario, options, seed):
    play_at_a_table(scenario, options, seed, length=80, check_every=10)
