"""Bots play whole battles. `python -m bench.balance` runs more of them."""

from collections import Counter
from itertools import cycle

import pytest

import tachiai
from tachiai.games.mecha.content.amendments import EDITIONS
from tachiai.games.mecha.content.bundled import SCENARIOS
from tachiai.games.mecha.rules.order_validation import KINDS
from tachiai.games.mecha.rules.orders import Declaration, Fire, Melee, Parry, Plan, Reaction, Shot, StandingOrders
from tests.games.conformance import test_games as conformance
from tests.games.mecha.rules.battles import (
    FIGHTERS,
    Tournament,
    brawl,
    duel,
    menagerie,
    orders_of,
    played,
    played_soundly,
    varied_setups,
)

CONFORMANCE = [
    test
    for name, test in vars(conformance).items()
    if name.startswith("test_") and {mark.name for mark in getattr(test, "pytestmark", ())} == {"parametrize"}
]


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_a_brawl_ends_with_nothing_negative(bot):
    assert played_soundly(brawl(), bot, seed=1).result["turn"] <= 6


@pytest.mark.rule("base-2")
def test_the_order_of_seats_changes_nothing():
    setup = brawl(limit=3)
    match, other = (
        tachiai.start("mecha", setup, 1),
        tachiai.start("mecha", {**setup, "machines": setup["machines"][::-1]}, 1),
    )
    while waiting := match.waiting():
        orders = {
            seat: tachiai.bot("mecha", "steady", 1).choose(match.view(seat), match.request(seat)) for seat in waiting
        }
        for seat, last in zip(waiting, reversed(waiting), strict=True):
            match.submit(seat, orders[seat])
            other.submit(last, orders[last])
    assert match.view(None)["machines"] == other.view(None)["machines"]


@pytest.mark.long
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("conforms", CONFORMANCE)
def test_every_edition_conforms(conforms, edition):
    conforms("mecha", brawl(edition=edition, limit=2))


@pytest.mark.long
@pytest.mark.parametrize("conforms", CONFORMANCE)
def test_the_specialists_conform_on_the_ground(conforms):
    conforms("mecha", menagerie("town", limit=2))


@pytest.mark.long
def test_no_battle_crashes_hangs_or_goes_negative():
    for seed, (setup, bot) in enumerate(zip(varied_setups(), cycle(("random", "steady")))):
        played_soundly(setup, bot, seed)


@pytest.mark.long
def test_most_duels_end_by_damage_and_no_machine_wins_over_70_percent():
    held = Tournament(rounds=4)
    assert held.quick_kills > held.duels / 2
    assert max(map(held.share, FIGHTERS)) <= 0.7


@pytest.mark.long
def test_neither_seat_has_an_edge_in_a_mirror_match():
    wins = Counter(played(duel(unit, unit), "steady", seed).result["side"] for seed, unit in enumerate(FIGHTERS * 12))
    three_standard_deviations = 3 * (wins["a"] + wins["b"]) ** 0.5
    assert abs(wins["a"] - wins["b"]) < three_standard_deviations


@pytest.mark.long
@pytest.mark.parametrize("scenario", [name for name in SCENARIOS if name != "tutorial"])
def test_each_side_can_win_every_scenario(scenario):
    """But for the tutorial, whose sparring machine is meant to lose."""
    unproven = {seen["side"] for seen in tachiai.start("mecha", scenario).view(None)["machines"].values()}
    for seed in range(20):
        if not (unproven := unproven - {played(scenario, "steady", seed).result["side"]}):
            break
    assert unproven == set()


def keys_in(data):
    if isinstance(data, dict):
        yield from data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from keys_in(inner)


@pytest.mark.long
def test_the_random_bot_gives_legal_orders_of_every_kind():
    parts = (Plan, Fire, Shot, Melee, StandingOrders, Declaration, Reaction, Parry)
    unused = {*KINDS.values(), *(key for part in parts for key in part.__struct_fields__)}
    filled_in_by_the_referee = {"outcome", "concentrated"}
    for seed in range(40):
        setup = (brawl(), menagerie("town"), brawl(), menagerie("space"))[seed % 4] if seed < 8 else brawl()
        for order in orders_of(tachiai.start("mecha", setup, seed), "random", seed):
            unused -= set(keys_in(order))
        if unused == filled_in_by_the_referee:
            break
    assert unused == filled_in_by_the_referee
