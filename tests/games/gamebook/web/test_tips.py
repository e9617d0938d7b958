import pytest

from tachiai.games.gamebook.rules.view import read_view
from tachiai.games.gamebook.web.tips import tip_for
from tests.games.gamebook.rules.arena import BLOCK, KICK, SMASH, Duel, fighter, kicked_to
from tests.games.gamebook.rules.melee import Melee

LUCKY = {"attributes": {"luck": 1}, "boosts": {"luck": {"costs": {"luck": 1}, "modifier": 2}}}
THROWING = {"attributes": {"dagger": 2}, "moves": {SMASH: {"costs": {"dagger": 1}}}}


def tip(duel):
    view = read_view(duel.match.view("a"))
    return tip_for(view, view.fighters["a"]).render("en")


def tips_after_a_kick(book):
    duel = Duel(book).close_in()
    return " ".join(
        [tip(duel), tip(duel.play(BLOCK, KICK)), tip(duel.play(BLOCK, BLOCK)), tip(duel.play(BLOCK, BLOCK))]
    )


@pytest.mark.rule("duel-37", "duel-38", "duel-44", "duel-45")
@pytest.mark.parametrize(
    ("book", "words"),
    [
        (kicked_to({"effect": {"modifier": -2, "for_good": True}}), "An effect is on you"),
        (kicked_to({"lose": ["weapon"]}, moves={SMASH: {"without": {"modifier": -1}}}), "second column"),
        (fighter(**LUCKY), "one boost"),
        (fighter(**THROWING), "A throw"),
    ],
)
def test_a_rarer_rule_gets_its_tip_only_where_it_is_in_play(book, words):
    assert words in tips_after_a_kick(book)
    assert words not in tips_after_a_kick(fighter())


@pytest.mark.rule("duel-30")
def test_among_several_a_tip_names_the_opponent_whom_it_means():
    melee = Melee(a=fighter(), b=fighter(), c=kicked_to({"only": ["green"]})).close_in()
    assert "The caption of Cy" in tip(melee.play(a=KICK, b=BLOCK, c=BLOCK))
