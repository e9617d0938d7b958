"""Effects that stay on a fighter. A kick sends Ann to page 19, and Bob is dazed, for a score of 4, by any blow."""

import json

import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    DAZED,
    KICK,
    RETREAT,
    SMASH,
    SWEEP,
    SWING,
    WAIT,
    fighter,
    kicked_to,
    target,
)
from tests.games.gamebook.rules.melee import Melee
from tests.paths import ROOT

BROKEN = {"modifier": -2, "on": ["weapon"], "for_good": True}
POISON = {"damage": 2, "lasts": 2}


def dealt(duel, move):
    before = duel.both("body")[1]
    return before - duel.play(move, BLOCK).both("body")[1]


def kicking(page, **more):
    """A fighter whose own kick leads to this page."""
    return fighter(pages={25: page}, when={(theirs, KICK): 25 for theirs in CLOSE_MOVES}, **more)


@pytest.mark.rule("duel-37")
def test_a_broken_weapon_takes_2_from_the_moves_that_need_it_from_the_next_exchange_on(duel_between):
    duel = duel_between(kicked_to({"effect": BROKEN}), target(body=99)).close_in()
    assert duel.play(SMASH, KICK).both("body") == (12, 99 - 7)
    assert [dealt(duel, move) for move in (SMASH, KICK, SWING, SMASH)] == [5, 4, 2, 5]


@pytest.mark.rule("duel-37")
@pytest.mark.parametrize(("times", "damages"), [(1, [5, 5, 5]), (2, [5, 3, 3]), (9, [5, 3, 1])])
def test_an_effect_piles_up_only_as_often_as_the_book_says(duel_between, times, damages):
    duel = duel_between(kicked_to({"effect": BROKEN | {"times": times}}), target(body=99)).close_in()
    assert [dealt(duel.play(BLOCK, KICK), SMASH) for _ in damages] == damages


@pytest.mark.rule("duel-37")
def test_an_effect_ends_after_its_exchanges_and_starts_again_when_it_comes_again(duel_between):
    duel = duel_between(kicked_to({"effect": {"modifier": 1, "lasts": 2}}), target(body=99)).close_in()
    duel.play(BLOCK, KICK).play(BLOCK, BLOCK).play(BLOCK, KICK)
    assert [dealt(duel, SWING) for _ in range(3)] == [5, 5, 4]
    assert len(duel.events("effect_ended")) == 1


@pytest.mark.rule("duel-37")
@pytest.mark.parametrize(("pages", "damage"), [([DAZED], 6), ([19], 4), ([], 6)])
def test_a_split_helm_adds_to_the_scores_of_the_pages_that_it_names(duel_between, pages, damage):
    split = {"if_hit": True, "score": 2, "pages": pages, "for_good": True}
    duel = duel_between(kicking({"inflict": split}), target(body=99)).close_in()
    assert [dealt(duel, KICK), dealt(duel, SWING)] == [4, damage]


@pytest.mark.rule("duel-35", "duel-37")
def test_the_modifiers_of_two_criticals_add_up_and_each_comes_once(duel_between):
    wound = {"score": 1, "critical": {"at": 1, "modifier": -1}}
    ann = fighter(pages={19: wound, 13: wound}, when={KICK: 19, SWEEP: 13})
    duel = duel_between(ann, target(body=99)).close_in()
    assert [dealt(duel.play(BLOCK, move), SMASH) for move in (KICK, KICK, SWEEP)] == [6, 6, 5]


@pytest.mark.rule("duel-39")
@pytest.mark.parametrize("lasts", [1, 3])
def test_the_opponent_is_restricted_for_as_many_exchanges_as_the_page_says(duel_between, lasts):
    duel = duel_between(kicking({"inflict": {"only": ["green"], "lasts": lasts}})).close_in().play(KICK, BLOCK)
    for _ in range(lasts):
        assert (duel.moves("a"), duel.moves("b")) == (CLOSE_MOVES, {BLOCK, RETREAT})
        duel.play(BLOCK, BLOCK)
    assert duel.moves("b") == CLOSE_MOVES


@pytest.mark.rule("duel-37", "duel-39")
@pytest.mark.parametrize(("bob", "barred"), [(target(score=-9), {SMASH}), (fighter(), set())])
def test_an_effect_that_needs_a_hit_comes_with_any_score(duel_between, bob, barred):
    duel = duel_between(kicking({"inflict": {"if_hit": True, "no": ["orange"], "lasts": 1}}), bob).close_in()
    assert duel.play(KICK, BLOCK).moves("b") == CLOSE_MOVES - barred


