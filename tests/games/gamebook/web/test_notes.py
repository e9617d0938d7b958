"""Applying a note at a table: consent, the one click, masters, bots, paper and fights of several."""

import json
import re
from html import unescape

import pytest

import tachiai
from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, RETREAT, WAIT, fighter, kicked_to, named, setup_of
from tests.games.gamebook.web.test_careers import Owner
from tests.games.gamebook.web.test_duel_pages import PRINTED
from tests.games.gamebook.web.test_rarer_rules import play, text_of
from tests.server.hosting import ok, refusal

pytestmark = pytest.mark.rule("duel-36")
SANDY = kicked_to({"note": "Sand in the <eyes>"})
PAGE = {"seat": "a", "page": 19}


def noted(host, **table):
    match = host.seated("gamebook", setup_of(SANDY, fighter()), **table)
    play(match, CHARGE, CHARGE)
    play(match, BLOCK, KICK)
    return match


def propose(match, seat, note=PAGE, **changes):
    return match.command(seat, "correct", by_hand={"note": note, "changes": changes})


def answer(match, seat, agree=True):
    ok(match.command(seat, "consent", motion=match.table(seat)["motion"]["id"], agree=agree))


def bodies(match):
    return [each["body"] for each in match.state()["view"]["fighters"].values()]


def ready_click(match, seat):
    """What the button for the last agreed change would post."""
    found = re.search(r'value="([^"]*)" data-json ?>\w+ the same again', match.board(seat))
    return found and json.loads(unescape(found[1]))


def test_the_other_agrees_in_one_click_and_the_next_time_takes_one_click_each(host):
    match = noted(host)
    assert "Note on Ann's page 19 Sand in the <eyes>" in text_of(match.board("b"))
    assert "Sand" not in match.board(None)
    ok(propose(match, "a", b={"body": -2}))
    assert bodies(match) == [12, 12]
    assert "Bob: takes 2 damage. Body 10." in text_of(match.board("b"))
    assert "Sand" not in match.board(None)
    answer(match, "b")
    assert (bodies(match), ready_click(match, "a")) == ([12, 10], None)
    play(match, BLOCK, KICK)
    host.restart()
    click = ready_click(match, "b")
    ok(match.call("POST", "/commands", "b", click))
    answer(match, "a")
    assert bodies(match) == [12, 8]
    assert refusal(match.call("POST", "/commands", "b", click)) == (409, "stale")
    ok(match.act("b", {"resign": True}))
    assert tachiai.verify(match.get("/record", "a")).status == "reproduced"
    for file in ("log.txt", "log.html"):
        own, watching = (
            unescape(host.call("GET", f"/m/{match.id}/{file}", player=player).text)
            for player in (match.players["a"], None)
        )
        assert "Bob: takes 2 damage. Body 8." in watching
        assert ("Note: Sand in the" in own, "Sand in the" in watching) == (True, False)


def test_a_sealed_move_waits_for_the_answer_and_is_asked_for_again_only_if_it_is_yes(host):
    match = noted(host)
    ok(match.order("b", {"move": KICK}))
    ok(propose(match, "a", b={"effect": {"no": ["kick"], "lasts": 1}}))
    answer(match, "b", agree=False)
    assert match.state("b")["sealed"]["order"] == {"move": KICK}
    ok(propose(match, "a", b={"effect": {"no": ["kick"], "lasts": 1}}))
    answer(match, "b")
    assert match.state("b")["sealed"] is None
    assert match.order("b", {"move": KICK}).json()["error"]["rule"] == "duel-39"


@pytest.mark.rule("table-9")
def test_with_a_master_the_two_still_agree_and_the_master_can_settle_it_or_apply_it_alone(host):
    match = noted(host, master=True)
    for decider, agree, body in (("b", True, 11), ("master", False, 11), ("master", True, 10)):
        ok(propose(match, "a", b={"body": -1}))
        assert "Consent" in text_of(match.board(decider))
        answer(match, decider, agree)
        assert bodies(match) == [12, body]
    ok(propose(match, "a", b={"body": -5}))
    ok(propose(match, "master", b={"body": -1}))
    assert (bodies(match), match.table()["motion"]) == ([12, 9], None)
    smuggled = match.command("a", "correct", by_hand={"note": PAGE, "changes": {}}, changes={"b.body": 1})
    assert "by itself" in smuggled.json()["error"]["message"]


