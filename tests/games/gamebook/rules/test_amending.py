"""A master amends the state, or replaces a mistyped book."""

import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    CLOSE_MOVES,
    ESCAPE,
    EXTENDED_MOVES,
    KICK,
    LUNGE,
    ON_GUARD,
    RETREAT,
    SMASH,
    STANCE,
    WAIT,
    fighter,
    kicked_to,
    target,
)
from tests.games.gamebook.rules.hosting import HostedDuel


def test_amending_body_to_0_ends_the_duel(seats):
    duel = HostedDuel(fighter(body=9), seats=seats).amend({"a.body": 0})
    assert (duel.winners, duel.fates, duel.experience) == (["b"], ("unconscious", "standing"), (0, 9))


def test_giving_body_back_to_the_fallen_resumes_the_duel(seats):
    duel = HostedDuel(fighter(), target(20), seats=seats).close_in().play(KICK, BLOCK).amend({"b.body": 1})
    assert (duel.match.result, duel.moves("b")) == (None, CLOSE_MOVES)
    assert len(duel.events("duel_resumed")) == 1


def test_amending_pages_brings_their_range_and_comments(seats):
    duel = HostedDuel(kicked_to({"only": ["green"]}), seats=seats).amend({"a.page": 19})
    assert (duel.range, duel.moves("a"), duel.moves("b")) == ("close", {BLOCK, RETREAT}, CLOSE_MOVES)


def test_gear_attributes_and_the_right_to_escape_can_be_amended(seats):
    duel = HostedDuel(fighter(moves={CHARGE: {"costs": {"magic": 2}}}, attributes={"magic": 2}), seats=seats)
    duel.amend({"a.gear.weapon": 0, "a.attribute.magic": 1, "b.escape": 1})
    assert (duel.choices("a"), duel.choices("b")) == ({WAIT}, EXTENDED_MOVES | {ESCAPE})
    assert duel.amend({"a.gear.weapon": 1}).choices("a") == {WAIT, LUNGE}


def test_amending_after_an_escape_changes_the_award_but_not_the_escape(seats):
    duel = HostedDuel(edition="old", seats=seats).play(WAIT, WAIT).play(ESCAPE, WAIT).amend({"a.body": 8})
    assert (duel.winners, duel.fates, duel.experience) == (["b"], ("escaped", "standing"), (0, 4))


def test_amending_does_not_undo_a_resignation_or_an_agreed_draw():
    resigned, drawn = HostedDuel(), HostedDuel()
    resigned.match.act("a", {"resign": True})
    for seat in "ab":
        drawn.match.act(seat, {"draw": True})
    assert resigned.amend({"b.body": 3}).winners == ["b"]
    assert (drawn.amend({"b.body": 3}).winners, drawn.experience) == ([], (0, 0))
    assert resigned.both("body") == drawn.both("body") == (12, 3)


@pytest.mark.parametrize("changes", [{"a.body": 13}, {"a.page": 99}, {"a.gear.weapon": 2}, {"a.height": 9}], ids=str)
def test_an_impossible_amendment_is_refused(changes):
    duel = HostedDuel()
    with pytest.raises(tachiai.OrderError):
        duel.amend(changes)
    assert duel.match.record() == HostedDuel().match.record()


@pytest.mark.rule("duel-11")
def test_an_amendment_that_could_leave_no_move_even_later_is_refused(seats):
    armed = {"needs": ["weapon"]}
    duel = HostedDuel(fighter(moves={KICK: armed, BLOCK: armed, RETREAT: armed}), seats=seats)
    with pytest.raises(tachiai.OrderError, match="Ann can be left with no move"):
        duel.amend({"a.gear.weapon": 0})


@pytest.mark.rule("duel-11")
def test_an_amendment_that_leads_to_a_missing_cell_is_refused(seats):
    archer = fighter(when={CHARGE: STANCE, WAIT: STANCE, LUNGE: STANCE})
    del archer["matrix"][KICK][KICK]
    duel = HostedDuel(archer, archer, seats=seats)
    with pytest.raises(tachiai.OrderError, match="no cell in row 34"):
        duel.amend({"a.page": ON_GUARD})


def test_a_replaced_book_keeps_the_wounds_taken_and_the_points_spent(seats):
    spell = {SMASH: {"costs": {"magic": 2}}}
    duel = HostedDuel(target(4, moves=spell, attributes={"magic": 3}), seats=seats).close_in().play(SMASH, KICK)
    duel.replace_book(target(1, body=15, moves=spell, attributes={"magic": 6, "luck": 1}))
    assert (duel.both("body")[0], duel.both("attributes")[0]) == (11, {"magic": 4, "luck": 1})
    assert duel.play(BLOCK, KICK).both("body")[0] == 10


def test_a_replaced_book_can_fell_or_revive_its_fighter():
    duel = HostedDuel(target(4)).close_in().play(BLOCK, KICK)
    assert duel.replace_book(target(body=4)).winners == ["b"]
    assert duel.replace_book(target(body=5)).match.result is None


@pytest.mark.rule("duel-11")
def test_the_log_says_when_a_replaced_books_comment_is_dropped():
    duel = HostedDuel().close_in().replace_book(fighter(pages={ON_GUARD: {"only": ["flying"]}}))
    assert [event["seat"] for event in duel.events("comment_dropped")] == ["a"]


def test_a_replacement_must_have_the_fighters_page_and_an_existing_seat():
    duel = HostedDuel(target()).close_in().play(BLOCK, KICK)
    with pytest.raises(tachiai.OrderError, match="Ann has no page 7"):
        duel.replace_book(fighter())
    with pytest.raises(tachiai.SetupError, match="no seat c"):
        duel.replace_book(fighter(), seat="c")


def test_raising_the_limit_resumes_a_duel_that_ran_out_and_keeps_the_edition():
    duel = HostedDuel(limit=1, edition="old").close_in().replace(limit=2)
    assert (duel.match.result, duel.match.view(None)["edition"]) == (None, "old")


def test_running_out_of_time_loses_and_if_both_do_nobody_wins():
    one, both = HostedDuel().run_out_of_time("a"), HostedDuel().run_out_of_time("a", "b")
    assert (one.winners, one.experience, both.winners, both.experience) == (["b"], (0, 12), [], (0, 0))


def test_the_harmless_order_is_a_free_defence_and_never_an_escape():
    duel = HostedDuel(fighter(moves={BLOCK: {"costs": {"magic": 1}}}, attributes={"magic": 1})).play(WAIT, WAIT)
    assert duel.match.rules.harmless_order(duel.match.state, "a") == {"move": WAIT}
    assert duel.match.rules.harmless_order(duel.close_in().match.state, "a") == {"move": RETREAT}
