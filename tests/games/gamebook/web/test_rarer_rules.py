"""Effects, recoil and boosts on the match page, in the replay and under a deadline."""

import re
from html import unescape

import pytest

from tests.games.gamebook.rules.arena import BLOCK, CHARGE, DAZED, KICK, RETREAT, SMASH, SWING, fighter, setup_of
from tests.server.hosting import ok

BOOSTS = {
    "luck": {"costs": {"luck": 1}, "modifier": 2, "on": ["orange", "yellow"]},
    "wits": {"costs": {"luck": 2}, "frees": True},
}
VENOM = {"name": "poison", "damage": 1, "no": ["24"], "modifier": -1, "lasts": 2}


def rivals():
    """Bob's kick costs him 1, and poisons Ann. A smash dazes him."""
    ann = fighter(pages={DAZED: {"score": 1}}, when={KICK: DAZED}, attributes={"luck": 2}, boosts=BOOSTS)
    pages, words = {19: {"inflict": VENOM}, DAZED: {"score": 4}}, {"poison": "Wyrm spit"}
    bob = fighter(moves={KICK: {"recoil": 1}}, pages=pages, when={(BLOCK, KICK): 19, SMASH: DAZED}, words=words)
    return setup_of(ann, bob)


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def play(match, a, b):
    match.turn(a={"move": a}, b={"move": b})


def poisoned(host, **table):
    match = host.seated("gamebook", rivals(), **table)
    play(match, CHARGE, CHARGE)
    play(match, BLOCK, KICK)
    return match


@pytest.mark.rule("duel-37", "duel-39", "duel-40", "duel-42")
def test_an_effect_is_a_badge_a_bar_and_a_part_of_each_moves_number(host):
    match = poisoned(host)
    badge = "Wyrm spit (−1 to every blow, no smash (24), 1 damage each exchange) · "
    own, other, watching = (text_of(match.board(seat)) for seat in ("a", "b", None))
    assert badge + "2 exchanges left" in own
    assert badge + "2 exchanges left" in other
    assert "An effect bars smash (24) · a boost frees it" in own
    assert "swing −1 (effects −1)" in own
    assert "Recoil −1" in watching
    assert "poison (−1 to every blow, no 24," in watching
    assert "Wyrm" not in watching
    play(match, BLOCK, BLOCK)
    assert "Effect −1" in text_of(match.board("a"))
    assert badge + "1 exchange left" in text_of(
        host.call("GET", f"/m/{match.id}/replay?step=last", player=match.players["a"]).text
    )


@pytest.mark.rule("duel-45")
def test_the_sheet_says_beforehand_which_boosts_go_with_a_move(host):
    sheet = text_of(poisoned(host).board("a"))
    assert "✕ luck does not go with swing." in sheet
    assert "✕ luck does not free smash." in sheet
    assert "✕ An effect bars smash (24). It needs a boost: wits." in sheet
    assert "wits: frees a move that a comment or an effect bars. Costs 2 luck." in sheet


@pytest.mark.rule("duel-45", "table-11")
def test_a_draft_keeps_its_boost_on_the_page_and_at_the_deadline(host):
    match = poisoned(host, deadline=60)
    draft = {"request": match.request("a"), "order": {"move": SMASH, "boost": "wits"}}
    ok(match.call("PUT", "/draft", "a", draft))
    assert re.search(r'name="order/boost" value="wits"[^>]*checked', match.board("a"))
    ok(match.order("b", {"move": SWING}))
    host.wait(61)
    assert [event["boost"] for event in match.events("boosted")] == ["wits"]
    assert match.events("moves_revealed")[-1]["moves"] == {"a": SMASH, "b": SWING}


@pytest.mark.rule("duel-42", "table-11")
def test_the_harmless_move_has_no_recoil_and_no_boost(host):
    spiked = fighter(moves={BLOCK: {"recoil": 1, "modifier": -5}}, attributes={"luck": 2}, boosts=BOOSTS)
    match = host.seated("gamebook", setup_of(spiked, fighter()), deadline=60)
    play(match, CHARGE, CHARGE)
    host.wait(61)
    assert (match.events("moves_revealed")[-1]["moves"]["a"], match.events("boosted")) == (RETREAT, [])


@pytest.mark.rule("table-3")
def test_the_preview_of_an_amendment_says_whether_play_goes_on(host):
    match = host.seated("gamebook", master=True)

    def preview(body):
        command = {"command": {"kind": "correct", "changes": {"b.body": body}}}
        return host.call("POST", f"/m/{match.id}/preview", command, token=match.tokens["master"]).text

    assert "This ends the match." in preview(0)
    ok(match.command("master", "correct", reason="A slip.", changes={"b.body": 0}))
    assert "The match is still over." in preview(-1)
    assert "Play goes on from here." in preview(1)


@pytest.mark.rule("duel-45")
def test_boosts_leave_the_sheet_once_none_can_be_paid_for(host):
    match = poisoned(host)
    assert 'name="order/boost"' in match.board("a")
    match.turn(a={"move": SMASH, "boost": "wits"}, b={"move": BLOCK})
    assert "order/boost" not in match.board("a")
