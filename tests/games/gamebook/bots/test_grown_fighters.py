"""Every bot fights a fighter who has grown, and fights as one."""

import json

import pytest

import tachiai

GROWTH = {
    "new": {"experience": 3, "body": 1, "modifiers": {"24": 1}},
    "old": {"experience": 3, "modifiers": {"24": 1}},
}


@pytest.mark.rule("duel-22")
@pytest.mark.parametrize("edition", GROWTH)
@pytest.mark.parametrize("name", ["random", "steady", "expert"])
def test_bots_fight_to_a_fall_when_one_move_is_raised(name, edition):
    veteran = {"book": "knight", "career": {"name": "Aoi", "edition": edition, "growth": GROWTH[edition]}}
    match = tachiai.start("gamebook", {"fighters": {"a": veteran, "b": {"book": "ogre"}}}, seed=1)
    bots = {seat: tachiai.bot("gamebook", name, seed) for seed, seat in enumerate(match.seats)}
    while match.result is None:
        for seat, bot in bots.items():
            view = json.loads(json.dumps(match.view(seat)))
            match.submit(seat, bot.choose(view, match.request(seat)))
    assert match.result["reason"] == "fall"
