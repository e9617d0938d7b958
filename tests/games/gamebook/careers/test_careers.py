import json

import pytest

import tachiai
from tachiai.games.gamebook.careers import Career
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    KICK,
    RETREAT,
    SHEET,
    SMASH,
    SWEEP,
    SWING,
    fighter,
    named,
    target,
)
from tests.games.gamebook.rules.melee import Melee, veteran


def ann(edition, **book):
    return Career("Ann", named(target(**book), "Ann"), edition)


def fight(career, opponent=None):
    return Melee(a=career.fighter(), b=opponent or target())


def after_beating(career, body):
    """The opponent resigns, which earns their maximum body."""
    melee = fight(career, fighter(body=body))
    melee.match.act("b", {"resign": True})
    return career.after(melee.match, "a")


def with_raises(career, *moves):
    for move in moves:
        career = career.raised({"move": move})
    return career


@pytest.mark.rule("duel-22")
@pytest.mark.parametrize(("blow", "kept"), [(13, (13, 1, 4)), (14, (12, 0, 3))], ids=["unconscious", "dead"])
def test_the_unconscious_keep_everything_and_the_dead_nothing(blow, kept):
    career = with_raises(after_beating(ann("new"), 61), SMASH)
    melee = fight(career, fighter(moves={KICK: {"modifier": blow}})).close_in().play(a=BLOCK, b=KICK)
    career = career.after(melee.match, "a")
    assert (career.body, career.experience, career.modifiers[SMASH]) == kept
    assert fight(career).each("body")["a"] == career.body


@pytest.mark.rule("duel-22", "duel-17")
def test_growth_is_in_the_terms_and_in_the_blows_and_in_what_the_opponent_earns():
    melee = fight(with_raises(after_beating(ann("new"), 60), SMASH))
    terms = [line.render("en") for line in melee.match.rules.describe_terms()]
    assert "Ann (Ann) has a career. Growth: maximum body +1, Smash +1. Unspent experience: 0" in terms
    assert melee.close_in().play(a=SMASH, b=BLOCK).each("body") == {"a": 13, "b": 12 - (4 + 4)}
    melee.match.act("a", {"resign": True})
    assert melee.earned["b"] == 13


@pytest.mark.rule("duel-22")
def test_a_result_applies_once_and_only_to_the_fighter_who_earned_it():
    career = ann("new")
    melee = fight(career)
    with pytest.raises(tachiai.SetupError, match="not over"):
        career.after(melee.match, "a")
    melee.match.act("a", {"resign": True})
    for whose, seat in ((career.after(melee.match, "a"), "a"), (career, "b"), (career, "z")):
        with pytest.raises(tachiai.SetupError, match="was not Ann"):
            whose.after(melee.match, seat)


@pytest.mark.rule("duel-24")
def test_new_edition_takes_five_times_body_for_a_point_of_body_and_one_other():
    career = after_beating(ann("new", attributes={"magic": 2}), 59)
    assert career.raises == []
    with pytest.raises(tachiai.OrderError, match="takes 60 experience"):
        career.raised({"move": SMASH})
    career = after_beating(career, 65).raised({"attribute": "magic"})
    assert (career.body, career.attributes, career.experience, career.raises) == (13, {"magic": 3}, 64, [])


@pytest.mark.rule("duel-25")
def test_new_edition_stops_at_twice_the_first_value_and_then_raises_body_alone():
    career = after_beating(ann("new", moves={SWING: {"modifier": -1}}), 1000)
    assert career.raises == [{"move": SMASH}]
    career = with_raises(career, SMASH, SMASH, SMASH)
    with pytest.raises(tachiai.OrderError, match="duel-25"):
        career.raised({"move": SMASH})
    assert (career.modifiers[SMASH], career.raises, career.raised({}).body) == (6, [{}], 16)


@pytest.mark.rule("duel-26")
def test_old_edition_33_points_at_body_12_buy_two_raises_and_leave_9():
    career = with_raises(after_beating(ann("old"), 33), SMASH, SWING)
    assert (career.modifiers[SMASH], career.modifiers[SWING], career.experience, career.raises) == (4, 1, 9, [])


@pytest.mark.rule("duel-27")
def test_old_edition_raises_every_other_move_before_one_again():
    *others, last = (move for move in SHEET if move != SMASH)
    career = with_raises(after_beating(ann("old"), 1000), SMASH, *others)
    with pytest.raises(tachiai.OrderError, match="duel-27"):
        career.raised({"move": SMASH})
    assert with_raises(career, last, SMASH).modifiers[SMASH] == 5


