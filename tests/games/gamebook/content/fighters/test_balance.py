"""Random duels through the referee. With `-m soak -s` this prints the figures of docs/players/fighters.md."""

import random
from itertools import combinations

import pytest

import tachiai
from tachiai.games.gamebook.content.fighters import BUNDLED
from tests.games.gamebook.content.fighters.positions import editions_for

SAMPLES = [pytest.param(1000, marks=pytest.mark.long), pytest.param(4000, marks=pytest.mark.soak)]
MATCHUPS = [(*pair, edition) for pair in combinations(BUNDLED, 2) for edition in editions_for(*pair)]


def random_duel(setup, chance):
    match = tachiai.start("gamebook", setup, seed=1)
    exchanges = 0
    while match.result is None:
        for seat in match.seats:
            match.submit(seat, chance.choice([order for order in match.request(seat).choices if "move" in order]))
        exchanges += 1
    return match.result["winners"], exchanges


@pytest.mark.parametrize("duels", SAMPLES)
@pytest.mark.parametrize(("first", "second", "edition"), MATCHUPS)
def test_random_duels_are_fairly_even_and_neither_short_nor_long(first, second, edition, duels):
    setup = {"edition": edition, "fighters": {"a": {"book": first}, "b": {"book": second}}}
    chance = random.Random(f"{first} {second} {edition}")
    winners, lengths = zip(*(random_duel(setup, chance) for _ in range(duels)), strict=True)
    share = winners.count(["a"]) / (duels - winners.count([]))
    length = sum(lengths) / duels
    print(f"\n{edition}: {first} wins {share:.0%} against {second} in {length:.1f} exchanges")
    assert 0.35 <= share <= 0.65
    assert 8 <= length <= 25
