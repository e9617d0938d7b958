"""Hints as a player reads them."""

import pytest

from tachiai.games.gamebook.web.hints.sheet import hints_in
from tachiai.text import render
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CHARGE,
    DAZED,
    KICK,
    RETREAT,
    SMASH,
    SWEEP,
    SWING,
    fighter,
    kicked_to,
    named,
)
from tests.games.gamebook.rules.hosting import HostedDuel
from tests.games.gamebook.rules.melee import Melee, PaperDuel


def text_of(hint, language="en"):
    parts = [hint.heading or "", *(part for each in hint.advice.sentences for part in (each.label, each.rest))]
    return " ".join(" ".join(render(part, language) for part in (*parts, *hint.advice.caveats)).split())


def hints(duel, seat="a", language="en"):
    rules, state = duel.match.rules, duel.match.state
    return {
        move: " ".join(text_of(hint, language) for hint in each)
        for move, each in hints_in(rules.prompt(state), state, seat).items()
    }


def dazed_by(*cells, score=4, **more):
    return fighter(pages={DAZED: {"score": score}}, when=dict.fromkeys(cells, DAZED), **more)


def test_a_kind_is_named_only_if_it_is_true_of_all_its_moves():
    hint = hints(HostedDuel(dazed_by((SWING, BLOCK), (SMASH, BLOCK), (SWING, KICK), (SWEEP, KICK))).close_in())
    assert hint[BLOCK] == "Stops: sweep, kick. Wounded by: smash, swing."
    assert hint[KICK] == "Unhurt by: smash, kick. Wounded by: swing."


def test_the_knights_protected_cut_does_not_claim_to_stop_the_smash_that_goes_through_it():
    duel = HostedDuel("knight", "knight").play(56, 56)
    [hint] = hints_in(duel.match.rules.prompt(duel.match.state), duel.match.state, "a")[44]
    assert "heavy blow" in text_of(hint).partition("Wounded by")[2]
    assert duel.play(44, 24).both("damage_taken")[0] > 0


@pytest.mark.rule("duel-6")
@pytest.mark.parametrize(
    ("score", "hint"), [(-3, "No blow wounds you."), (-2, "Stops: swing, kick. Wounded by: smash.")]
)
def test_a_score_is_a_wound_only_if_its_damage_is_more_than_0(score, hint):
    assert hints(HostedDuel(dazed_by(SMASH, score=score)).close_in())[BLOCK] == hint


@pytest.mark.rule("duel-7")
def test_against_a_cornered_opponent_it_speaks_of_what_they_can_do_now():
    duel = HostedDuel(dazed_by(SMASH), kicked_to({"only": ["green"]})).close_in()
    assert "Wounded by: smash" in hints(duel)[SWING]
    assert hints(duel.play(KICK, BLOCK))[SWING] == "Against what Bob can do now. No blow wounds you."


@pytest.mark.rule("duel-8", "duel-3")
def test_it_tells_of_gear_and_of_range_in_both_languages():
    duel = HostedDuel(fighter(), kicked_to({"lose": ["weapon"]})).close_in()
    assert hints(duel)[KICK] == "No blow wounds you. They lose the weapon against: every move."
    assert hints(duel, language="ja")[RETREAT].endswith("遠距離になる: すべての行動。")
    assert hints(duel.play(KICK, BLOCK))[KICK].endswith("No blow wounds you.")


@pytest.mark.rule("duel-45")
def test_it_says_that_a_boost_can_change_it_while_one_can_be_paid_for():
    lucky = fighter(attributes={"luck": 1}, boosts={"luck": {"costs": {"luck": 1}, "modifier": 2}})
    duel = HostedDuel(fighter(), lucky)
    assert hints(duel)[CHARGE].endswith("A boost can change this.")
    duel.match.submit("a", {"move": CHARGE})
    duel.match.submit("b", {"move": CHARGE, "boost": "luck"})
    assert hints(duel)[BLOCK] == "No blow wounds you."


@pytest.mark.rule("duel-34")
def test_on_paper_it_says_only_what_has_been_read_out():
    duel = PaperDuel(holder_of_b="a")
    assert hints(duel) == {}
    duel.play(52, 54).read("a", 57, 57)
    assert hints(duel) == {52: "Avoids: High thrust at range. The rest has not been read out."}


@pytest.mark.rule("duel-30")
def test_among_several_each_hint_names_its_opponent():
    melee = Melee(a=fighter(), b=dazed_by(KICK), c=fighter()).close_in()
    assert hints(melee)[KICK] == "Against Bob. Wounds: every move. No blow wounds you. Against Cy. No blow wounds you."


@pytest.mark.long
def test_only_a_player_gets_hints_and_an_uploaded_books_words_stay_text(host):
    hostile = named(fighter(moves={CHARGE: {"name": "<i>rush"}}), "Bob")
    match = host.seated(
        "gamebook", {"fighters": {"a": {"book": named(dazed_by(CHARGE), "Ann")}, "b": {"book": hostile}}}
    )
    assert "<b>Wounded by:</b> &lt;i&gt;rush." in match.board("a")
    assert "rush" not in match.board(None)