@pytest.mark.rule("duel-28", "duel-29")
def test_old_edition_buys_a_raise_between_exchanges_and_keeps_it():
    career = after_beating(ann("old"), 33)
    melee = fight(career).close_in()
    melee.match.act("a", {"raise": SMASH})
    with pytest.raises(tachiai.OrderError, match="duel-27"):
        melee.match.act("a", {"raise": SMASH})
    assert melee.play(a=SMASH, b=BLOCK).each("body") == {"a": 12, "b": 4}
    career = career.after(tachiai.replay(melee.play(a=SMASH, b=BLOCK).match.record()), "a")
    assert (career.modifiers[SMASH], career.experience, career.body) == (4, 33 - 12 + 12, 13)


@pytest.mark.rule("duel-28")
@pytest.mark.parametrize(("edition", "experience"), [("new", 500), ("old", 11)])
def test_no_raise_in_a_duel_in_the_new_edition_or_without_the_experience(edition, experience):
    with pytest.raises(tachiai.OrderError, match="duel-28"):
        Melee(a=veteran(fighter(), edition, experience=experience), b=fighter()).match.act("a", {"raise": SMASH})


@pytest.mark.rule("duel-29")
def test_old_edition_red_blue_and_orange_take_12_to_15_at_once_between_duels():
    career = with_raises(after_beating(ann("old"), 48), SWING, SWEEP, SMASH, BLOCK)
    assert (career.body, career.experience) == (15, 0)
    assert fight(career).each("body")["a"] == 15
    assert after_beating(career, 1).body == 15


@pytest.mark.rule("duel-26", "duel-28", "duel-29")
@pytest.mark.parametrize(("body", "left"), [(13, 50 - 12 - 13 + 1), (12, 50 - 12 - 12 + 1)])
def test_a_raise_in_a_duel_keeps_the_price_of_the_body_that_the_duel_was_entered_with(body, left):
    """A stored duel may have been entered before the body of a completed colour had come."""
    career = with_raises(after_beating(ann("old"), 50), SWING)
    entered = career.fighter()
    entered["career"]["growth"]["body"] = body - 12
    melee = Melee(a=entered, b=fighter(body=1))
    melee.match.act("a", {"raise": BLOCK})
    melee.match.act("b", {"resign": True})
    career = Career.from_data(career.after(melee.match, "a").as_data())
    assert (career.body, career.experience, career.modifiers[BLOCK]) == (13, left, 1)


@pytest.mark.rule("duel-29")
def test_a_stored_career_gets_the_body_that_was_waiting_and_keeps_every_raise_at_the_price_paid():
    won = {"opponents": ["Bob"], "outcome": "won", "fate": "standing"}
    history = [
        {"duel": won | {"experience": 48}},
        {"bought": {"move": SWING}},
        {"duel": won | {"experience": 1, "raises": [SWEEP, BLOCK, RETREAT]}},
        {"duel": won | {"experience": 14}},
        {"bought": {"move": KICK}},
    ]
    career = Career.from_data(ann("old").as_data() | {"history": history})
    # Four raises at 12 completed red, blue and green, and one at 15 yellow.
    assert (career.body, career.experience) == (16, 0)


@pytest.mark.parametrize(
    ("edition", "growth", "words"),
    [
        ("new", {"body": 4, "modifiers": {SMASH: 4}}, "duel-25"),
        ("new", {"modifiers": {SMASH: 1}}, "duel-24"),
        ("old", {"modifiers": {SMASH: 2}}, "duel-27"),
        ("old", {"body": 1, "modifiers": {BLOCK: 1}}, "duel-29"),
        ("old", {"modifiers": {48: 1}}, "the book lacks"),
    ],
)
def test_growth_that_no_career_could_have_is_refused(edition, growth, words):
    with pytest.raises(tachiai.SetupError, match=words):
        Melee(a=veteran(fighter(), edition, **growth), b=fighter())


def test_a_career_fights_only_in_its_own_edition():
    with pytest.raises(tachiai.SetupError, match="only under one edition"):
        Melee(a=ann("old").fighter(), b=ann("new").fighter())


def test_a_career_goes_to_json_and_back():
    career = with_raises(after_beating(ann("old"), 33), CHARGE)
    copy = Career.from_data(json.loads(json.dumps(career.as_data())))
    assert (copy, copy.experience) == (career, 21)
    with pytest.raises(tachiai.SetupError, match="format"):
        Career.from_data(career.as_data() | {"format": "gamebook/1"})
