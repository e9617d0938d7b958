"""How long a ruling stays open, on both sides of each edge."""

import pytest

from tachiai.core.events import MASTER
from tachiai.table import objection_period
from tachiai.table.errors import NotAllowedError, NotNowError
from tachiai.table.time import DAY, HOUR
from tests.table.sitting import STRIKE, Sitting, finished

THREE_DAYS = 3 * DAY


def is_open(sitting, step):
    """Whether b's objection would be accepted. The table is left as it was."""
    before = sitting.table
    try:
        sitting.object("b", step)
    except NotNowError:
        return False
    finally:
        sitting.table = before
    return True


def start_rematch(table):
    table.state.rematch_started = True


@pytest.mark.rule("table-2", "table-6")
@pytest.mark.parametrize(("pace", "rule"), [("mail", "table-2"), ("live", "table-6")])
def test_a_ruling_is_open_until_the_next_orders_resolve(game, pace, rule):
    sitting = Sitting(game, pace=pace, master=True)
    step = sitting.turn()
    sitting.wait(30 * DAY)
    sitting.order("a", sitting.match.request("a").choices[0])
    assert is_open(sitting, step)
    sitting.turn()
    with pytest.raises(NotNowError) as refused:
        sitting.object("b", step)
    assert refused.value.rule == rule
    with pytest.raises(NotNowError):
        sitting.correct(back_to=step)


@pytest.mark.rule("table-2")
def test_neither_an_act_nor_a_hidden_order_closes_a_ruling():
    sitting = Sitting(setup="melee", pace="mail")
    sitting.act("a", {"dream": 5})
    step = sitting.turn()
    sitting.act("a", {"pray": True})
    sitting.order("s", {"whisper": 1})
    assert is_open(sitting, step)


@pytest.mark.rule("table-6")
@pytest.mark.parametrize(("pace", "still_open"), [("live", False), ("mail", True)])
def test_with_real_dice_a_live_ruling_closes_when_a_different_player_rolls(pace, still_open):
    sitting = Sitting(pace=pace, real_dice=True)
    step = sitting.turn(a=STRIKE)
    sitting.order("a", {"dice": [1, 1]})
    sitting.act("a", {"pray": True})
    sitting.order("a", {"dice": [1]})
    sitting.act("b", {"pray": True})
    assert is_open(sitting, step)
    sitting.order("b", {"dice": [1]})
    assert is_open(sitting, step) == still_open
    assert is_open(sitting, sitting.view().last_ruling)


@pytest.mark.rule("table-6")
def test_a_roll_left_to_the_referee_closes_nothing():
    sitting = Sitting(real_dice=True)
    step = sitting.turn(a=STRIKE, b=STRIKE)
    sitting.order("a", {"dice": [1, 1]})
    sitting.order("b", {"dice": None})
    assert is_open(sitting, step)


@pytest.mark.rule("table-6")
def test_going_back_to_the_second_players_roll_keeps_the_first_players():
    sitting = Sitting(real_dice=True, master=True)
    sitting.turn(a=STRIKE, b=STRIKE)
    sitting.order("a", {"dice": [6, 6]})
    sitting.order("b", {"dice": [5, 5]})
    sitting.correct(back_to=sitting.view().last_ruling)
    sitting.order("b", {"dice": [1, 1]})
    assert sitting.life() == {"a": 3, "b": 2}


@pytest.mark.rule("table-4")
@pytest.mark.parametrize("master", [False, True])
def test_a_finished_mail_match_is_open_for_three_days(game, master):
    sitting, step = finished(game, pace="mail", master=master)
    sitting.wait(THREE_DAYS - 1)
    assert (sitting.view().phase, is_open(sitting, step)) == ("finished", True)
    sitting.wait(1)
    assert (sitting.view().phase, is_open(sitting, step)) == ("closed", False)


@pytest.mark.rule("table-4", "table-9")
@pytest.mark.parametrize(("pace", "window"), [("mail", THREE_DAYS), ("live", HOUR)])
def test_the_window_stands_still_while_the_server_is_down(game, pace, window):
    sitting, step = finished(game, pace=pace)
    sitting.restart(down_for=2 * window)
    sitting.wait(window - 1)
    assert is_open(sitting, step)
    sitting.wait(1)
    assert not is_open(sitting, step)
    assert sitting.view().phase == "closed"


@pytest.mark.rule("table-4")
def test_a_mail_match_closes_when_its_rematch_starts_and_not_when_it_is_offered(game):
    sitting, step = finished(game, pace="mail")
    assert [sitting.do(objection_period.go_to_rematch, seat, f"by {seat}") for seat in "ab"] == ["by a", "by a"]
    assert is_open(sitting, step)
    sitting.do(start_rematch)
    assert (sitting.view().phase, is_open(sitting, step)) == ("closed", False)


@pytest.mark.rule("table-4")
def test_the_master_cannot_cut_the_three_days_short(game):
    sitting, _ = finished(game, pace="mail", master=True)
    with pytest.raises(NotNowError):
        sitting.command(MASTER, "close")


