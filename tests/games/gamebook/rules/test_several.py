import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tachiai
from tachiai.games.gamebook.content.fighters import BUNDLED
from tests.games.conformance.playing import played_out
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    DAZED,
    ESCAPE,
    EXTENDED_MOVES,
    KICK,
    LUNGE,
    ON_GUARD,
    RETREAT,
    SMASH,
    STANCE,
    SWING,
    WAIT,
    Duel,
    fighter,
    kicked_to,
    target,
)
from tests.games.gamebook.rules.melee import Melee


def ann_close_to_bob_alone(ann, cy=None):
    """Bob charges and so closes with Ann, while his ally Cy waits at extended range."""
    return Melee("bc", a=ann, b=fighter(), c=cy or fighter()).play(a=WAIT, b=CHARGE, c=WAIT)


@pytest.mark.rule("duel-30")
def test_each_pair_has_its_own_pages_and_range():
    melee = ann_close_to_bob_alone(fighter())
    assert melee.facings("a", "range") == {"b": "close", "c": "extended"}
    assert [melee.match.view(seat)["fighters"]["a"]["page"] for seat in "bc"] == [ON_GUARD, STANCE]
    assert [melee.match.view(seat)["range"] for seat in "abc"] == ["close", "close", "extended"]
    assert (melee.moves("a"), melee.moves("c")) == (CLOSE_MOVES, EXTENDED_MOVES)


@pytest.mark.rule("duel-30")
def test_allies_never_hurt_each_other_and_blows_from_two_add_up():
    melee = Melee("bc", a=target(2), b=target(), c=target()).close_in().play(a=BLOCK, b=SMASH, c=KICK)
    assert melee.each("body") == {"a": 12 - 5 - 2, "b": 12, "c": 12}


@pytest.mark.rule("duel-30")
def test_gear_lost_to_one_opponent_is_lost_against_all():
    melee = Melee("bc", a=kicked_to({"lose": ["weapon"]}), b=fighter(), c=fighter()).close_in()
    assert melee.play(a=BLOCK, b=KICK, c=BLOCK).moves("a") == {KICK, BLOCK, RETREAT}


@pytest.mark.rule("duel-30")
def test_the_fallen_leave_and_the_last_team_wins_with_all_its_members():
    melee = Melee("bc", a=target(9), b=target(9), c=fighter()).close_in().play(a=(SMASH, "b"), b=BLOCK, c=BLOCK)
    assert (melee.match.result, melee.match.waiting()) == (None, ["a", "c"])
    melee.play(a=BLOCK, c=SMASH)
    assert melee.winners == ["b", "c"]
    assert melee.match.result["fates"] == {"a": "unconscious", "b": "unconscious", "c": "standing"}


@pytest.mark.rule("duel-30", "duel-21")
def test_one_who_resigns_leaves_and_a_draw_needs_all_who_are_left():
    melee = Melee(a=fighter(), b=fighter(), c=fighter(), d=fighter())
    melee.play(a=(CHARGE, "d")).match.act("d", {"resign": True})
    assert melee.match.waiting() == ["a", "b", "c"]
    for seat in "abc":
        assert melee.match.result is None
        melee.match.act(seat, {"draw": True})
    assert melee.match.result["reason"] == "agreement"


@pytest.mark.rule("duel-31")
def test_with_two_attacks_against_three_only_the_two_named_are_damaged():
    melee = Melee("bcd", a=fighter(attacks=2), b=target(), c=target(), d=target()).close_in()
    assert {"".join(order["targets"]) for order in melee.match.request("a").choices} == {"bc", "bd", "cd"}
    melee.play(a=(SMASH, "db"), b=BLOCK, c=BLOCK, d=BLOCK)
    assert melee.each("body") == {"a": 12, "b": 5, "c": 12, "d": 5}
    assert melee.each("page")["c"] == DAZED


@pytest.mark.rule("duel-31")
@pytest.mark.parametrize("targets", [[], ["c", "d"], ["c", "c"], ["b"], ["a"], ["z"], "c", [["c"]], None], ids=str)
def test_targets_are_opponents_and_no_more_than_the_attacks(targets):
    melee = Melee("ab", "cd", a=fighter(), b=fighter(), c=fighter(), d=fighter())
    with pytest.raises(tachiai.OrderError, match="duel-31"):
        melee.match.submit("a", {"move": CHARGE, "targets": targets})


@pytest.mark.rule("duel-31")
def test_a_move_that_names_nobody_is_aimed_at_the_nearest():
    melee = Melee("bc", a=fighter(), b=target(), c=target()).play(a=WAIT, b=WAIT, c=CHARGE)
    assert melee.play(a=KICK, b=WAIT, c=BLOCK).each("body") == {"a": 12, "b": 12, "c": 8}


@pytest.mark.rule("duel-32")
@pytest.mark.parametrize(("x", "counts_as"), [({"x": LUNGE}, LUNGE), ({}, CHARGE)])
def test_toward_a_far_opponent_a_close_move_counts_as_its_x_or_the_lowest_extended_move(x, counts_as):
    ann = fighter(moves={SMASH: x, LUNGE: {"modifier": 1}, CHARGE: {"modifier": 1}})
    cy = fighter(pages={35: {"range": "extended", "score": 2}}, when={counts_as: 35})
    melee = ann_close_to_bob_alone(ann, cy).play(a=(SMASH, "c"), b=BLOCK, c=WAIT)
    assert melee.each("body")["c"] == 12 - (2 + 1)


