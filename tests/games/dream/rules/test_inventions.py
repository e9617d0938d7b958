"""Whatever skills a group invents, and whatever the GM does meanwhile, play goes on and secrets are kept."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tests.games.conformance.playing import seen_by
from tests.games.dream.rules.invention import any_act, any_skill, spoilt
from tests.games.dream.rules.room import GM, setup_of

SEEDS = st.integers(0, 2**32)


def invented_setup(chance, **options):
    ann, bo, ogre, imp = ([any_skill(chance, f"{owner}{number}") for number in range(3)] for owner in "ABOI")
    setup = setup_of(ann, bo, ogre, hidden=True, dodge="opposed", **options)
    setup["npcs"].append({"name": "Imp", "skills": imp})
    setup["scenes"][0]["npcs"].append({"npc": "Imp", "depth": 2, "hidden": False})
    return {**setup, "starter": False}


def any_order(chance, match):
    """Mostly one that uses a skill, and never the end of the room."""
    seat = chance.choice(match.waiting(GM))
    choices = match.request(seat).choices
    eager = [each for each in choices if "skill" in each and chance.random() < 0.7]
    return seat, chance.choice(eager or choices)


def refusal_of(doing, *arguments):
    try:
        doing(*arguments)
    except tachiai.OrderError as error:
        return error.render("en"), error.render("ja")
    return None


def bots_finish(seed):
    match = tachiai.start("dream", invented_setup(random.Random(seed), round_limit=1, stops="held"), seed)
    bot = tachiai.bot("dream", "steady" if seed % 2 else "random", seed)
    for _ in range(1000):
        if match.result is not None:
            return
        seat = match.waiting(GM)[0]
        match.submit(seat, bot.choose(match.view(seat), match.request(seat)))
    raise AssertionError("the round does not end")


def meddled_with(seed, moves):
    """The second room's hidden Ogre has more HP, and skills that the GM never uses."""
    chance = random.Random(seed)
    setup = invented_setup(chance, stops=chance.choice(["actions", "all"]))
    ogre, imp = setup["npcs"]
    unused = [any_skill(chance, f"Secret{number}", ("support", "action"), mode="ask") for number in range(3)]
    ogres = [{**ogre, "hp": 500}, {**ogre, "hp": 900, "skills": ogre["skills"] + unused}]
    match, twin = (tachiai.start("dream", {**setup, "npcs": [each, imp]}, seed) for each in ogres)
    for _ in range(moves):
        assert match.waiting(GM), "nobody is asked"
        seat, order = any_order(chance, match)
        actor, act = any_act(chance, match.view(GM))
        assert refusal_of(match.submit, seat, {"do": "act", "skill": "Secret0"})
        if chance.random() < 0.4 or order == {"do": "go", "to": "end"}:
            act = spoilt(chance, act) if chance.random() < 0.15 else act
            refusals = [refusal_of(each.act, actor, act) for each in (match, twin)]
            assert refusals[0] == refusals[1] or (actor == GM and all(refusals))
        else:
            for each in (match, twin):
                each.submit(seat, order)
        assert (match.view("p1"), match.waiting("p1")) == (twin.view("p1"), twin.waiting("p1"))
        if match.result is not None:
            break
    for viewer in ("p1", None):
        assert seen_by(match, viewer) | {"head": None} == seen_by(twin, viewer) | {"head": None}
    assert seen_by(tachiai.replay(match.record()), GM) == seen_by(match, GM)


@pytest.mark.rule("dream-22", "dream-23")
@settings(max_examples=8, derandomize=True, deadline=None)
@given(SEEDS)
def test_bots_finish_a_round_with_any_skills(seed):
    bots_finish(seed)


@pytest.mark.rule("dream-1", "dream-23")
@settings(max_examples=4, derandomize=True, deadline=None)
@given(SEEDS)
def test_no_act_jams_play_or_shows_what_a_hidden_npc_holds(seed):
    meddled_with(seed, 40)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(15))
def test_the_same_holds_in_many_more_rooms(seed):
    bots_finish(seed)
    meddled_with(seed, 100)