@pytest.mark.rule("table-9")
@pytest.mark.parametrize(
    ("changes", "is_void"),
    [
        ({"a": {"body": -1, "lose": ["shield"], "effect": {"modifier": -2, "no": ["red"], "damage": 1}}}, False),
        ({"b": {"body": -1}}, True),
        ({"a": {"body": -1}, "b": {"body": -1}}, True),
        ({"a": {"body": -1, "effect": {"modifier": 1}}}, True),
        ({"a": {"effect": {"score": -1}}}, True),
        ({"a": {"effect": {"double": True}}}, True),
    ],
)
def test_against_a_bot_a_change_voids_the_awards_unless_it_only_harms_its_player(host, changes, is_void):
    match = host.seated(
        "gamebook", setup_of(fighter(pages={57: {"range": "extended", "note": "Hm"}}), fighter()), {"b": "random"}
    )
    assert "A bot cannot refuse. So unless" in text_of(match.board("a"))
    ok(propose(match, "a", {"seat": "a", "page": 57}, **changes))
    assert (len(match.events("note_applied")), match.table()["corrected_against_bot"]) == (1, is_void)


@pytest.mark.rule("duel-34")
def test_a_note_read_out_from_paper_is_applied_and_is_ready_again_once_its_exchange_is_entered_again(host):
    match = host.seated("gamebook", {"fighters": {"a": PRINTED, "b": {"book": "knight"}}})

    def read_out():
        ok(match.order("a", {"cells": [61]}))
        ok(match.order("a", {"pages": {"a": {"61": {"note": "Trips"}}}}))

    play(match, WAIT, WAIT)
    read_out()
    ok(propose(match, "b", {"seat": "a", "page": 61}, a={"body": -2}))
    answer(match, "a")
    assert bodies(match)[0] == 10
    ok(match.command("a", "correct", reason="Mistyped.", changes={"paper.again": 1}))
    answer(match, "b")
    assert "Note on" not in text_of(match.board("b")).partition("Log")[0]
    read_out()
    assert bodies(match)[0] == 12
    assert ready_click(match, "b")["command"]["by_hand"]["changes"] == {"a": {"body": -2}}


@pytest.mark.rule("duel-30")
def test_among_several_everyone_consents_and_the_change_follows_the_opponent_who_brought_the_note_up(host):
    books = {"a": named(SANDY, "Ann"), "b": fighter("Bob"), "c": fighter("Cy")}
    match = host.seated("gamebook", {"fighters": {seat: {"book": book} for seat, book in books.items()}})
    for moves in ((CHARGE, CHARGE, CHARGE), (BLOCK, KICK, BLOCK)):
        match.turn(**{seat: {"move": move} for seat, move in zip("abc", moves, strict=True)})
    ok(propose(match, "a", b={"body": -2}))
    answer(match, "b")
    assert bodies(match) == [12, 12, 12]
    answer(match, "c")
    match.turn(a={"move": BLOCK}, b={"move": BLOCK}, c={"move": KICK})
    assert ready_click(match, "a")["command"]["by_hand"]["changes"] == {"c": {"body": -2}}
    ok(propose(match, "a", b={"body": -10}))
    answer(match, "b")
    answer(match, "c")
    assert "can be hurt no more" in propose(match, "a", b={"body": -5}).json()["error"]["message"]


@pytest.mark.rule("duel-22")
def test_a_fall_by_an_agreed_note_counts_for_a_career_and_is_taken_back_by_another(host):
    owner = Owner(host, moves={CHARGE: {"note": "A war cry"}})
    match = owner.fight()
    play(match, CHARGE, CHARGE)
    for body, growth in ((-20, {"experience": 20}), (1, {})):
        ok(propose(match, "a", {"seat": "a", "move": CHARGE}, b={"body": body}))
        answer(match, "b")
        assert owner.growth == growth


@pytest.mark.parametrize("bot", ["steady", "expert"])
def test_a_bot_plays_on_under_an_effect_that_no_book_has(host, bot):
    match = host.seated(
        "gamebook", setup_of(fighter(moves={WAIT: {"note": "Stares"}}), fighter()), {"b": bot}, master=True
    )
    host.wait()
    ok(match.order("a", {"move": WAIT}))
    ok(propose(match, "a", {"seat": "a", "move": WAIT}, b={"effect": {"only": ["jump"], "damage": 1}}))
    host.wait()
    match.turn()
    assert match.events("moves_revealed")[-1]["moves"]["b"] in (WAIT, RETREAT)
    assert (len(match.events("effect_hurt")), match.events("bot_failed", "master")) == (1, [])


@pytest.mark.rule("duel-1", "table-3")
def test_a_spectators_page_tells_of_a_correction_without_the_books_titles(host):
    match = noted(host, master=True)
    ok(match.command("master", "correct", reason="Misread.", changes={"a.page": 17}))
    assert "19 picture 19 → 17 picture 17" in text_of(match.board("b"))
    assert "Ann: page: 19 " in text_of(match.board(None))
    assert "picture 1" not in match.board(None)
