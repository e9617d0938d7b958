"""Careers on the site. A resignation is the quickest result: it earns the resigner's maximum body."""

import json
import re

import pytest

from tachiai.games.gamebook.web.careers import store
from tachiai.server.credentials import new_code
from tests.games.gamebook.rules.arena import BLOCK, CHARGE, KICK, SMASH, SWEEP, SWING, fighter, named, target
from tests.server.hosting import RESIGN, Match, ok, refusal

pytestmark = pytest.mark.rule("duel-22")
DEADLY = {move: {"modifier": 20} for move in (SMASH, SWING, SWEEP, KICK)}


class Owner:
    """A player with one fighter, of body 12."""

    def __init__(self, host, edition="old", **book):
        self.host, self.code = host, new_code()
        body = {"name": "葵", "book": named(target(**book), "Ann"), "edition": edition}
        self.path = "/api/fighters/" + ok(self.call("POST", "/api/fighters", body), 201)["id"]

    def call(self, method, path, body=None, **options):
        return self.host.call(method, path, body, player=self.code, **options)

    @property
    def summary(self):
        return ok(self.call("GET", "/api/fighters"))[0]

    @property
    def growth(self):
        return self.summary["fighter"]["career"].get("growth", {})

    def invite(self, opponent=None):
        setup = {"fighters": {"a": self.summary["fighter"], "b": {"book": named(opponent or fighter(body=20), "Bob")}}}
        return self.host.create("gamebook", setup, master=True, pace="mail")

    def fight(self, opponent=None):
        match = self.invite(opponent)
        for seat in ("a", "b", "master"):
            ok(match.join(seat, player=self.code if seat == "a" else None))
        return match

    def win(self):
        match = self.fight()
        ok(match.act("b", RESIGN))
        return match

    def buy(self, move, chapters=None):
        body = {"bought": {"move": move}, "chapters": chapters or self.summary["chapters"]}
        return self.call("POST", self.path + "/raises", body)


@pytest.fixture
def owner(host):
    return Owner(host)


def test_a_result_is_applied_once_whatever_follows_it(owner):
    match = owner.win()
    ok(match.command("a", "leave"))
    owner.host.restart()
    owner.host.wait(4 * 24 * 3600)
    assert (match.table()["phase"], owner.growth, owner.summary["duel"]) == ("closed", {"experience": 20}, None)


