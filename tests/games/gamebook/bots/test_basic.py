import pytest

import tachiai
from tachiai.games.gamebook.content.fighters import BUNDLED
from tests.games.gamebook.rules.arena import Duel, target


def played(duel, names, seed):
    bots = {seat: tachiai.bot("gamebook", name, 2 * seed + place) for place, (seat, name) in enumerate(names.items())}
    match = duel.match
    while match.result is None:
        for seat, bot in bots.items():
            match.submit(seat, bot.choose(match.view(seat), match.request(seat)))
    return duel


def share_won_by_steady(book, duels):
    """Against each bundled fighter in turn. A draw is not a win."""
    opponents = (BUNDLED[seed % len(BUNDLED)] for seed in range(duels))
    results = [played(Duel(book, other), {"a": "steady", "b": "random"}, seed) for seed, other in enumerate(opponents)]
    return sum(duel.winners == ["a"] for duel in results) / duels


@pytest.mark.parametrize("book", BUNDLED)
def test_steady_beats_random_with_every_bundled_fighter(book):
    assert share_won_by_steady(book, 36) >= 0.7


@pytest.mark.soak
@pytest.mark.parametrize("book", BUNDLED)
def test_steady_beats_random_four_times_in_five(book):
    share = share_won_by_steady(book, 1200)
    assert share >= 0.8


@pytest.mark.parametrize("name", ["random", "steady"])
def test_a_bot_plays_a_book_of_odd_moves_to_the_end_and_never_escapes(name):
    odd = target(2, moves={66: {"name": "fly", "category": "flight", "colour": "pink", "modifier": 100_000}})
    duels = [played(Duel(odd, odd, limit=30), {"a": name, "b": name}, seed) for seed in range(5)]
    assert [duel for duel in duels if "escaped" in duel.fates] == []


@pytest.mark.parametrize("name", ["random", "steady"])
def test_one_seed_gives_one_duel_and_another_seed_another(name):
    first, again, other = (played(Duel("ogre", "witch"), {"a": name, "b": name}, seed).match for seed in (1, 1, 2))
    assert first == again
    assert first != other