@pytest.mark.rule("duel-39")
def test_a_restriction_that_would_leave_no_move_is_waived_and_the_comment_stays(duel_between):
    ann = kicking({"inflict": {"only": ["green"], "lasts": 2}})
    duel = duel_between(ann, kicked_to({"only": ["red", "blue"]})).close_in().play(KICK, BLOCK)
    assert duel.moves("b") == {SWING, SWEEP}
    assert [event["seat"] for event in duel.events("restriction_waived")] == ["b"]
    assert duel.play(BLOCK, SWING).moves("b") == {BLOCK, RETREAT}


@pytest.mark.rule("duel-39")
def test_a_kind_of_move_that_the_victims_book_lacks_goes_by_number(duel_between):
    leaps = {move: {"category": "leap"} for move in (RETREAT, WAIT)}
    ann = kicking({"inflict": {"only": ["leap"], "lasts": 1}}, moves=leaps)
    assert duel_between(ann).close_in().play(KICK, BLOCK).moves("b") == {RETREAT}


@pytest.mark.rule("duel-40")
def test_poison_hurts_in_each_of_the_next_exchanges(duel_between):
    duel = duel_between(kicking({"inflict": POISON})).close_in()
    assert [dealt(duel, move) for move in (KICK, BLOCK, BLOCK, BLOCK)] == [0, 2, 2, 0]


@pytest.mark.rule("duel-40", "duel-12")
def test_poison_fells_before_a_page_can_heal(duel_between):
    bob = fighter(body=2, pages={29: {"heal": 5}}, when={SWEEP: 29})
    duel = duel_between(kicking({"inflict": POISON}), bob).close_in().play(KICK, BLOCK).play(SWEEP, BLOCK)
    assert (duel.winners, duel.both("body")) == (["a"], (12, 0))


@pytest.mark.rule("duel-40", "duel-33", "duel-37")
def test_among_several_only_the_target_is_poisoned_and_that_damage_is_the_poisoners():
    fight = Melee("bc", a=kicking({"inflict": POISON}), b=fighter(), c=fighter())
    fight.play(a=CHARGE, b=CHARGE, c=CHARGE).play(a=(KICK, "c"), b=BLOCK, c=BLOCK).play(a=BLOCK, b=BLOCK, c=BLOCK)
    assert fight.each("body") == {"a": 12, "b": 12, "c": 10}
    fight = Melee("ab", a=kicking({"inflict": POISON}), b=fighter(), c=fighter(body=3)).close_in()
    fight.play(a=KICK, b=BLOCK, c=BLOCK).play(a=BLOCK, b=BLOCK, c=BLOCK).play(a=BLOCK, b=BLOCK, c=BLOCK)
    assert fight.earned == {"a": 4, "b": 0, "c": 0}


@pytest.mark.rule("duel-30", "duel-37")
def test_an_effect_piles_up_once_for_each_opponent_who_inflicts_it_and_once_for_ones_own_pages():
    poisoner = kicking({"inflict": POISON | {"times": 9}})
    fight = Melee("ab", a=poisoner, b=poisoner, c=kicked_to({"effect": BROKEN | {"times": 9}})).close_in()
    fight.play(a=KICK, b=KICK, c=BLOCK)
    assert sorted(each.get("count", 1) for each in fight.each("effects")["c"]) == [1, 2]
    assert fight.play(a=BLOCK, b=BLOCK, c=BLOCK).each("body")["c"] == 12 - 2 * 2


@pytest.mark.rule("duel-36", "duel-37", "duel-40")
def test_a_stored_duel_with_effects_a_boost_and_a_note_opens_and_goes_on():
    """Never make this sample again. Ann, at 10, is poisoned for one more exchange, and Bob, at 11, is weakened."""
    record = json.loads((ROOT / "tests" / "samples" / "format-1-rarer-rules.json").read_text(encoding="utf-8"))
    match = tachiai.replay(record)
    for seat in "ab":
        match.submit(seat, {"move": BLOCK})
    ann, bob = match.view(None)["fighters"].values()
    assert (ann["body"], ann["attributes"], ann["effects"]) == (9, {"luck": 1}, [])
    assert (bob["body"], [each["effect"]["score"] for each in bob["effects"]]) == (11, [1])
    assert tachiai.verify(match.record(), record["head"]).status in ("reproduced", "intact")
