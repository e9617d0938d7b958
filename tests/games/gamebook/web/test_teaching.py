"""What the match's pages tell a player of rulings, endings and the others in a fight."""

import re
from html import unescape

import pytest

from tachiai.games.gamebook.web.figures import draw_figure
from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, SMASH, WAIT, fighter, named, target
from tests.games.gamebook.rules.melee import NAMES
from tests.server.hosting import RESIGN, ok

pytestmark = pytest.mark.long


def seated(host, *books, **table):
    fighters = {seat: {"book": named(book, NAMES[seat])} for seat, book in zip("abc", books, strict=False)}
    return host.seated("gamebook", {"fighters": fighters}, **table)


def page(match, tail, seat="a"):
    return unescape(match.host.call("GET", f"/m/{match.id}{tail}", token=match.tokens.get(seat)).text)


def between(html, start, end):
    return html.partition(start)[2].partition(end)[0]


@pytest.mark.rule("duel-6")
def test_why_a_blow_landed_is_on_the_latest_card_in_the_history_the_replay_and_the_saved_logs(host):
    match = seated(host, fighter(), target())
    match.turn(a={"move": CHARGE}, b={"move": CHARGE})
    match.turn(a={"move": SMASH}, b={"move": BLOCK})
    board = page(match, "/board")
    places = [between(board, 'id="latest"', 'id="history"'), board.partition('id="history"')[2]]
    for text in (*places, *(page(match, tail) for tail in ("/replay?step=last", "/log.txt", "/log.html"))):
        assert re.search(r"Ann's smash gets past Bob's block\..*Bob takes 7", text, re.DOTALL)
    assert "Ann's Smash gets past Bob's High block." in page(match, "/board", None)


def resign(match):
    ok(match.act("a", RESIGN))


def escape(match):
    match.turn(a={"move": WAIT}, b={"move": WAIT})
    match.turn(a={"escape": True})


def run_out_of_time(match):
    ok(match.order("b", {"move": WAIT}))
    match.host.wait(61)


@pytest.mark.rule("duel-16", "duel-21", "table-11")
@pytest.mark.parametrize(
    ("leave", "told"),
    [(resign, "Ann has resigned"), (escape, "Ann has escaped"), (run_out_of_time, "Ann ran out of time")],
)
def test_an_ending_names_whoever_left_to_every_viewer(host, leave, told):
    match = seated(host, fighter(), fighter(), deadline=60, on_deadline="forfeit")
    leave(match)
    for seat, verdict in (("a", "Defeat. "), ("b", "Victory! "), (None, "")):
        assert f'<strong role="status">{verdict}{told}' in page(match, "/board", seat)
    assert "win" not in between(page(match, "/board", "b"), '<strong role="status">', "</strong>")
    in_japanese = page(match, "/board?lang=ja", "b")
    assert between(in_japanese, '<strong role="status">', "</strong>").count("勝") == 1
    log = page(match, "/log.txt")
    assert (told in log, "opponent" in log) == (True, False)


@pytest.mark.rule("duel-31")
@pytest.mark.parametrize("viewer", ["a", "c", None])
def test_a_fighter_who_was_not_aimed_at_is_not_drawn_as_hit(host, viewer):
    match = seated(host, fighter(), target(), target())
    match.turn(**{seat: {"move": CHARGE} for seat in "abc"})
    match.turn(a={"move": KICK, "targets": ["b"]}, b={"move": BLOCK}, c={"move": BLOCK})
    stage = between(match.board(viewer), 'id="stage-stage"', 'id="latest"')
    cards = {card[0]: card for card in stage.split('data-seat="')[1:]}
    assert "Not aimed at by Ann" in cards["c"]
    # Cy looks at Bob's page toward Cy, who did not strike.
    assert [draw_figure(None, 7) in cards[seat] for seat in "bc"] == [viewer != "c", False]
    assert "Not aimed" not in cards["b"]


@pytest.mark.rule("duel-31")
def test_an_ignored_wound_does_not_appear_once_its_fighter_has_left(host):
    match = seated(host, fighter(), fighter(), target())
    match.turn(**{seat: {"move": CHARGE} for seat in "abc"})
    match.turn(a={"move": KICK, "targets": ["b"]}, b={"move": BLOCK}, c={"move": BLOCK})
    ok(match.act("c", RESIGN))
    match.turn(a={"move": BLOCK}, b={"move": BLOCK})
    assert draw_figure(None, 7) not in match.board("a")


@pytest.mark.rule("duel-21", "duel-30")
def test_among_several_an_offer_of_a_draw_names_who_is_for_it_and_who_has_yet_to_answer(host):
    match = seated(host, fighter(), fighter(), fighter())
    for seat in "ba":
        ok(match.act(seat, {"draw": True}))
    assert "It still needs Cy." in match.board("a")
    assert "Bob offers a draw, with the consent of Ann." in match.board("c")
