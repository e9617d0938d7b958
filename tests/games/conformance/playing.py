"""Playing any game with bots, through the public API."""

import json
import random

import pytest

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.registry import find_game, game_names
from tests.games.tiny import game as tiny

SCENARIOS_PER_GAME = 4
LONGEST_MATCH = 5000
# The protocol cannot list acts, so each game names some to try. An illegal one is simply refused.
ACTS = {
    "dream": [
        {"do": "chat", "text": "2D6>=5"},
        {"do": "chat", "text": "S1D100 a secret"},
        {"do": "passing"},
        {"do": "pass_for", "seat": "p1"},
        {"do": "call", "secret": True},
        {"do": "call", "characters": ["Gan Kurogane"]},
        {"do": "force", "result": "void"},
        {"do": "set", "character": "Shade", "stat": "hp", "value": 1},
        {"do": "rules", "options": {"countdown": 20}},
        {"do": "show", "handout": {"name": "A note"}, "seats": ["p1"]},
    ],
    "gamebook": [{"draw": True}, {"draw": False}],
    "mecha": [{"resign": True}, {"accept_resignation": False}],
    "tiny": [{"taunt": "a"}, {"taunt": "b"}, {"pray": True}, {"dream": 5}, {"admit": "e"}, {"heal": "a"}],
}
SCENARIOS = [
    (game.name, scenario)
    for game in (*map(find_game, game_names()), tiny.GAME)
    for scenario in list(game.scenarios())[:SCENARIOS_PER_GAME]
]
# Only these two fighters have boosts, effects and the other rarer rules.
SCENARIOS.append(("gamebook", "shinobi-bandit"))
# This one has formulas, requirements, costs, summons and further phases, on hidden NPCs too.
SCENARIOS.append(("dream", "masquerade"))
# A match of any other game has hundreds of requests, so only its first scenario is among the quick tests.
SHORT_GAMES = ("gamebook", "tiny")
FIRST_SCENARIOS = dict(reversed(SCENARIOS))
each_scenario = pytest.mark.parametrize(
    ("game", "scenario"),
    [
        pytest.param(game, name, marks=() if game in SHORT_GAMES or name == FIRST_SCENARIOS[game] else pytest.mark.long)
        for game, name in SCENARIOS
    ],
)


def through_json(data, **options):
    return json.loads(json.dumps(data, **options))


def viewers(match):
    return list(dict.fromkeys([None, MASTER, *match.seats]))


def seen_by(match, viewer):
    """All that the API tells one viewer."""
    request = match.request(viewer) if viewer else None
    return {
        "view": match.view(viewer),
        "events": match.events(viewer),
        "request": request and request.as_data(),
        "sealed": match.sealed(viewer) if viewer else None,
        "waiting": match.waiting(viewer),
        "result": match.result,
        "head": match.head,
    }


def move_on(match, seed):
    """One order, or now and then an act. It depends on nothing but the match and the seed."""
    chance = random.Random(seed)
    if (acts := ACTS.get(match.game)) and chance.random() < 0.15:
        try:
            return match.act(chance.choice([MASTER, *match.seats]), chance.choice(acts))
        except tachiai.OrderError:
            pass
    seat = chance.choice(match.waiting(MASTER))
    order = tachiai.bot(match.game, "random", seed).choose(match.view(seat), match.request(seat))
    return match.submit(seat, order)


def moments(match, seed=1):
    """Play to the end, stopping before each move with the seed that it will use."""
    for number in range(seed * LONGEST_MATCH, (seed + 1) * LONGEST_MATCH):
        if match.result is not None:
            return
        yield number
        move_on(match, number)
    raise AssertionError("the match does not end")


def played_out(game, scenario=None, seed=1):
    match = tachiai.start(game, scenario, seed)
    for _ in moments(match, seed):
        pass
    return match
