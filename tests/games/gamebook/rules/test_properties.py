"""What holds of any duel between bundled fighters."""

import json
import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.core.history import as_data
from tachiai.games.gamebook.content.fighters import BUNDLED
from tachiai.games.gamebook.rules.duel_rules import DuelRules
from tests.games.gamebook.rules.arena import ESCAPE, Duel

books = st.sampled_from(BUNDLED)
editions = st.sampled_from(["new", "old"])
seeds = st.integers(0, 10**6)


def exchanges_of(duel, seed):
    """Play at random, and give each pair of choices once it has been played."""
    chance = random.Random(seed)
    while duel.match.result is None:
        picked = [chance.choice(duel.match.request(seat).choices) for seat in "ab"]
        duel.play(*picked)
        yield picked


def own_view(duel, seat):
    """With each effect's `by` as whether it is the opponent's, since the seats' letters are swapped."""
    fighter = duel.match.view(seat)["fighters"][seat]
    effects = [each | {"by": each.get("by") not in (None, seat)} for each in fighter["effects"]]
    return fighter | {"effects": effects}


@given(books, books, editions, seeds)
def test_swapping_the_seats_swaps_everything_and_changes_nothing(one, other, edition, seed):
    duel, mirror = Duel(one, other, edition=edition), Duel(other, one, edition=edition)
    for first, second in exchanges_of(duel, seed):
        mirror.play(second, first)
        assert own_view(duel, "a") == own_view(mirror, "b")
        assert own_view(duel, "b") == own_view(mirror, "a")
    assert (duel.fates, duel.experience) == (mirror.fates[::-1], mirror.experience[::-1])
    assert ("a" in duel.winners, "b" in duel.winners) == ("b" in mirror.winners, "a" in mirror.winners)


def worked_out(blow):
    extras = blow.get("extras", {})
    total = blow["score"] + blow["modifier"] + blow["height"] + blow["bonus"]
    total += sum(extras.get(key, 0) for key in ("lasting", "weakness", "boost"))
    return max(0, total * (2 if extras.get("is_doubled") else 1) - extras.get("guard", 0))


@given(books, books, editions, seeds)
@example("shinobi", "bandit", "new", 1)
@example("bandit", "shinobi", "new", 2)
@example("bandit", "bandit", "new", 3)
def test_the_log_accounts_for_every_point_of_body(one, other, edition, seed):
    duel = Duel(one, other, edition=edition)
    list(exchanges_of(duel, seed))
    for seat, body, maximum in zip("ab", duel.both("body"), duel.both("max_body"), strict=True):
        blows = [blow for blow in duel.events("blow_landed") if blow["seat"] == seat]
        others = [event for kind in ("effect_hurt", "recoiled") for event in duel.events(kind) if event["seat"] == seat]
        damage = sum(map(worked_out, blows)) + sum(event["damage"] for event in others)
        healed = sum(event["amount"] for event in duel.events("healed") if event["seat"] == seat)
        assert body == maximum - damage + healed <= maximum


@given(books, books, editions, seeds)
def test_the_sheet_bars_exactly_the_moves_that_are_refused(one, other, edition, seed):
    duel = Duel(one, other, edition=edition)
    for _ in exchanges_of(duel, seed):
        if duel.match.result is not None:
            break
        own = duel.match.view("a")["fighters"]["a"]
        assert {line["move"]["page"] for line in own["sheet"] if not line["bar"]} == duel.moves("a") != set()
        assert own["may_escape"] == (ESCAPE in duel.choices("a"))
        for line in filter(lambda line: line["bar"], own["sheet"]):
            with pytest.raises(tachiai.OrderError) as refused:
                duel.match.submit("a", {"move": line["move"]["page"]})
            assert refused.value.rule == line["bar"]["rule"]


@given(books, books, editions, seeds, st.integers(1, 8))
def test_a_duel_saved_as_json_at_any_point_ends_the_same(one, other, edition, seed, saved_after):
    duel, resumed = Duel(one, other, edition=edition), Duel(one, other, edition=edition)
    for number, picked in enumerate(exchanges_of(duel, seed), 1):
        resumed.play(*picked)
        if number == saved_after:
            resumed.match = tachiai.replay(json.loads(json.dumps(resumed.match.record())))
    assert resumed.match == duel.match


@given(books, books, seeds)
def test_two_duels_of_one_setup_can_be_played_turn_about(one, other, seed):
    alone, first, second = Duel(one, other), Duel(one, other), Duel(one, other)
    picks = list(exchanges_of(alone, seed))
    meanwhile = exchanges_of(second, seed + 1)
    for picked in picks:
        next(meanwhile, None)
        first.play(*picked)
    assert first.match == alone.match


@pytest.mark.parametrize("scenario", ["knight-skeleton", "three-way"])
@settings(max_examples=10)
@given(seed=seeds)
def test_a_view_is_the_same_whatever_was_viewed_before(scenario, seed):
    match, bot = tachiai.start("gamebook", scenario, seed=seed), tachiai.bot("gamebook", "random", seed=seed)
    while match.result is None:
        for seat in match.seats:
            if request := match.request(seat):
                match.submit(seat, bot.choose(match.view(seat), request))
        for viewer in ("master", *match.seats, None):
            unused_rules = DuelRules(match._rules.setup)
            assert match.view(viewer) == as_data(unused_rules.view(match._position.state, viewer))
