import json
import os
import pickle
import subprocess
import sys

import pytest

import tachiai
from tachiai.cli import app
from tachiai.core.bots import TITLES
from tachiai.core.registry import find_game
from tests.games.contests import play_out

GAMES = {"gamebook": "knight-ogre", "dream": "sparring", "mecha": {"scenario": "tutorial", "limit": 3}}
RECORDS = f"""
import tachiai
from tests.games.contests import play_out
for game, setup in {GAMES}.items():
    match = tachiai.start(game, setup, 1)
    play_out(match, dict.fromkeys(match.seats, "expert"))
    print(match.head)
"""


@pytest.mark.parametrize("game", ["gamebook", "dream", "mecha"])
def test_every_game_has_three_strengths_with_titles(game):
    assert tuple(find_game(game).bots) == ("random", "steady", "expert") == tuple(TITLES)
    with pytest.raises(tachiai.SetupError, match="random, steady, expert"):
        tachiai.bot(game, "clever")


@pytest.mark.long
def test_seeded_experts_play_one_way_in_any_process():
    def heads(hash_seed):
        variables = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", RECORDS], env=variables, text=True).split()

    first = heads("1")
    assert len(first) == 3
    assert heads("2") == first


@pytest.mark.parametrize("game", GAMES)
def test_an_expert_that_has_been_to_a_worker_and_back_chooses_alike(game):
    match = tachiai.start(game, GAMES[game], 1)
    bot = tachiai.bot(game, "expert", 1)
    for _ in range(4):
        seat = match.waiting("master")[0]
        travelled, view, request = pickle.loads(pickle.dumps(bot)), match.view(seat), match.request(seat)
        order = bot.choose(view, request)
        assert travelled.choose(json.loads(json.dumps(view)), request) == order
        match.submit(seat, order)


@pytest.mark.parametrize("scenario", ["timing-1", "timing-2", "timing-3", "empty"])
def test_the_dream_expert_plays_rooms_of_any_kind_to_their_end(scenario):
    match = tachiai.start("dream", scenario, 1)
    play_out(match, dict.fromkeys(match.seats, "expert"))
    assert set(match.result["winners"]) <= set(match.seats)


def test_simulate_seats_the_expert(capsys):
    bots = ["--bot", "random", "--bot", "expert"]
    assert app.run(["simulate", "gamebook", "knight-knight", "--matches", "10", "--seed", "1", *bots, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"]["b"] >= 7
