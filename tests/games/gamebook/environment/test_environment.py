import random
import re

import pytest
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import tachiai
from tachiai.pettingzoo import parallel_env
from tests.games.gamebook.rules.arena import CHARGE, LUNGE, SMASH, WAIT, fighter
from tests.paths import ROOT

MANUAL = ROOT / "docs/developers/training-agents.md"


def actions(env, **moves):
    return {seat: env.moves[seat].index(move) for seat, move in moves.items()}


@pytest.mark.filterwarnings("error")
def test_pettingzoos_own_tests_pass():
    parallel_api_test(parallel_env("witch", "ogre"), num_cycles=300)
    parallel_seed_test(parallel_env)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_passes_as_a_turn_based_environment_too():
    api_test(parallel_to_aec(parallel_env()), num_cycles=100)


@pytest.mark.parametrize("seed", range(4))
def test_masks_observations_and_rewards_follow_a_refereed_match(seed):
    env, chance = parallel_env("witch", "skeleton"), random.Random(seed)
    match, (observations, _) = tachiai.start("gamebook", "witch-skeleton"), env.reset()
    while env.agents:
        moves = {}
        for seat in env.agents:
            allowed = [
                move for move, bit in zip(env.moves[seat], observations[seat]["action_mask"], strict=True) if bit
            ]
            assert allowed == [order["move"] for order in match.request(seat).choices if "move" in order]
            moves[seat] = chance.choice(allowed)
        for seat, move in moves.items():
            match.submit(seat, {"move": move})
        observations, rewards, *_ = env.step(actions(env, **moves))
        assert env.observation_space("b").contains(observations["b"])
        seen, witch = (
            dict(zip(env.features["b"], observations["b"]["observation"], strict=True)),
            match.view("b")["fighters"]["a"],
        )
        assert seen[f"opponent page {witch['page']}"] == 1
        assert seen["opponent body"] == pytest.approx(max(witch["body"], 0) / witch["max_body"])
    assert [seat for seat, reward in rewards.items() if reward == 1] == match.result["winners"]
    assert sum(rewards.values()) == 0


def test_the_limit_truncates_and_a_barred_move_loses():
    env = parallel_env(fighter("Ann"), fighter("Bob"), limit=1, render_mode="ansi")
    env.reset()
    _, rewards, ended, truncated, _ = env.step(actions(env, a=WAIT, b=CHARGE))
    assert (rewards, ended["a"], truncated["a"], env.agents) == ({"a": 0, "b": 0}, False, True, [])
    assert env.render() == "Ann 12/12: picture 17\nBob 12/12: picture 17"
    env.reset()
    _, rewards, ended, _, infos = env.step(actions(env, a=SMASH, b=CHARGE))
    assert (rewards, ended["b"], infos["a"]) == ({"a": -1, "b": 1}, True, {"barred": True})


@pytest.mark.rule("duel-37", "duel-45")
def test_a_boost_is_an_action_and_an_effect_is_observed():
    luck = {"attributes": {"luck": 1}, "boosts": {"luck": {"costs": {"luck": 1}, "modifier": 2, "on": ["thrust"]}}}
    poisoning = {"range": "extended", "inflict": {"damage": 1, "lasts": 2, "times": 2}}
    ann = fighter("Ann", pages={61: poisoning}, when={(WAIT, LUNGE): 61}, **luck)
    env = parallel_env(ann, fighter("Bob", pages={35: {"range": "extended", "score": 1}}, when={LUNGE: 35}))
    assert (env.moves["a"], env.boosts["a"]) == ([*env.moves["b"], LUNGE], [*env.boosts["b"], "luck"])
    lucky, waiting = len(env.moves["a"]) - 1, actions(env, a=WAIT, b=WAIT)
    assert env.reset()[0]["a"]["action_mask"][lucky] == 1

    def seen_after(actions):
        observations = env.step(actions)[0]
        assert observations["a"]["action_mask"][lucky] == 0
        seen = dict(zip(env.features["b"], observations["b"]["observation"], strict=True))
        return [12 * seen["own body"], seen["own inflicted 61"], seen["own inflicted 61 count"]]

    assert seen_after(waiting | {"a": lucky}) == pytest.approx([9, 1, 0.5])
    assert seen_after(waiting) == pytest.approx([8, 0.5, 0.5])
    assert seen_after(waiting) == pytest.approx([7, 0, 0])
    assert env.step(waiting | {"a": lucky})[4]["a"] == {"barred": True}


@pytest.mark.parametrize("action", [-1, 99, None, 0.5, "charge"])
def test_what_is_no_action_is_refused(action):
    env = parallel_env()
    with pytest.raises(tachiai.OrderError, match="reset"):
        env.step({"a": 0, "b": 0})
    env.reset()
    with pytest.raises(tachiai.OrderError, match="Agent a needs an action from 0 to"):
        env.step({"a": action, "b": 0})


def test_the_manuals_example_plays_a_duel():
    [example] = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    exec(example, names := {})
    assert names["terminations"]["a"] != names["truncations"]["a"]