def test_the_match_does_not_end_unless_the_career_is_written_too(owner, monkeypatch):
    match = owner.fight()
    monkeypatch.setattr(store, "save", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        match.act("b", RESIGN)
    assert (match.state()["result"], owner.summary["duel"]) == (None, match.id)


def test_a_fighter_is_in_one_duel_at_a_time_and_can_withdraw_before_it_begins(owner):
    first, second = owner.invite(), owner.invite()
    ok(first.join("a", player=owner.code))
    for response in (second.join("a", player=owner.code), owner.buy(SMASH), owner.call("DELETE", owner.path)):
        assert refusal(response) == (409, "fighter_busy")
    ok(owner.call("POST", owner.path + "/withdraw", {}))
    ok(second.join("a", player=owner.code))
    assert "career" not in first.get("/terms")["setup"]["fighters"]["a"]


@pytest.mark.rule("table-4")
def test_reopening_takes_back_the_result_and_what_it_bought_until_it_is_won_again(owner):
    match = owner.win()
    ok(owner.buy(SMASH))
    ok(match.go_back())
    assert (owner.growth, owner.summary["duel"]) == ({}, match.id)
    ok(match.act("b", RESIGN))
    assert owner.growth == {"experience": 8, "body": 1, "modifiers": {"24": 1}}


@pytest.mark.rule("table-4")
def test_a_death_that_is_corrected_gives_everything_back(owner):
    owner.win()
    match = owner.fight(fighter(moves={KICK: {"modifier": 20}}))
    match.turn(a={"move": CHARGE}, b={"move": CHARGE})
    match.turn(a={"move": BLOCK}, b={"move": KICK})
    assert owner.growth == {}
    ok(match.command("master", "correct", reason="Only stunned.", changes={"a.body": 0}))
    assert owner.growth == {"experience": 20}


def test_a_career_leaves_the_duel_when_its_seat_goes_to_a_bot(owner):
    match = owner.fight()
    ok(match.command("master", "hand_to_bot", seat="a"))
    assert owner.summary["duel"] is None
    ok(match.act("b", RESIGN))
    [chapter] = ok(owner.call("GET", owner.path + "/file"))["history"]
    assert (chapter["duel"]["outcome"], owner.growth) == ("lost", {})


def test_a_duel_that_stalls_can_be_given_up_and_then_earns_nothing(owner):
    match = owner.fight()
    ok(match.command("master", "pause", paused=True))
    for _ in range(2):
        ok(owner.call("POST", owner.path + "/withdraw", {}))
    assert owner.summary["duel"] is None
    ok(match.command("master", "pause", paused=False))
    ok(match.act("b", RESIGN))
    [chapter] = ok(owner.call("GET", owner.path + "/file"))["history"]
    assert (chapter["duel"]["outcome"], owner.growth) == ("lost", {})


def test_giving_up_a_fight_that_others_go_on_with_does_not_undo_a_death(owner):
    owner.win()
    others = {seat: {"book": named(fighter(), seat)} for seat in "bc"}
    match = owner.host.create("gamebook", {"fighters": {"a": owner.summary["fighter"], **others}}, master=True)
    for seat in match.invites:
        ok(match.join(seat, player=owner.code if seat == "a" else None))
    ok(match.command("master", "correct", reason="Poison.", changes={"a.body": -5}))
    assert owner.growth == {"experience": 20}
    ok(owner.call("POST", owner.path + "/withdraw", {}))
    assert (owner.growth, owner.summary["duel"]) == ({}, None)


def test_a_career_does_not_die_for_another_fighter_whom_a_correction_put_in_its_seat(owner):
    owner.win()
    match = owner.fight()
    stranger = {"fighters": {"a": {"book": named(fighter(), "Cy"), "career": None}}}
    ok(match.command("master", "correct", reason="The wrong fighter.", setup=stranger))
    ok(match.command("master", "correct", reason="Poison.", changes={"a.body": -5}))
    assert (owner.growth, owner.summary["duel"]) == ({"experience": 20}, None)


def test_the_result_speaks_of_a_career_only_to_the_player_who_keeps_it(owner):
    copy = owner.invite().join_all()
    ok(copy.act("b", RESIGN))
    for match, is_kept in ((copy, False), (owner.win(), True)):
        page = owner.host.call("GET", f"/m/{match.id}/board", token=match.tokens["a"], player=match.players["a"])
        assert page.is_success
        assert ('id="career"' in page.text) is is_kept


@pytest.mark.rule("table-4")
def test_a_rematch_can_be_joined_after_a_correction_has_changed_the_fighter_who_waits_there(owner):
    match = owner.win()
    ok(match.call("POST", "/rematch", "a", {}, player=owner.code))
    ok(match.command("master", "correct", reason="Poison.", changes={"a.body": -5}))
    rematch = Match(owner.host, match.rematch("b"))
    assert owner.growth == {}
    assert "experience: 20" not in " ".join(rematch.get("/terms")["in_words"])
    assert rematch.table()["phase"] == "gathering"


def test_a_retried_raise_buys_nothing_more(owner):
    owner.win()
    owner.win()
    ok(owner.buy(SMASH, chapters=2))
    assert refusal(owner.buy(KICK, chapters=2)) == (409, "stale")
    assert owner.growth["experience"] == 28


def test_a_fighter_who_has_changed_since_being_chosen_is_refused(owner):
    stale = owner.invite()
    owner.win()
    assert refusal(stale.join("a", player=owner.code)) == (409, "stale")


def test_another_player_gets_only_a_copy(owner):
    match = owner.invite().join_all()
    ok(match.act("b", RESIGN))
    assert owner.summary["chapters"] == 0
    for method, tail in (("GET", "/file"), ("POST", "/withdraw"), ("DELETE", "")):
        assert refusal(owner.host.call(method, owner.path + tail, {}, player=new_code())) == (404, "not_found")


def test_a_rematch_shows_the_new_growth_and_asks_the_opponent_to_agree(owner):
    match = owner.win()
    ok(owner.buy(SMASH))
    followed = {"b": match.rematch("b"), "a": ok(match.call("POST", "/rematch", "a", {}, player=owner.code))}
    rematch = Match(owner.host, followed["a"], {seat: each["token"] for seat, each in followed.items()})
    assert "Growth: maximum body +1, Smash +1. Unspent experience: 8" in " ".join(rematch.get("/terms")["in_words"])
    assert (rematch.table()["phase"], owner.summary["duel"]) == ("gathering", rematch.id)
    ok(rematch.command("b", "agree", version=2))
    assert rematch.table()["phase"] == "playing"


def test_the_recovery_code_and_an_exported_file_each_carry_a_fighter(owner, open_host):
    owner.win()
    phone = Owner(owner.host)
    ok(phone.call("POST", "/api/player/recover", {"code": owner.code}))
    assert len(ok(owner.call("GET", "/api/fighters"))) == 2
    file, elsewhere = owner.call("GET", owner.path + "/file").content, Owner(open_host("elsewhere"))
    upload = {"content": file, "headers": {"Content-Type": "application/json"}}
    imported = ok(elsewhere.call("POST", "/api/fighters/import", **upload), 201)
    assert imported["fighter"]["career"]["growth"] == {"experience": 20}
    upload["content"] = json.dumps(json.loads(file) | {"name": " "})
    assert refusal(elsewhere.call("POST", "/api/fighters/import", **upload)) == (422, "bad_content")


@pytest.mark.rule("duel-34")
def test_a_rematch_remembers_what_was_read_out_of_a_printed_book(host):
    printed = {"printed": {"name": "Ann", "body": 12, "height": 4}}
    match = host.seated("gamebook", {"fighters": {"a": printed, "b": {"book": "knight"}}})
    match.turn(a={"move": 52}, b={"move": 52})
    ok(match.order("a", {"cells": [57]}))
    ok(match.act("b", RESIGN))
    followed = {seat: match.rematch(seat) for seat in "ab"}
    rematch = Match(host, followed["a"], {seat: each["token"] for seat, each in followed.items()})
    rematch.turn(a={"move": 52}, b={"move": 52})
    assert rematch.state()["view"]["exchanges"] == 1


def against_a_bot(owner):
    setup = {"fighters": {"a": owner.summary["fighter"], "b": {"book": named(fighter(moves=DEADLY), "Bob")}}}
    match = owner.host.create("gamebook", setup, bots={"b": "steady"})
    ok(match.join("a", player=owner.code))
    return match


@pytest.mark.rule("table-9")
def test_a_duel_that_is_corrected_against_a_bot_awards_nothing_and_the_pages_say_so(owner):
    match = against_a_bot(owner)
    ok(match.command("a", "correct", reason="Poison.", changes={"b.body": 0}))
    assert (match.state()["result"]["winners"], owner.growth, owner.summary["duel"]) == (["a"], {}, None)
    board = owner.host.call("GET", f"/m/{match.id}/board", token=match.tokens["a"], player=owner.code).text
    assert "awards nothing" in board
    profile = owner.call("GET", owner.path.removeprefix("/api")).text
    assert ("0 won" in profile, "awards nothing" in profile) == (True, True)


@pytest.mark.rule("table-9")
def test_nobody_undoes_a_death_by_a_correction_that_only_a_bot_consents_to(owner):
    owner.win()
    match = against_a_bot(owner)
    while not match.state()["result"]:
        owner.host.wait()
        ok(match.order("a", {"move": CHARGE if match.state("a")["view"]["range"] == "extended" else BLOCK}))
    assert owner.growth == {}
    ok(match.command("a", "correct", reason="I would rather not.", changes={"a.body": 12}))
    assert (match.state()["result"], owner.growth, owner.summary["duel"]) == (None, {}, None)


def board_of(match):
    return match.host.call("GET", f"/m/{match.id}/board", token=match.tokens["a"]).text


@pytest.mark.rule("table-9")
def test_no_page_tells_of_experience_that_a_correction_against_a_bot_has_voided(owner):
    match = against_a_bot(owner)
    assert "Ask the others to consent" not in board_of(match)
    command = {"kind": "correct", "reason": "Poison.", "changes": {"b.body": 0}}
    url, token = f"/m/{match.id}", match.tokens["a"]
    preview = owner.call("POST", f"{url}/preview", {"command": command}, token=token).text
    ok(match.command("a", "correct", reason="Poison.", changes={"b.body": 0}))
    replays = [owner.call("GET", url + tail, token=token).text for tail in ("/replay?step=last", "/replay.html")]
    for page in (preview, board_of(match), *replays):
        assert "earns no experience" in page
        assert not re.search("earns [1-9]", page)


@pytest.mark.rule("table-4")
@pytest.mark.parametrize(("body", "awards_that_stand"), [(-1, 1), (5, 0)])
def test_the_history_tells_only_an_award_that_stands_as_earned(owner, body, awards_that_stand):
    match = owner.fight()
    for value in (0, body):
        ok(match.command("master", "correct", reason="Miscounted.", changes={"b.body": value}))
    history = board_of(match).partition('id="history"')[2]
    assert (history.count("earns 20 experience"), history.count("has been taken back")) == (awards_that_stand, 1)


@pytest.mark.rule("duel-26", "duel-29")
def test_the_fighters_page_says_why_a_raise_costs_less_than_a_body_that_a_colour_has_just_raised(owner):
    owner.win()
    owner.win()
    page, note = owner.path.removeprefix("/api"), "The price rises to the new maximum body, 13,"
    assert "The price rises" not in owner.call("GET", page).text
    ok(owner.buy(SWING))
    assert all(words in owner.call("GET", page).text for words in ("It takes 12 experience", note))
