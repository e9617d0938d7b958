import pytest

import tachiai
from tests.games.gamebook.rules.arena import (
    BLOCK,
    CLOSE_MOVES,
    KICK,
    ON_GUARD,
    RETREAT,
    SMASH,
    SWING,
    fighter,
    kicked_to,
)
from tests.games.gamebook.rules.hosting import HostedDuel


def maimed(at):
    page = {"score": 3, "critical": {"at": at, "no": ["Orange"], "lose": ["shield"]}}
    return fighter(pages={19: page, ON_GUARD: {"regain": ["shield"]}}, when={KICK: 19})


@pytest.mark.rule("duel-35")
@pytest.mark.parametrize(("at", "barred"), [(3, {SMASH, BLOCK}), (4, set())])
def test_a_blow_of_at_least_the_critical_cripples_for_the_rest_of_the_duel(duel_between, at, barred):
    duel = duel_between(maimed(at)).close_in().play(SWING, KICK).play(SWING, BLOCK).play(SWING, BLOCK)
    assert duel.moves("a") == CLOSE_MOVES - barred


@pytest.mark.rule("duel-35", "duel-11")
def test_a_critical_holds_when_a_comment_is_dropped(duel_between):
    page = {"score": 1, "only": ["orange"], "critical": {"at": 1, "no": ["orange"]}}
    assert duel_between(kicked_to(page)).close_in().play(BLOCK, KICK).moves("a") == CLOSE_MOVES - {SMASH}


@pytest.mark.rule("duel-35")
def test_a_page_that_lasts_two_exchanges_restricts_two_moves(duel_between):
    duel = duel_between(kicked_to({"only": ["green"], "lasts": 2})).close_in().play(BLOCK, KICK)
    assert duel.moves("a") == duel.play(BLOCK, BLOCK).moves("a") == {BLOCK, RETREAT}
    assert duel.play(BLOCK, BLOCK).moves("a") == CLOSE_MOVES


@pytest.mark.rule("duel-35", "duel-11")
def test_a_book_that_a_critical_could_leave_without_a_move_is_refused(duel_between):
    armed = {move: {"needs": ["arm"]} for move in CLOSE_MOVES}
    with pytest.raises(tachiai.SetupError, match="needs a move at close range"):
        duel_between(kicked_to({"score": 1, "critical": {"at": 9, "lose": ["arm"]}}, moves=armed))


@pytest.mark.rule("duel-36")
def test_notes_are_shown_to_both_players_who_apply_them_by_a_correction():
    duel = HostedDuel(kicked_to({"note": "Poisoned: lose 1"}, moves={BLOCK: {"note": "Thorns"}}))
    duel.close_in().play(BLOCK, KICK)
    for viewer in "ab":
        ann = duel.match.view(viewer)["fighters"]["a"]
        assert (ann["comment"]["note"], ann["last_move_note"]) == ("Poisoned: lose 1", "Thorns")
    assert "Thorns" not in str(duel.match.view(None))
    assert duel.amend({"a.body": 11}).both("body") == (11, 12)