@pytest.mark.rule("duel-32")
def test_a_far_pairs_comment_binds_the_x_and_a_close_pairs_the_move():
    pages = {STANCE: {"range": "extended", "no": ["thrust", "charge"]}, ON_GUARD: {"no": ["kick"]}}
    melee = ann_close_to_bob_alone(fighter(moves={SMASH: {"x": LUNGE}}, pages=pages))
    assert melee.moves("a") == CLOSE_MOVES - {SMASH, KICK}
    melee.play(a=SWING, b=BLOCK, c=WAIT)
    assert [event["move"] for event in melee.events("page_turned") if event["opponent"] == "c"][-1] == WAIT


@pytest.mark.rule("duel-32", "duel-11")
def test_comments_that_conflict_are_all_dropped():
    ann = fighter(pages={19: {"only": ["red"]}, 13: {"only": ["blue"]}}, when={KICK: 19, SWING: 13})
    melee = Melee("bc", a=ann, b=fighter(), c=fighter()).close_in().play(a=BLOCK, b=KICK, c=SWING)
    assert (melee.moves("a"), len(melee.events("comment_dropped"))) == (CLOSE_MOVES, 1)


@pytest.mark.rule("duel-32")
def test_an_escape_needs_an_opening_against_every_opponent():
    melee = ann_close_to_bob_alone(fighter())
    assert (ESCAPE in melee.choices("a"), ESCAPE in melee.choices("c")) == (False, True)
    melee.play(a=BLOCK, b=BLOCK, c=ESCAPE)
    assert (melee.each("fate")["c"], melee.match.waiting()) == ("escaped", ["a", "b"])


@pytest.mark.rule("duel-33")
@pytest.mark.parametrize("edition", ["new", "old"])
def test_each_of_a_side_earns_the_damage_dealt_even_past_death(edition):
    melee = Melee("bc", a=target(4), b=fighter(), c=fighter(), options={"edition": edition}).close_in()
    melee.play(a=BLOCK, b=SMASH, c=BLOCK).play(a=BLOCK, b=SMASH, c=KICK)
    assert (melee.each("body")["a"], melee.earned) == (-6, {"a": 0, "b": 14, "c": 4})


@pytest.mark.rule("duel-33", "duel-17")
def test_a_lone_fighter_earns_the_maximum_body_of_each_opponent_felled():
    melee = Melee("bc", a=fighter(attacks=2), b=target(20, body=9), c=target(20, body=7)).close_in()
    assert melee.play(a=KICK, b=BLOCK, c=BLOCK).earned == {"a": 16, "b": 0, "c": 0}


@pytest.mark.rule("duel-33")
def test_those_who_remain_share_an_escapes_award_rounded_down():
    melee = Melee("bc", a=fighter(body=14), b=fighter(), c=fighter()).play(a=WAIT, b=WAIT, c=WAIT)
    assert melee.play(a=ESCAPE, b=WAIT, c=WAIT).earned == {"a": 0, "b": 3, "c": 3}


def test_eight_bots_fight_to_the_end_and_the_record_is_reproduced():
    match = played_out("gamebook", "four-a-side")
    assert match.result["winners"] in (list("abcd"), list("efgh"), [])
    assert tachiai.verify(match.record()).status == "reproduced"


def test_a_correction_brings_back_one_who_fell_earlier():
    melee = Melee(a=fighter(), b=target(20), c=fighter()).close_in().play(a=(KICK, "b"), b=BLOCK, c=BLOCK)
    melee.play(a=BLOCK, c=BLOCK).amend({"b.body": 3, "a.page.c": STANCE, "c.page.a": STANCE})
    assert melee.facings("a", "range") == {"b": "close", "c": "extended"}
    assert melee.play(a=(KICK, "b"), b=BLOCK, c=BLOCK).each("fate")["b"] == "dead"


@pytest.mark.rule("duel-30", "duel-32")
@settings(max_examples=15)
@given(st.sampled_from(BUNDLED), st.sampled_from(BUNDLED), st.sampled_from(["new", "old"]), st.integers(0, 10**6))
def test_the_two_who_are_left_of_three_fight_exactly_as_one_on_one(one, other, edition, seed):
    duel, chance = Duel(one, other, edition=edition), random.Random(seed)
    melee = Melee(a=one, b=other, c="ogre", options={"edition": edition})
    melee.match.act("c", {"resign": True})
    while duel.match.result is None:
        assert [melee.choices(seat) for seat in "ab"] == [duel.choices(seat) for seat in "ab"]
        a, b = (chance.choice(sorted(duel.choices(seat), key=str)) for seat in "ab")
        duel.play(a, b)
        melee.play(a=a, b=b)
        for key in ("body", "page", "lost", "attributes", "fate"):
            assert melee.both(key) == duel.both(key)
    assert melee.winners == duel.winners


@pytest.mark.rule("duel-30", "duel-21")
@pytest.mark.parametrize("act", [{"draw": True}, {"resign": True}], ids=str)
def test_one_who_has_left_the_fight_can_no_longer_act_in_it(act):
    match = Melee(a=fighter(), b=fighter(), c=fighter()).match
    match.act("c", {"resign": True})
    with pytest.raises(tachiai.OrderError, match="Only a fighter"):
        match.act("c", act)


@pytest.mark.rule("duel-31", "table-1")
def test_the_terms_say_how_many_opponents_a_fighter_can_damage():
    terms = Melee(a=fighter(attacks=2), b=fighter(), c=fighter()).match.rules.describe_terms()
    assert "Ann can damage 2 opponents at once" in [line.render("en") for line in terms]