@pytest.mark.rule("table-4")
def test_an_objection_made_in_time_can_be_upheld_late_and_the_new_result_has_its_own_window(game):
    sitting, step = finished(game, pace="mail", master=True)
    sitting.wait(THREE_DAYS - 1)
    sitting.object("b", step)
    sitting.wait(10 * DAY)
    sitting.correct(back_to=step)
    sitting.wait(THREE_DAYS - 1)
    assert sitting.view().phase == "finished"
    sitting.wait(1)
    assert sitting.view().phase == "closed"


@pytest.mark.rule("table-4")
def test_what_a_reopened_match_awarded_is_taken_back_exactly_once(game):
    sitting, step = finished(game, pace="mail", master=True)
    assert (sitting.ledger["a", "wins"], sitting.ledger["b", "losses"]) == (1, 1)
    sitting.correct(back_to=step, keep_orders=False)
    sitting.restart()
    sitting.turn()
    assert sitting.standings() == {}
    sitting.act("a", {"resign": True})
    assert {key for key in sitting.standings() if key[1] != "experience"} == {("b", "wins"), ("a", "losses")}


@pytest.mark.rule("table-7")
def test_a_finished_live_match_is_open_until_the_master_closes_it(game):
    sitting, step = finished(game, master=True)
    for seat in "ab":
        sitting.command(seat, "leave")
    sitting.wait(365 * DAY)
    assert is_open(sitting, step)
    with pytest.raises(NotAllowedError):
        sitting.command("a", "close")
    sitting.command(MASTER, "close")
    assert not is_open(sitting, step)
    with pytest.raises(NotNowError):
        sitting.correct(back_to=step)


@pytest.mark.rule("table-7")
def test_the_master_cannot_close_a_match_in_play_or_over_an_open_objection(game):
    with pytest.raises(NotNowError):
        Sitting(game, master=True).command(MASTER, "close")
    sitting, step = finished(game, master=True)
    sitting.object("b", step)
    with pytest.raises(NotNowError):
        sitting.command(MASTER, "close")


@pytest.mark.rule("table-9")
def test_with_no_master_a_finished_live_match_closes_after_an_hour(game):
    sitting, step = finished(game)
    sitting.wait(HOUR - 1)
    assert is_open(sitting, step)
    sitting.wait(1)
    assert (sitting.view().phase, is_open(sitting, step)) == ("closed", False)


@pytest.mark.rule("table-9")
def test_with_no_master_it_closes_when_all_have_left_and_going_to_a_rematch_is_leaving(game):
    sitting, step = finished(game)
    sitting.command("a", "leave")
    assert is_open(sitting, step)
    sitting.do(objection_period.go_to_rematch, "b", "next")
    assert (sitting.view().phase, is_open(sitting, step)) == ("closed", False)


@pytest.mark.rule("table-9")
def test_a_proposed_correction_keeps_the_match_open():
    sitting, step = finished("tiny", setup="melee")
    sitting.correct("b", back_to=step)
    sitting.wait(2 * HOUR)
    assert sitting.view().phase == "disputed"
    sitting.consent("a", agree=False)
    assert sitting.view().phase == "closed"


@pytest.mark.rule("table-4")
def test_the_time_that_the_server_was_down_is_still_owed_after_the_table_has_changed(game):
    sitting, step = finished(game, pace="mail")
    sitting.restart(down_for=THREE_DAYS)
    sitting.do(objection_period.go_to_rematch, "a", "next")
    sitting.wait(THREE_DAYS - 1)
    assert (is_open(sitting, step), sitting.view("b").rematch) == (True, "next")


@pytest.mark.rule("table-15")
def test_a_player_gets_the_whole_record_once_the_match_is_closed_and_a_spectator_never():
    sitting = Sitting("mecha")
    sitting.turn()
    assert not sitting.table.record_for("a")["complete"]
    sitting.do(objection_period.call_off)
    assert [sitting.table.record_for(viewer)["complete"] for viewer in ("a", None)] == [True, False]


@pytest.mark.rule("table-9")
@pytest.mark.parametrize("pace", ["live", "mail"])
def test_alone_with_a_bot_the_result_counts_at_once_and_leaving_closes_the_match(pace):
    sitting, _ = finished("tiny", bots="a", pace=pace)
    assert sitting.standings()["b", "losses"] == 1
    sitting.restart()
    sitting.command("b", "leave")
    assert sitting.view().phase == "closed"


@pytest.mark.rule("table-9")
def test_alone_with_a_bot_the_last_ruling_can_still_be_corrected():
    sitting, step = finished("tiny", bots="a")
    sitting.correct("b", back_to=step, keep_orders=False)
    assert sitting.view().phase == "playing"


@pytest.mark.rule("table-4", "table-9")
def test_with_a_master_a_player_is_not_alone_but_a_master_among_bots_is():
    sitting, _ = finished("tiny", bots="a", pace="mail", master=True)
    sitting.command("b", "leave")
    assert sitting.view().phase == "finished"
    sitting.command(MASTER, "hand_to_bot", seat="b")
    sitting.command(MASTER, "close")
    assert sitting.view().phase == "closed"
