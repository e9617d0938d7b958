"""Nobody's absence stops a match for ever, and nobody who is there loses a seat."""

import pytest
from msgspec.structs import replace

import tachiai
from tachiai.core.events import MASTER
from tachiai.core.history import as_data
from tachiai.table import agreement, calls, master, objection_period, orders
from tachiai.table.commands import Propose
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.time import DAY, HOUR, MINUTE, timestamp
from tests.table.sitting import GUARD, LUNGE, NOON, STRIKE, Sitting, finished

pytestmark = pytest.mark.rule("table-14")
LIVE, MAIL = 10 * MINUTE, 3 * DAY
FASTER = {"pace": "live"}
RESIGN = {"resign": True}
THREE = {"fighters": {"a": {"book": "knight"}, "b": {"book": "ogre"}, "c": {"book": "witch"}}}
PAIRS = {"fighters": {seat: {"book": "knight", "team": "ab" if seat in "ab" else "cd"} for seat in "abcd"}}
REMEDIES = [
    {"kind": "claim_win"},
    {"kind": "reissue", "seat": "b"},
    {"kind": "hand_to_bot", "seat": "b"},
    {"kind": "call_off"},
]
versus = pytest.mark.parametrize("name", ["gamebook", "mecha", "tiny"])
every_game = pytest.mark.parametrize("name", ["gamebook", "mecha", "dream", "tiny"])


def make_absent(sitting, *seats, caller="a"):
    for seat in seats:
        sitting.command(caller, "call", seat=seat)
    sitting.wait(LIVE)
    assert all(sitting.view().seats[seat].absent for seat in seats)


def remedies_of(sitting, seat):
    return [(each["kind"], each.get("seat")) for each in as_data(sitting.view(seat).remedies)]


@versus
@pytest.mark.parametrize("remedy", REMEDIES)
def test_nothing_can_be_done_to_someone_until_a_call_has_run_out(name, remedy):
    sitting = Sitting(name)
    with pytest.raises(NotAllowedError):
        sitting.command("a", **remedy)
    sitting.command("a", "call", seat="b")
    sitting.wait(LIVE - 1)
    with pytest.raises(NotAllowedError):
        sitting.command("a", **remedy)
    sitting.wait(1)
    sitting.command("a", **remedy)


@pytest.mark.parametrize(
    ("options", "seconds"), [({}, LIVE), ({"pace": "mail"}, MAIL), ({"pace": "mail", "deadline": 7 * DAY}, 7 * DAY)]
)
def test_the_time_is_stated_and_never_counts_downtime(options, seconds):
    sitting = Sitting(**options)
    sitting.command("a", "call", seat="b")
    assert sitting.view().seats["b"].answer_by == timestamp(NOON + seconds)
    sitting.restart(down_for=30 * DAY)
    sitting.wait(seconds - 1)
    assert not sitting.view().seats["b"].absent
    sitting.wait(1)
    assert sitting.view().seats["b"].absent


@pytest.mark.parametrize("after", [LIVE - 1, LIVE + DAY])
@pytest.mark.parametrize(
    "answer",
    [
        lambda sitting: sitting.command("b", "stay"),
        lambda sitting: sitting.order("b", GUARD),
        lambda sitting: sitting.act("b", {"taunt": "a"}),
        lambda sitting: sitting.command("b", "call", seat="a"),
    ],
)
def test_any_answer_ends_a_call_or_an_absence(answer, after):
    sitting = Sitting()
    sitting.command("a", "call", seat="b")
    sitting.wait(after)
    answer(sitting)
    sitting.wait(LIVE)
    assert not sitting.view().seats["b"].absent
    assert remedies_of(sitting, "a") == []


def test_an_order_that_a_deadline_or_the_master_gives_is_no_answer():
    sitting = Sitting(master=True, deadline=LIVE // 2)
    sitting.command("a", "call", seat="b")
    sitting.order("b", GUARD, by=MASTER)
    sitting.order("a", GUARD)
    for _ in range(2):
        sitting.wait(LIVE // 2)
    assert sitting.events("deadline_passed")
    assert sitting.view().seats["b"].absent


def test_whoever_is_holding_play_up_cannot_call_the_one_who_is_not():
    sitting = Sitting(master=True)
    sitting.order("b", GUARD)
    assert (sitting.view("a").may_call, sitting.view("b").may_call) == ([], ["a"])
    for seat in ("b", MASTER, "a"):
        with pytest.raises(NotNowError):
            sitting.command("a", "call", seat=seat)


def test_calling_again_neither_shortens_nor_restarts_the_time():
    sitting = Sitting()
    sitting.command("a", "call", seat="b")
    with pytest.raises(NotNowError):
        sitting.command("a", "call", seat="b")
    assert sitting.notices.count(("b", "call")) == 1


def hiding_a_request_to(seat, monkeypatch):
    """Three players, of whom one has still to answer a request that is hidden."""
    sitting = Sitting(setup={"posts": {each: {"side": each} for each in "abc"}}, master=True)
    asks = sitting.match.rules.asks
    hidden = lambda state: {each: replace(ask, hidden=True) for each, ask in asks(state).items() if each == seat}  # noqa: E731
    monkeypatch.setattr(sitting.match.rules, "asks", hidden)
    sitting.act(MASTER, {"heal": "a"})
    return sitting


@pytest.mark.parametrize("called", ["b", "c"])
def test_a_call_tells_nobody_who_is_secretly_asked(called, monkeypatch):
    seen = []
    for asked in "bc":
        sitting = hiding_a_request_to(asked, monkeypatch)
        assert (sitting.view("a").may_call, sitting.view(asked).may_call) == (["b", "c"], [])
        assert sitting.view(MASTER).may_call == ["a", "b", "c"]
        make_absent(sitting, called)
        seen.append([(replace(sitting.view(each), head=""), sitting.match.events(each)) for each in ("a", None)])
    assert seen[0] == seen[1]


@versus
def test_a_claimed_win_is_the_absent_sides_forfeit(name):
    sitting = Sitting(name)
    make_absent(sitting, "b")
    sitting.command("a", "claim_win")
    assert sitting.match.result["winners"] == ["a"]
    assert (sitting.ledger["a", "wins"], sitting.ledger["b", "losses"]) == (1, 1)
    assert tachiai.verify(sitting.match.record()).status == "reproduced"


def test_a_win_can_be_claimed_from_someone_who_never_rolls():
    sitting = Sitting(real_dice=True, setup={"life": 9})
    sitting.turn(b=STRIKE)
    assert sitting.match.awaits_dice
    make_absent(sitting, "b")
    sitting.command("a", "claim_win")
    assert sitting.match.result["winners"] == ["a"]


def test_a_side_with_someone_there_cannot_be_claimed_against_and_has_a_say_in_its_seat():
    sitting = Sitting("gamebook", PAIRS)
    make_absent(sitting, "c")
    with pytest.raises(NotAllowedError):
        sitting.command("a", "claim_win")
    sitting.command("a", "hand_to_bot", seat="c")
    sitting.consent("b")
    sitting.consent("d", agree=False)
    assert not sitting.view().seats["c"].bot
    make_absent(sitting, "d")
    sitting.command("a", "claim_win")
    assert sitting.match.result["winners"] == ["a", "b"]


def test_two_who_are_absent_do_not_wait_on_each_other():
    sitting = Sitting("gamebook", THREE)
    make_absent(sitting, "b")
    sitting.command("a", "hand_to_bot", seat="b")
    assert sitting.view().motion.awaited == ["c"]
    make_absent(sitting, "c")
    assert sitting.view().motion is None
    sitting.command("a", "hand_to_bot", seat="b")
    sitting.command("a", "reissue", seat="c")
    assert (sitting.view().seats["b"].bot, sitting.view().seats["c"].lost) == ("steady", True)


def test_a_proposal_about_someone_lapses_when_they_come_back():
    sitting = Sitting("gamebook", THREE)
    make_absent(sitting, "b")
    sitting.command("a", "hand_to_bot", seat="b")
    sitting.command("b", "stay")
    assert (sitting.view().motion, sitting.view().seats["b"].bot) == (None, None)


def test_whoever_comes_back_is_not_bound_by_what_was_agreed_without_them():
    sitting = Sitting("gamebook", THREE, master=True)
    make_absent(sitting, "b")
    make_absent(sitting, MASTER)
    sitting.command("a", "reissue", seat=MASTER)
    sitting.consent("c")
    assert sitting.view().seats[MASTER].lost
    sitting.command("a", "call_off")
    sitting.command("b", "stay")
    assert (sitting.view().seats[MASTER].lost, sitting.view().motion.awaited) == (False, ["c", "b"])


def test_terms_that_someone_has_not_agreed_to_do_not_shorten_their_time():
    sitting = Sitting(seated=False, pace="mail")
    sitting.do(agreement.take_seat, "b")
    sitting.do(lambda table: (agreement.take_seat(table, "a"), agreement.propose(table, "a", Propose({}, FASTER))))
    sitting.command("a", "propose", table={"spectators": False})
    sitting.command("a", "call", seat="b")
    assert sitting.view().seats["b"].answer_by == timestamp(NOON + MAIL)


def test_a_result_ends_a_running_call():
    sitting = Sitting()
    sitting.command("a", "call", seat="b")
    sitting.act("a", RESIGN)
    assert sitting.view().seats["b"].answer_by is None


def test_a_newcomer_is_not_absent_and_does_not_inherit_a_sealed_order():
    sitting = Sitting()
    sitting.command("a", "call", seat="b")
    sitting.do(lambda table: table.match.submit("b", LUNGE))
    sitting.wait(LIVE)
    sitting.command("a", "reissue", seat="b")
    sitting.do(agreement.take_seat, "b", "Newcomer")
    seat = sitting.view().seats["b"]
    assert (sitting.match.sealed("b"), seat.lost, seat.absent) == (None, False, False)


@every_game
def test_a_match_that_is_called_off_is_closed_asks_nothing_and_awards_nothing(name):
    sitting = Sitting(name, master=True)
    first = sitting.table.players[0]
    make_absent(sitting, first, caller=MASTER)
    sitting.command(MASTER, "call_off")
    sitting.restart()
    sitting.do(lambda _table: None)
    view = sitting.view(MASTER)
    assert (view.phase, view.called_off, view.waiting, view.your_turn) == ("closed", True, [], False)
    assert (sitting.match.result, sitting.standings()) == (None, {})
    with pytest.raises(NotNowError):
        sitting.act(MASTER, RESIGN)
    assert tachiai.verify(sitting.match.record()).status == "reproduced"
    assert sitting.do(objection_period.go_to_rematch, first, "next") == "next"


@every_game
def test_the_pause_and_the_objections_of_an_absent_master_lapse(name):
    sitting = Sitting(name, master=True)
    first = sitting.table.players[0]
    sitting.object(first, sitting.turn())
    sitting.command(MASTER, "pause")
    make_absent(sitting, MASTER, caller=first)
    assert sitting.view().phase == "playing"
    assert [len(sitting.events(kind, None)) for kind in ("pause_lapsed", "objection_lapsed")] == [1, 1]
    assert ("reissue", MASTER) in remedies_of(sitting, first)


def test_so_does_an_objection_that_the_master_referred():
    sitting = Sitting(master=True)
    sitting.command(MASTER, "refer", objection=sitting.object("a", sitting.turn()))
    make_absent(sitting, MASTER)
    assert sitting.view().phase == "playing"


def test_players_settle_things_while_the_master_is_absent_and_no_longer():
    sitting = Sitting(master=True)
    sitting.command(MASTER, "pause")
    make_absent(sitting, MASTER)
    sitting.correct("a", changes={"b.life": 1})
    sitting.consent("b")
    assert sitting.life()["b"] == 1
    sitting.command(MASTER, "stay")
    with pytest.raises(NotAllowedError):
        sitting.correct("a", changes={"b.life": 2})


def test_an_absent_gm_can_be_replaced_but_not_beaten_and_leaves_nobody_their_powers():
    sitting = Sitting("dream")
    first, *others = sitting.table.players
    sitting.command(MASTER, "pause")
    make_absent(sitting, MASTER, caller=first)
    assert remedies_of(sitting, first) == [("reissue", MASTER), ("hand_to_bot", MASTER), ("call_off", None)]
    with pytest.raises(NotAllowedError):
        sitting.preview(first, setup={"options": {"dodge": "fixed"}})
    sitting.command(first, "hand_to_bot", seat=MASTER)
    for seat in others:
        sitting.consent(seat)
    assert sitting.view().seats[MASTER].bot


@pytest.mark.rule("table-7")
def test_a_live_match_closes_without_a_master_who_never_closes_it():
    sitting, _ = finished("tiny", master=True)
    make_absent(sitting, MASTER)
    sitting.wait(HOUR)
    assert sitting.view().phase == "closed"


def test_a_seat_that_a_vanished_master_had_emptied_can_be_filled():
    sitting = Sitting(master=True)
    sitting.do(master.vacate, "b")
    assert remedies_of(sitting, "a") == []
    make_absent(sitting, MASTER)
    sitting.command("a", "hand_to_bot", seat="b")
    assert sitting.view().seats["b"].bot


@pytest.mark.parametrize("dispute", ["objection", "proposal"])
def test_a_dispute_that_waits_on_an_absent_player_lapses_and_changes_nothing(dispute):
    sitting = Sitting()
    step = sitting.turn()

    def begin():
        sitting.object("a", step) if dispute == "objection" else sitting.correct("a", changes={"b.life": 0})

    begin()
    make_absent(sitting, "b")
    assert (sitting.view().phase, sitting.life()["b"]) == ("playing", 3)
    with pytest.raises(NotNowError):
        begin()
    sitting.command("b", "stay")
    begin()


def test_the_seat_of_a_finished_match_is_nobody_elses_to_take():
    sitting, step = finished("tiny", pace="mail")
    sitting.object("a", step)
    sitting.command("a", "call", seat="b")
    sitting.wait(MAIL)
    assert (remedies_of(sitting, "a"), sitting.view().phase) == ([], "closed")


def test_someone_who_never_agrees_to_new_terms_can_be_replaced():
    sitting = Sitting(setup={"posts": {each: {"side": each} for each in "abc"}}, seated=False)
    for seat in "ab":
        sitting.do(agreement.take_seat, seat)
    sitting.command("a", "propose", table={"spectators": False})
    make_absent(sitting, "b")
    assert remedies_of(sitting, "a") == [("reissue", "b"), ("hand_to_bot", "b")]


def test_someone_who_has_resigned_is_not_asked_and_cannot_refuse():
    sitting = Sitting("gamebook", THREE)
    sitting.act("c", RESIGN)
    sitting.correct("a", back_to=sitting.turn())
    assert (sitting.view().motion.awaited, sitting.view("a").may_call) == (["b"], ["b"])
    with pytest.raises(NotAllowedError):
        sitting.consent("c", agree=False)
    sitting.consent("b")
    assert sitting.events("corrected")[0]["decided_by"] == ["a", "b"]
    sitting.act("b", RESIGN)
    for seat in "ab":
        sitting.command(seat, "leave")
    assert sitting.view().phase == "closed"


def test_the_winner_cannot_rewrite_the_ruling_that_ended_the_match_alone(game):
    sitting, step = finished(game)
    sitting.correct("a", back_to=step, keep_orders=False)
    assert sitting.view().motion.awaited == ["b"]


@versus
@pytest.mark.parametrize("hold", ["pause", "objection", "proposal"])
def test_a_player_can_resign_during_any_hold(name, hold):
    sitting = Sitting(name, master=hold == "pause")
    step = sitting.turn()
    if hold == "pause":
        sitting.command(MASTER, "pause")
    elif hold == "objection":
        sitting.object("a", step)
    else:
        sitting.correct("a", back_to=step)
    with pytest.raises(NotNowError):
        sitting.act("b", {"draw": True})
    sitting.act("b", RESIGN)
    if name == "mecha":
        sitting.act("a", {"accept_resignation": True})
    assert (sitting.view().phase, sitting.match.result["winners"]) == ("finished", ["a"])


def revealed_on_paper(**options):
    """Each reads out their own book, and the moves have just been revealed."""
    fighters = {seat: {"printed": {"name": seat, "body": 10, "height": 4}} for seat in "ab"}
    sitting = Sitting("gamebook", {"fighters": fighters}, **options)
    sitting.turn()
    assert [sitting.match.request(seat).kind for seat in "ab"] == ["cells", "cells"]
    return sitting


@pytest.mark.rule("duel-21")
@pytest.mark.parametrize("way_out", ["claim_win", "call_off"])
def test_whoever_has_a_page_to_read_out_cannot_end_the_duel_instead(way_out):
    sitting = revealed_on_paper()
    make_absent(sitting, "b")
    with pytest.raises(NotNowError):
        sitting.command("a", way_out)
    sitting.order("a", {"cells": [57]})
    sitting.command("a", way_out)
    assert sitting.view().phase in ("finished", "closed")


@pytest.mark.rule("duel-21", "table-11")
@pytest.mark.parametrize("on_deadline", ["harmless", "bot", "forfeit"])
def test_a_look_up_waits_for_a_person_whatever_the_deadline_or_the_hold(on_deadline):
    sitting = revealed_on_paper(deadline=60, on_deadline=on_deadline, master=True)
    sitting.wait(DAY)
    assert (sitting.view().waiting, sitting.events("deadline_passed")) == (["a", "b"], [])
    sitting.command(MASTER, "pause")
    with pytest.raises(tachiai.OrderError):
        sitting.act("b", RESIGN)


def test_a_bot_that_is_asked_to_read_a_book_does_not_freeze_the_duel():
    sitting = revealed_on_paper()
    make_absent(sitting, "b")
    assert remedies_of(sitting, "a") == [("reissue", "b")]
    sitting.do(agreement.seat_bot, "b", None)
    assert remedies_of(sitting, "a") == [("reissue", "b")]


def test_a_battle_that_waits_in_the_middle_of_a_turn_can_be_claimed():
    sitting, bot = Sitting("mecha"), tachiai.bot("mecha", "random", 1)
    while not any(request.ask.hidden for request in sitting.match.open_requests.values()):
        seat = sitting.match.waiting(MASTER)[0]
        sitting.order(seat, bot.choose(sitting.match.view(seat), sitting.match.request(seat)))
    *answering, gone = sitting.match.waiting(MASTER)
    for seat in answering:
        sitting.order(seat, sitting.match.rules.harmless_order(sitting.match.state, seat))
    [other] = set("ab") - {gone}
    make_absent(sitting, gone, caller=other)
    sitting.command(other, "claim_win")
    assert sitting.match.result["winners"] == [other]


def test_the_log_names_who_claimed_the_win_and_against_whom():
    sitting = Sitting("gamebook")
    make_absent(sitting, "b")
    sitting.command("a", "claim_win")
    assert [(event["seat"], event["absent"]) for event in sitting.events("win_claimed", None)] == [("a", ["b"])]


def test_an_absent_player_is_told_of_the_call_only_while_it_can_cost_the_seat():
    sitting = Sitting("gamebook", THREE)
    make_absent(sitting, "c")
    assert calls.awaits_answer(sitting.table, "c")
    sitting.do(lambda table: table.match.forfeit(("c",)))
    assert not calls.awaits_answer(sitting.table, "c")


def test_whoever_is_asked_to_consent_is_shown_which_seat_would_go_to_a_bot():
    sitting = Sitting("gamebook", THREE)
    make_absent(sitting, "c")
    sitting.command("a", "hand_to_bot", seat="c")
    motion = sitting.view("b").motion
    assert (motion.seat, motion.kind, motion.about, motion.awaited) == ("a", "hand_to_bot", "c", ["b"])


@pytest.mark.rule("table-11")
def test_a_bots_failure_tells_nobody_that_it_was_secretly_asked(monkeypatch):
    sitting = hiding_a_request_to("b", monkeypatch)
    sitting.command(MASTER, "hand_to_bot", seat="b")
    request = sitting.match.request("b")
    sitting.do(orders.bot_order, "b", request, {"b": orders.StandIn(request.id, {}, "steady", None)})
    assert [bool(sitting.events("bot_failed", viewer)) for viewer in (MASTER, "a", None)] == [True, False, False]


@pytest.mark.parametrize("kind", ["call_off", "claim_win"])
def test_a_match_that_has_not_begun_can_be_neither_called_off_nor_won(kind):
    sitting = Sitting(seated=False)
    sitting.do(agreement.take_seat, "a")
    with pytest.raises(NotNowError, match="not begun"):
        sitting.command("a", kind)


def test_while_a_master_is_there_no_player_gives_away_a_seat_or_calls_the_match_off():
    sitting = Sitting(master=True)
    make_absent(sitting, "b")
    for command in ({"kind": "reissue", "seat": "b"}, {"kind": "hand_to_bot", "seat": "b"}, {"kind": "call_off"}):
        with pytest.raises(NotAllowedError, match="Only the master"):
            sitting.command("a", **command)
